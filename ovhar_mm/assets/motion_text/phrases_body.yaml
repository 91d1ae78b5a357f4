# Ways to say what the legs, trunk, head and whole body do (model-labelled). See text/grammar.py.
leg lift: >-
  (lift|raise|drive|bring|pull|draw|hike) {knee} (up|high|toward the chest|to hip height|to waist level|); (lift|raise|pick up) {foot} (off the (floor|ground)|); =knee (lift|raise|drive);
  flex {hip} (and knee|); (lift|raise) {thigh}; (lift|raise) {leg} with the knee bent
leg lift | leg raise bent: (stand|balance) on one (leg|foot); =(single|one) leg (stance|balance)
legs lift alternating: march (in place|on the spot|); (lift|raise|drive) (one knee after the other|each knee in turn|the knees alternately); =high knees; =marching steps
leg kick: >-
  kick; kick {leg} (out|); kick (a ball|<thing>|the air|a target); (snap|thrust|shoot|flick|lash|swing|whip) ({leg}|{foot}) out; (strike|boot|punt) (a ball|) with {foot}; =(kick|kicking motion); (throw|deliver) a kick
leg kick forward: =front kick; swing {leg} forward to (strike|hit|kick) (a ball|something); kick (a ball|a football)
leg kick outward: =(side|lateral|roundhouse) kick
leg kick backward: =(back|donkey|mule) kick
leg raise: >-
  (raise|lift|elevate|extend) {leg}; (hold|stretch|stick|point) {leg} out; (raise|lift) {leg} (off the (floor|ground)|and ~hold it|into the air); =leg (raise|lift); ={leg} (raised|lifted|elevated|held up|in the air)
leg raise outward: abduct {leg}; =hip abduction; =(side|lateral) leg (raise|lift)
leg raise backward: extend {hip}; =hip extension; =arabesque
leg step: >-
  step; take a (step|pace|stride); (step|stride) {foot}; (move|place|put|plant|slide|set|shift) {foot}; =(step|single step); (step|stride) out; (step|shift the weight) onto {foot}
leg step outward: sidestep; =side step; step (aside|sideways|to one side)
leg lunge: >-
  lunge; (step|drop|sink|go) into a lunge; =(lunge|lunges|split squat); take a (long|big|deep|large) (step|stride) and ~(bend|sink onto|lower onto) (the|that) (knee|front knee|leg); step {foot} far out and ~bend the knee (deeply|)
leg lunge forward: >-
  (step|stride) {foot} (far|) forward and ~(bend both knees|lower the hips|sink down|drop the back knee|bend the front knee); =(forward|front) lunge; step forward with {leg}, (bending the knees|lowering the body|sinking low|the rear knee dropping toward the floor)
leg curl: >-
  (bring|pull|kick|lift|curl|flick) {heel} (up|back|) (to|toward) the (buttock|bottom|glutes|backside); (curl|fold|bend) {leg} (up|back) behind (the body|); =(hamstring curl|butt kick|knee flexion); (lift|raise) {foot} (up|) behind
leg tap: >-
  (tap|stamp|stomp|pat|drum|jiggle|bounce) {foot}; (stamp|stomp) (on the (floor|ground)|); tap ({toe}|{heel}) (on the floor|); =(foot|toe|heel) (tap|taps|tapping); (strike|hit|pound) the (floor|ground) with {foot}; (flex|pump) {ankle}
leg swing: (swing|sway|dangle|wave|shake|rock) {leg}; swing {leg} (like a pendulum|from the hip|freely|loosely); =leg swings; (flutter|scissor) {leg}
leg circle: (circle|rotate|roll) ({leg}|{foot}|{ankle}|{knee}); (draw|trace|make) (a circle|circles) with ({foot}|{leg}|{toe}); move {leg} in (a circle|circles); =(leg|ankle) circles
leg press: >-
  (press|push|drive) with {leg}; (bend|flex) and ~(extend|straighten) ({leg}|{knee}); (draw|pull|tuck) {leg} in and ~(push|press|extend) (it|them|) (out|away); =leg (press|drive); push {foot} (away|against a plate); extend {knee}
