# Movements told by their start and end, or by the joints that make them (model-labelled).
arm move left | arm swing left: >-
  (move|sweep|carry|slide|draw|take|pass|swing) {limb} from (the|) right (side|) (across|over|) to (the|) left (side|); ={hand} (starts|begins) (on|at|out to) the right (side|) and (ends|finishes|travels|moves|sweeps|goes) (on|at|to|toward) the left;
  ={hand} (travels|crosses|goes|passes|glides) (from right to left|leftward); (move|sweep|bring) {limb} to the left from the right; (move|sweep|bring) {limb} across, starting on the right and ending on the left
arm move up | arm swing up: >-
  (move|bring|carry|take|sweep) {limb} from (low|below|the hip|the waist|the thigh|the side) (up|upward); ={hand} (starts|begins) (low|down|at the side) and (rises|climbs|ends high|travels up); ={hand} (ascends|climbs|travels upward)
arm move down | arm swing down: >-
  (move|bring|carry|take|sweep) {limb} from (high|above|overhead|head level) (down|downward); ={hand} (starts|begins) (high|up|overhead) and (falls|sinks|ends low|travels down); ={hand} (sinks|travels downward)
arm move forward | arm swing forward: (bring|drive|carry|swing) {limb} from (behind|the back|behind the body) (forward|to the front|through); ={hand} (travels|advances|comes|goes) (forward|ahead)
arm move backward | arm swing backward: (bring|draw|carry|swing) {limb} from (in front|the front) (backward|to the back|to the rear); ={hand} (travels|retreats|goes) (backward|to the rear)
arm circle clockwise: >-
  (move|take|circle) {hand} (up|over the top), (to the|) right, down and (round to the|) left; (draw|trace) a (circle|loop|ring) (starting|going) (from|over) the top (and curving|) (to|toward) the right
arm circle anticlockwise: >-
  (move|take|circle) {hand} (up|over the top), (to the|) left, down and (round to the|) right; (draw|trace) a (circle|loop|ring) (starting|going) (from|over) the top (and curving|) (to|toward) the left
body walk: >-
  (step|stride) (alternately|in turn|steadily) with (the left and right|both|alternating) (legs|feet) <gait>; =the legs (step|stride|swing forward|move) (alternately|in turn|one after the other) (at a steady pace|in a regular rhythm|) <gait>;
  (take|make) (regular|even|alternating|continuous|rhythmic|steady) (steps|strides|paces) <gait>; (walk|stroll) <gait>; =each (foot|leg) swings (forward|ahead) in turn and lands heel first <gait>; (swing|move|place) the (legs|feet) (alternately|one after the other) (in steps|in even strides) <gait>
body run: >-
  (run|jog) <gait>; =the legs (cycle|alternate|drive|pump|bound) (rapidly|quickly|in fast strides) (with both feet leaving the ground|with a bounce at each step|with a flight phase|) <gait>; (bounce|spring|bound) from (foot to foot|one foot to the other) <gait>;
  (lift|pump) the (knees|legs|feet) (alternately|in turn) (in a running rhythm|at a jog|at running pace) <gait>
body stairs up: >-
  (lift|raise) (each|one) (knee|foot|leg) (in turn|after the other|high) (and ~push|, pushing|to lift|, raising) the body (up|upward|onto the next step|higher) (step by step|); =the (legs|knees) (lift|bend and push) (alternately|in turn) (as|and) the body (rises|climbs|goes up) (step by step|with each step)
body stairs down: >-
  (lower|drop) (each|one) (foot|leg) (in turn|after the other) (onto a lower step|to the step below|, letting the body sink step by step); =the (legs|feet) (reach|step) down (alternately|in turn) (as|and) the body (drops|descends|sinks) (step by step|with each step)
body pedal: >-
  (push|move|turn|rotate|drive) the (legs|feet) (round|) in (alternating|continuous|steady) circles (while seated|on pedals|); =seated, the (legs|knees|feet) (circle|rotate|pump round|bend and extend) (alternately|in turn) (on the pedals|in a pedalling rhythm)
body squat: (bend|flex) the (knees|hips and knees) (and ~lower|to drop|, lowering) the (body|hips|pelvis) (until the thighs are level|as if sitting|), then ~(rise|stand up|straighten the legs|push back up)
body sit_down: =the (hips and knees|knees) (bend|flex) (and|as) the body (lowers|sinks|descends) (onto|into) a (chair|seat); =from (standing|upright), the (body|hips) (lower|sink|drop) (to|into) (sitting|a seated position|a chair)
body stand_up: =the (hips and knees|legs) (extend|straighten) (and|as) the body (rises|lifts) (from|off|out of) a (chair|seat); =from (sitting|a seat), the (body|hips) (rise|lift) (to|into) (standing|an upright position)