leg bend: >-
  (bend|flex|fold|crook) ({knee}|{leg}); (keep|hold) {knee} (bent|flexed); (draw|pull|tuck) ({knee}|{leg}) up; ={knee} (bent|flexed|up|raised|drawn up|pulled up|pointing up|soft); ={leg} (bent|folded|tucked|bent at the knee);
  ={knee} (bent|up) (with|and) the (foot|feet|sole|soles) flat
leg cross: >-
  cross {leg}; cross ({leg}|{ankle}|{foot}) over (the other|the opposite knee|); (put|rest|hook|lay) {leg} (over|across|on top of) the other; ={leg} crossed (over the other|at the ankle|)
legs cross: =cross-legged; =legs crossed; =ankles crossed
legs spread: >-
  (spread|open|part|splay|separate) {leg} (wide|apart|); ={leg} (apart|spread|wide|splayed|spread out|wide apart|open|in a V); ={foot} (wide|apart|wide apart); (take|adopt) a wide stance; =straddle
leg spread: (move|slide|angle) {leg} (out|away) to the side; ={leg} (out to the side|angled outward|splayed)
leg rest: >-
  keep {leg} (straight|still|extended|flat|straight and still); (straighten|stretch out|extend) {leg} (flat|); ={leg} (straight|extended|stretched out|flat|still|relaxed|straight out); ={foot} (planted|flat on the floor|still|fixed)
legs rest: ={leg} (together|side by side|straight and together|parallel); ={foot} together
trunk bend: >-
  bend; (bend|fold|flex|hinge|tip|double) <trunk>; (bend|fold|hinge) (at|from) the (waist|hips); (bend|lean) <trunk> (far|deeply|right over)
trunk bend forward: >-
  (bend|stoop|lean|double|fold|hunch) (over|down); bow; stoop; (take|make) a bow; (hinge|bend|fold) (forward|) at the (hips|waist); =(forward fold|forward bend|trunk flexion|hip hinge|bow);
  (lower|drop|tip) <trunk> (toward the (floor|ground|knees)|until horizontal); =the body bent over; (curl|crunch) <trunk> (up|toward the knees)
trunk bend backward | trunk lean backward: arch (the back|the spine|backward); =(back bend|trunk extension|back arch); extend the spine; (lean|tip|tilt) back
trunk bend left | trunk lean left: =(side bend|lateral flexion) to the left; =left side bend; (bend|lean|tilt) sideways to the left
trunk lean: lean; (lean|tilt|tip|incline|angle|shift|slant) <trunk>; =<trunk> (tilted|leaning|inclined|angled); (shift|transfer) the weight
trunk lean forward: (hunch|slouch|slump) (forward|); lean in; round the (back|shoulders); =<trunk> (hunched|pitched forward)
trunk twist: >-
  twist; (twist|rotate|turn|swivel|wind|pivot|coil) <trunk>; (twist|rotate|turn) (at|from) the (waist|hips); (rotate|turn|twist) the (shoulders|hips|hips and shoulders|waist|spine); =(trunk|torso|spinal|waist) (rotation|twist)
trunk twist repeated: (twist|rotate|turn) <trunk> (left and right|from side to side|one way and then the other|both ways|back and forth)
trunk sway: (sway|rock|wobble|wiggle|swing|teeter|weave) (<trunk>|the hips|the body|); =(swaying|rocking) (motion|movement)
trunk sway side_to_side: (lean|bend|tilt) (left and right|from side to side|to one side and then the other); shift the weight from (foot to foot|one leg to the other|side to side); shake the hips
trunk circle: (circle|roll|rotate|swirl|gyrate|swivel) the (hips|pelvis|waist) (in circles|round|); move the (hips|pelvis|torso) in (a circle|circles); =hip (circles|rolls); (spin|twirl) a hula hoop; hula
trunk shrug: shrug; (shrug|raise|lift|hunch|elevate|roll|hitch) the shoulders (up|toward the ears|); (raise|lift) and ~(drop|lower) the shoulders; =shoulder (shrug|elevation|rolls); =the shoulders (rise and fall|go up to the ears)
head nod: nod; (nod|bob|dip) the head; (move|tip|bob|rock) the (head|chin) (up and down|down and up); nod (yes|in agreement); =(nod|head nod|nodding); (lower|drop) and ~(raise|lift) the (chin|head); (say|signal) yes with the head
head shake: shake the head (no|); (turn|move|swing|rotate|shake) the head (from side to side|left and right|back and forth); =head shake; (say|signal) no with the head
head turn: (turn|rotate|swivel|twist) the (head|neck|face); (look|glance|gaze|peer); look (around|over the shoulder); =(neck|head|cervical) rotation; =the (head|face) turned
head tilt: (tilt|tip|cock|incline|lean|bend|angle|drop) the (head|neck); =the head (tilted|tipped|cocked); (bring|drop) the ear toward the shoulder; =(head|neck) tilt
head tilt up: (look|gaze|glance) (up|upward|at the ceiling|at the sky); (tip|tilt|throw|lean) the head back; (lift|raise) the (chin|head); =neck extension
head tilt down: (look|gaze|glance|stare) (down|at the floor|at the hands); (bow|lower|hang|drop|duck) the head; tuck the chin; =head (down|bowed|lowered); =neck flexion
head circle: (roll|circle|rotate) the (head|neck) (in a circle|around|in circles); roll the (head|neck); =(neck|head) (rolls|circles); (draw|make) circles with the head
body stand: >-
  stand; stand (still|upright|tall|straight|erect|in place|quietly|motionless|at ease); (stay|remain|keep) (standing|upright|on the feet|on both feet); =(standing|upright) (posture|position|stance); wait on the feet; =upright
body stand unsteady: >-
  (stand|wait) (unsteadily|swaying slightly|restlessly|shifting the weight|with small balance corrections); (fidget|wobble|teeter|shuffle) (while standing|on the spot|in place); (struggle|try) to keep balance
body sit: >-
  sit; sit (still|upright|quietly|on a chair|in a chair|on a seat|on a bench|at a desk|at a table|on a sofa); (stay|remain) seated; =seated (on a chair|position|posture|); =sitting (position|posture|); rest (on|in) a chair; =sitting with the hips and knees bent
body sit reclined: (lounge|recline|slouch|lean back) (in|on) (a chair|a sofa|an armchair)
body lie: >-
  lie; lie (still|flat|down flat|motionless|on a bed|in bed|on the floor|on a mat|stretched out); (rest|sleep|stay lying); =lying (position|posture|down); =(recumbent|horizontal); =the body (lies|rests|is horizontal)
body lie supine: =supine (position|posture|); lie (face up|supine|flat on the back|facing the ceiling|belly up); =(flat|) on the back; =the back flat (on|against) the (bed|mattress|floor)
body lie prone: =prone (position|posture|); lie (face down|prone|on the stomach|on the belly|on the front)
body lie on_left: =left (side lying|lateral decubitus|lateral position|lateral recumbent); lie with the left (shoulder and hip|side) (down|underneath|against the mattress); =on the left side
body lie on_left: lie on (one|the) side; =side lying
body lie curled: curl up (in a ball|); =(fetal|foetal) (position|posture); lie (curled up|in a ball|huddled)
body lie supine reclined: recline (in bed|); lie (propped up|with the head of the bed raised|on an inclined bed); =(semi-recumbent|half sitting in bed)
body crouch: >-
  (crouch|hunker|huddle|duck|cower) (down|low|); (stay|remain|keep) (crouched|low|in a squat|squatting); hold a (squat|crouch|low position); =(crouched|squatting|low) (position|stance|posture); sit on the haunches
body kneel: kneel; kneel (down|on the floor|upright|on one knee|on both knees); (get|go|drop|sink) (down|) (on|onto|to) (the knees|one knee); =kneeling (position|posture|); =on the knees; genuflect
body plank: >-
  hold a plank; =plank (position|hold|); (support|prop|hold) the (straight|rigid|) body on (the|) (hands|forearms|elbows) and (toes|feet); =push-up position; plank; =front support
body plank repeated: do (push-ups|press-ups|pushups); =(push-up|press-up|push-ups); lower the chest to the floor and ~(push|press) back up
body squat: >-
  squat; squat (down|) and ~(rise|stand up|come back up|stand again|straighten up); (bend|flex) (the|both) knees (deeply|) (to lower|and ~lower|and ~drop) the (hips|body); (lower|sink|drop) the hips (and ~rise again|toward the floor|down and back|);
  =(squat|deep knee bend|bodyweight squat); (sink|drop|lower|go down) into a (squat|crouch); (crouch|dip|duck) down and ~(rise|come up|straighten); (bend|flex) and ~(straighten|extend) (the|both) knees; =the knees bend and the hips (drop|sink|lower)
body bounce: (bounce|bob|spring|dip|pulse|jiggle) (at the knees|up and down|on the spot|lightly|); (bend|flex|dip) the knees (slightly|a little|in rhythm); =(small|shallow|springy) knee (bends|dips); groove
body tiptoe: >-
  (rise|stand|go up|lift|push up|stretch up) (on|onto) (tiptoe|the toes|tiptoes|the balls of the feet); (raise|lift) (the|both) heels (off the floor|); =(calf|heel) (raise|raises); tiptoe; =(plantar flexion|on tiptoe)
body jump: >-
  (jump|leap|spring|bound); (jump|leap|spring) (into the air|off the (ground|floor)|with both feet|and ~land); (push|take) off (with|from) both (feet|legs) (and ~land|); =(jump|two-footed jump|leap); leave the ground; =both feet leave the (ground|floor);
  bend the knees and ~(spring|jump|explode) (up|off the floor|)
body jump repeated: (jump|bounce|hop) up and down; (skip|jump) rope; =(jumps|repeated jumps|pogo jumps)
body jump repeated; legs spread: jump the (feet|legs) (apart and together|out and in|wide and back together|open and closed); jump, (spreading|opening) and closing the legs
body hop: hop; (hop|jump|bounce|spring) on (one|a single|the left|the right) (foot|leg); =(hop|one-legged jump|single leg hop); skip
body turn: >-
  (turn|spin|pivot|twirl|rotate|whirl|wheel|swivel) (around|round|on the spot|); (turn|rotate|spin) the (whole|entire|) body (around|); (make|do) a (full|half|quarter) turn; =(turn|spin|pirouette|about-face); turn to face (the other way|another direction); change direction
body sit_down: >-
  sit down (on a chair|); take a seat; (lower|ease|drop|sink) (the body|the hips|oneself|down|) (onto|into) (a chair|a seat|a bench); (go|move|change|transition) from standing to (sitting|a seated position|seated); =stand to sit (transition|);
  (bend|flex) the (knees|knees and hips) (to sit|and ~sit|until seated) (down|); =from standing, sit (down|); (start|begin) (standing|upright) and ~(end|finish) seated
body stand_up: >-
  (stand|get) up (from a chair|from a seat|from sitting|); (rise|get up|push up) (from|out of|off) (a chair|a seat|sitting|a seated position); (rise|get|come) to (the feet|standing); (go|move|change|transition) from (sitting|a seated position|seated) to (standing|upright);
  =sit to stand (transition|); =from (sitting|a chair|a seated position), (stand up|rise|straighten the legs to stand); (start|begin) (seated|sitting) and ~(end|finish|rise to) (standing|upright); (straighten|extend) the (legs|knees and hips) to (stand|rise)
body lie_down: lie down (on a bed|on the floor|); (lower|ease|lay) (the body|oneself) (down|) (onto|to) (a bed|the floor|a mat); (go|move) from (standing|sitting) to lying; (get|climb) into bed; =(stand|sit) to lie; go to bed
body get_up: (get|rise|push|climb) up (from|off) (the floor|the ground|lying|a bed); get out of bed; (go|move|rise) from lying to (standing|sitting); =lie to (stand|sit); sit up (in bed|from lying); pick oneself up
body roll: (roll|turn|flip) over (in bed|on the floor|while lying|); roll (onto the other side|from back to side|along the floor|); toss and ~turn; =(log roll|rolling over)
body fall: >-
  (fall|collapse|topple|tumble|crumple|drop|crash) (down|over|to the (floor|ground)|); (trip|slip|stumble|lose balance) and ~(fall|hit the ground|go down); (faint|pass out|keel over); =(fall|sudden fall|collapse); (end|land) up on the (floor|ground)
body walk: >-
  walk; (walk|stroll|pace|stride|amble|wander|saunter|hike|march) (along|around|about|on level ground|at a steady pace|); take (steps|several steps|steady steps|alternating steps); =(walk|walking gait|gait|ambulation|walking pace);
  put one foot in front of the other; (step|move|travel|go) (along|) (with alternating legs|on foot|one foot after the other); =the legs (alternate|take turns stepping|swing alternately) (in a steady gait|in even strides|)
body walk in_place: (walk|step|tread) (on a treadmill|on the spot|in place|on a moving belt)
body walk unsteady: (stagger|stumble|limp|totter|lurch|reel|hobble|wobble) (along|about|); walk (drunkenly|off balance|with uneven steps|with a limp)
body walk up: (walk|hike|trudge|climb) (uphill|up a slope|up a ramp|on an incline|up a hill|on an inclined treadmill)
body walk down: (walk|go) (downhill|down a slope|down a ramp)
body walk slow small: (shuffle|creep|sneak|inch|plod) (along|)
body walk backward: (back|retreat|backpedal) (away|up|)
body run: >-
  (run|jog); (run|jog|trot|lope) (along|around|at a steady pace|); =(run|jog|running gait|running strides); take (quick|bouncing|fast|springy) (strides|running steps) (with both feet leaving the ground|with a flight phase|)
body run fast: (sprint|dash|race|bolt|rush|charge)
body run in_place: (run|jog) (on the spot|in place|on a treadmill|without moving forward|without going anywhere)
body stairs: (take|use) the (stairs|steps|staircase); (walk|step|go|move) on (stairs|a staircase|the steps); =(stairs|stair walking)
body stairs up: >-
  (climb|ascend|mount|go up|walk up) (the stairs|stairs|a staircase|steps|a flight of stairs); (go|walk) upstairs; =stair (ascent|climbing); (step|lift each foot) up onto (the next|a higher|each) (step|stair|tread)
body stairs down: >-
  (descend|go down|walk down|come down|climb down) (the stairs|stairs|a staircase|steps|a flight of stairs); (go|walk) downstairs; =stair descent; (step|lower each foot) down (onto|to) (the next|a lower|each) (step|stair|tread)
body stairs in_place: (step|climb|work out|exercise) on a (stepper|stair machine|step machine|stair climber); (push|press) (two|the) pedals down (in turn|alternately) while standing
body pedal: >-
  (pedal|cycle|bike); (ride|pedal) (a bicycle|a bike|an exercise bike|a stationary bike); (turn|push|spin) the pedals (round|in circles|); =(cycling|pedalling|pedaling) (motion|); sit and ~(pedal|move the feet in circles); =the legs (pedal|turn the pedals|circle alternately on pedals)
body pedal reclined: (pedal|cycle|ride) (on|) a recumbent (bike|cycle); pedal (leaning back|with the legs out in front|with the legs horizontal)
body crawl: (crawl|creep|scramble|clamber) (along|on all fours|on hands and knees|across the floor|); (move|go|walk) on (all fours|hands and knees); =(crawl|bear crawl|on all fours|quadruped)
