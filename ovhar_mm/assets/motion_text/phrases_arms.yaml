# Ways to say what an arm does (model-labelled). The notation is explained in text/grammar.py.
arm reach: >-
  (bring|move|take|put|place|position|carry|lift|raise) {limb}; reach {limb}; reach with {limb}; reach;
  (bring|move|take|put|place) {hand}; (extend|stretch|send|guide) {limb}; (go|reach) for <thing>;
  (bring|lift|take|carry|put) <thing>
arm reach overhead | arm move up overhead | arm swing up overhead: >-
  (raise|lift|stretch|extend|reach|put|shoot|throw|elevate) {limb} (up|) (overhead|above the head|over the head|high|high in the air|to the sky|toward the ceiling|skyward|straight up);
  reach (up high|for the sky|to a high shelf|up as high as possible); (point|stretch) {arm} (at|to|toward) the ceiling; put {hand} up;
  (lift|hoist|raise) <thing> (overhead|above the head); =(full|overhead) shoulder (flexion|elevation)
arm move up overhead: >-
  (press|push|drive|thrust|punch|pump) ({limb}|<load>|) (up overhead|overhead|straight up|above the head|toward the ceiling);
  =(overhead|shoulder|military) press; straighten {elbow} (overhead|above the head)
arm reach front | arm move forward: >-
  (reach|extend|stretch|put|stick|hold|bring|offer) {limb} (out in front|forward|out ahead|out|in front of the body);
  reach (out|forward|ahead|out in front); (hand over|offer|pass|give|present|hold out) <thing>; reach (out|forward) (to take|for|to grab|to grasp) <thing>
arm reach front straight | arm move forward straight: >-
  point {finger} (forward|ahead|at something|at someone); point (ahead|forward|at something) with {arm} outstretched;
  (extend|stretch|straighten) {arm} (straight out|fully forward|straight ahead|out to full length); aim {arm} (ahead|at a target)
arm reach front chest_high | arm swing up front chest_high: >-
  (raise|lift) {arm} (forward|in front|to the front) (to shoulder (height|level)|until horizontal|until parallel to the floor); =front (arm|) raise; =shoulder flexion;
  flex {shoulder} (forward|) to (ninety|90) degrees; =forward (arm|) elevation
arm reach side chest_high | arm swing outward chest_high | arm swing up side chest_high: >-
  (raise|lift|extend|stretch) {arm} (sideways|out to the side|laterally|out) (to shoulder (height|level)|until horizontal|until level with the shoulders);
  =(lateral|side) (arm|) raise; abduct {arm} to (ninety|90) degrees; =shoulder abduction
arms reach side chest_high straight | arms hold side chest_high straight: >-
  (spread|stretch|extend|hold) {arm} (out wide|wide|out like wings|out in a T|out like an airplane|out horizontally); (make|form) a T (shape|) with {arm}; =T pose; ={arm} outstretched to the sides
arm reach floor | arm move down floor: >-
  reach (down|) (to|for|toward) the (floor|ground); touch the (floor|ground); (lower|drop) {hand} to the (floor|ground);
  (put|set|lay|place) <thing> (down|) on the (floor|ground); (grab|grasp|take) <thing> (from|off|on) the (floor|ground)
arm reach floor > arm move up: (pick|scoop|lift) <thing> (up|) (from|off) the (floor|ground); pick up <thing>; pick <thing> up
arm reach mouth: >-
  (bring|lift|raise|put|take) ({hand}|a cup|a glass|a bottle|a spoon|a fork|food|a mug|a cigarette) (up|) to the (mouth|lips); cover the mouth; take a (sip|bite); touch the (lips|chin|mouth)
arm reach face: touch the (face|nose|cheek|forehead|eye|brow|temple|eyes); cover the (face|eyes|nose); (bring|raise|lift) {hand} (up|) to the (face|forehead|eyes|brow|nose)
arm reach ear: touch the ear; (bring|lift|raise|put) ({hand}|a phone|the handset) (up|) to the (ear|side of the head); (cover|cup) the (ear|ears)
arm reach head_top: touch the (head|top of the head|hair|back of the head); (put|place|rest) ({hand}|a hat|a cap) on (top of|) the head; (put|place) {hand} behind the head
arm reach neck: (touch|grab|clutch) the (neck|throat|nape|back of the neck|collar)
arm reach own_shoulder: >-
  touch the shoulder; (draw|cock|pull|bring|wind) {limb} (back|up) (behind|over|above|to|by) the shoulder; wind up; cock {arm} (back|); bend {elbow} (until|so that) the hand (reaches|touches) the shoulder
arm reach other_shoulder: (touch|grab|grip) the (opposite|other|far) shoulder; reach across to the (opposite|other) shoulder
arm reach chest: (touch|clutch|press) the (chest|heart|breastbone|sternum); (put|lay|place) {hand} (on|over) the (chest|heart)
arm reach belly: (touch|clutch) the (stomach|belly|abdomen|tummy)
arm reach hip: (touch|grab) the (hip|waist); (reach|slip|put) {hand} (into|in|to) (a|the) pocket; reach into a pocket
arm reach lower_back: (touch|clutch|press) the (lower back|small of the back|back)
arm reach knee: (touch|grab|grasp) the (knee|knees|shin|shins)
arm reach foot: (touch|grab|reach for|reach toward|reach down to) the (toes|foot|feet|ankle|ankles|shoe|heel)
arm reach behind | arm swing backward: reach (back|behind|behind the back); (draw|take|bring|pull) {arm} (back|behind the body|back behind the hip); =backswing; =shoulder extension
arm reach across | arm move inward: reach (across|across the body|over to the other side); (bring|take|pull|draw) {arm} across the (body|chest|torso); cross {arm} over the midline
arm hold: >-
  (hold|keep|leave|rest|maintain) {limb}; (hold|keep) {limb} (still|steady|motionless|there|in place|fixed); (hold|grip|carry|cradle|support|clutch) <thing>;
  ={limb} (held|kept|resting|fixed|still|steady|placed|); ={hand}; =<thing> (held|) in {hand}
arm hold overhead: (hold|keep) {limb} (up high|raised|aloft|overhead|up in the air|above the head); ={arm} (raised|up|overhead|stretched above the head|extended overhead)
arm hold front: (hold|keep) {limb} (out|out in front|forward|extended ahead); ={arm} (out in front|outstretched|extended forward); (grip|hold) (the handlebars|a handle|a bar|a wheel|the rails)
arm hold hip: (put|rest|place|plant|keep) {hand} on the (hip|hips|waist); ={hand} on (the|) (hip|hips|waist); ={hand} in the (pocket|pockets); ={arm} akimbo
arm hold ear: hold ({hand}|a phone|a mobile) (to|against|at) the ear
arm hold thigh: (rest|lay|keep) {hand} (on|in) the (lap|thigh|thighs); ={hand} (in the lap|on the thighs|resting on the lap)
arm hold head_top: (rest|keep|clasp) {hand} (behind|under|on top of|beneath) the head; ={hand} (behind|under|on) the head
arm hold head_high bent | arm hold chest_high bent: (hold|keep) {fist} up (in guard|in a guard|by the chin|to guard the face); ={fist} (up|raised) in (a|) guard
arms hold other_arm | arms reach other_arm: >-
  (fold|cross) {arm}; (fold|cross) {arm} (over|across|in front of|on|against) the chest; ={arm} (folded|crossed) (over the chest|across the chest|); tuck each hand under the opposite (arm|elbow)
arms reach other_shoulder | arms hold other_shoulder: (wrap|cross) {arm} (around|round) the (body|shoulders|torso); hug oneself; (put|place) each hand on the opposite shoulder
arms reach front chest_high joined | arms move inward chest_high: cross {forearm} (in an X|into an X shape|in front of the chest|to form an X|at the wrists)
arms hold other_hand | arms reach other_hand: >-
  (clasp|join|press|put|bring|hold) {hand} together; (press|put|bring|place) the palms together; (interlace|interlock|lace) the fingers; ={hand} (clasped|joined|together); =palms pressed together
arm move: >-
  move {limb}; (move|slide|shift|draw|bring|drive|carry|pull|push|glide|pass) {limb}; (move|slide|draw) {hand} in a (straight|) line; (move|slide|drag|push|pull) <thing>
arm move up | arm swing up: (raise|lift|elevate) {limb}; (raise|lift|bring|move|put) {limb} up; (lift|raise|hoist|pull up) <thing>; ={limb} up; ={limb} (rises|goes up|comes up)
arm move down | arm swing down: (lower|drop) {limb}; (bring|pull|push|press|move) {limb} down; (lower|put down|set down|pull down|press down) <thing>; ={limb} (falls|descends|comes down|goes down)
arm move forward: >-
  (push|press|shove|thrust|drive|extend) {limb} (forward|out|away|away from the body|ahead); push; (push|shove) (<thing>|a door|someone|) (away|forward|);
  push {palm} (out|forward|away); =(pushing|pressing) (motion|movement); straighten {elbow} (forward|to the front)
arm move forward fast: >-
  (punch|jab|strike|stab|poke|thrust|hit out); (punch|jab|thrust|shoot|snap|drive) {fist} (forward|out|straight ahead); throw a (punch|jab|straight punch|cross); =(straight|) (punch|jab); (punch|jab) the air
arms move forward fast alternating: (punch|jab) with one (fist|hand) (then|after|and then) the other; (throw|deliver) (left and right|alternating|alternate) (punches|jabs); box; shadow box
arm move backward: >-
  (pull|draw|tug|haul|retract|withdraw|bring) {limb} (back|in|toward the body|back toward the chest|toward oneself); pull; (pull|tug|drag|yank) (<thing>|a rope|a handle) (in|closer|toward the body|back|);
  (drive|pull|draw) {elbow} back; =(pulling|rowing) (motion|movement|stroke)
arm move forward > arm move backward: >-
  push {limb} (out|forward) and ~pull back; reach (out|forward) and ~pull (back|in|toward the body); extend and ~retract {arm}; reach (out|forward) and ~(grab|catch|snatch) <thing>, then ~(pull|draw|bring) it (in|back)
arm move outward | arm swing outward: (open|spread|abduct) {arm}; (move|push|sweep|take|slide) {limb} (out|outward|away from the body|out sideways)
arms move outward | arms swing outward: (spread|open|fling|throw) {arm} (wide|apart|open|out wide); (pull|move|draw) {hand} apart; separate {hand}
arms move inward | arms swing inward: (bring|close|draw|squeeze|sweep) {arm} (together|toward each other|in toward the middle); ={hand} (meet|come together) in the middle
arm move inward | arm swing inward: adduct {arm}; (sweep|swipe|slide|wipe|draw|move) {limb} (across|across the body|across the chest|inward|toward the opposite side)
arm move left | arm swing left: (swipe|sweep|slide|flick|brush|drag|move) {limb} (left|leftward|to the left|from right to left|from the right to the left|from the right side across to the left); swipe (to the|) left
arm move up > arm move down | arm swing up > arm swing down: (raise|lift) and ~(lower|drop) {limb}; (raise|lift) {limb} and ~(bring|pull|let) it down
arm swing: >-
  swing {arm}; (swing|sweep|arc|fling|whip|hurl) {limb}; (swing|sweep|move|bring) {arm} in (an arc|a curve|a sweeping arc|a half circle); swing (a bat|a racket|a club|a stick|a sword|an axe|<thing>);
  =(arm|sweeping|swinging) (swing|stroke|motion); follow through
arm swing forward fast: (throw|hurl|fling|pitch|launch|chuck) (a ball|<thing>|) (forward|); (whip|snap|fling) {arm} forward (to release|and ~release|); =throwing (motion|action)
arm reach own_shoulder > arm swing forward fast | arm reach overhead > arm swing forward fast: >-
  (throw|hurl|pitch) (a ball|<thing>|) (overhand|overarm|); =(overhand|overarm) (throw|pitch); wind up and ~throw
arm swing forward low | arm swing forward up low: (toss|lob|roll|throw) (a ball|<thing>) (underhand|underarm|along the floor); swing {arm} (forward|through) (underhand|low|past the hip); =(underhand|underarm) (swing|toss|throw)
arm swing backward low > arm swing forward low: swing {arm} back and then forward (low|underhand|like a pendulum|past the hip)
arm swing up fast | arm move up fast: (toss|throw|flip) (a ball|<thing>) (up|into the air|upward); (fling|throw|jerk|shoot) {limb} up; =uppercut
arm swing down fast | arm move down fast: (chop|hack|slam|smash|slash|strike|hammer|pound) (down|downward|); (bring|slam|chop|whip) {limb} down (hard|sharply); =(chopping|downward|overhead) (blow|strike|smash|chop)
arm swing inward fast: (slap|swat|smack|slash|hit) (across|sideways|a ball|); =(hook|forehand|slap) (stroke|swing|); (hit|play) a forehand; throw a hook
arm swing outward fast: =backhand (stroke|swing|slap|); (hit|play) a backhand; (fling|flick|whip) {arm} (out|outward) (backhanded|)
arms swing joined: swing (a bat|a club|an axe|a sledgehammer|a stick) (with both hands|two-handed|gripped in both hands); swing the clasped hands; =two-handed swing
arms swing alternating | arms wave back_and_forth alternating: (swing|pump) {arm} (alternately|in opposition|in turn|opposite to the legs|in rhythm|); ={arm} (swinging|pumping) (naturally|at the sides|in time|)
arm wave: >-
  (wave|shake|waggle|wag|wiggle|flap|flutter|rock|oscillate|jiggle|flail) {limb}; (wave|shake) <thing>; wave; =(waving|shaking) (motion|gesture|movement)
arm wave side_to_side: >-
  wave {hand} (hello|goodbye|in greeting|); (wipe|scrub|rub|polish|sweep|erase|dust) (a surface|a table|a window|<thing>|); (move|swing|sweep|rock|wave) {limb} (left and right|from side to side|to and fro); fan {hand}; wag {finger}
arm wave side_to_side head_high: wave (hello|goodbye|hi|to someone|at a friend); (raise|lift) {hand} and ~wave (it|); wave a raised hand
arm wave up_down: (pump|bob|flap|shake|bounce|move|beat) {limb} up and down; (raise|lift) and ~lower {limb} (repeatedly|over and over|several times); (flap|pump) {arm}
arms wave up_down side: flap {arm} (like a bird|like wings|at the sides); =flapping wings
arm wave back_and_forth: >-
  (saw|scrub|rub|push and ~pull) (<thing>|) back and forth; (move|pump|swing|slide) {limb} (back and forth|forward and backward|in and out|toward and away from the body); beckon; =(sawing|beckoning|push-pull) motion
arm wave small | arm fiddle: (rub|scratch|scrub|brush|stroke|massage|wipe)
arm wave small face: (rub|wipe|scratch|wash) the (face|eyes|nose|forehead|cheek|brow)
arm wave small mouth: (brush|scrub) the teeth; wipe the (mouth|lips)
arm wave head_top: (comb|brush|scratch|rub|stroke|smooth) the (hair|head|scalp); run {hand} (through|over) the hair
arm wave other_arm: (rub|scratch|stroke|wash|brush) the (other|opposite) (arm|forearm|elbow)
arms wave other_hand small | arms fiddle other_hand: (rub|wring|scrub) {hand} (together|against each other); rub the palms (together|)
arm circle: >-
  (circle|rotate|whirl|revolve|roll|wheel) {arm}; (draw|trace|make|describe|sketch|outline) (a circle|a loop|a ring|a round shape|an O|an oval) (in the air|);
  (move|sweep|swing|take) {limb} (in a circle|round|around in a loop|in a circular path|through a full circle); =circular (motion|movement); =(arm|hand) circle; circumduct {arm}
arm circle repeated: (draw|make|trace) (circles|loops); (move|rotate|swing) {limb} (in circles|round and round); =arm circles; (crank|wind|reel) (a handle|)
arm circle horizontal: (stir|whisk|mix) (a pot|a bowl|a drink|); =stirring motion; (wipe|polish) a table in circles; (twirl|swing) a lasso
arm circle sagittal large: windmill {arm}; (swing|rotate) {arm} (like a windmill|in full circles from the shoulder); =windmill; =swimming strokes
arm trace: >-
  (draw|trace|sketch|outline|write|paint|mark) (a shape|a figure|a letter|a pattern|a symbol|a line|a sign) (in the air|); (move|guide) {hand} (along a path|through a pattern); =air (drawing|writing)
arm trace cornered: >-
  (draw|trace|outline|sketch) (a triangle|a square|a rectangle|a box|a diamond|a polygon|a check mark|a tick|an L|a V) (in the air|); (draw|trace|make) (three|four) (straight|connected|joined) (lines|sides|strokes|edges) (that form a closed shape|meeting at corners|)
arm trace zigzag: (draw|trace|make) (a zigzag|a Z|a W|a lightning bolt|a jagged line|a wavy line|an N) (in the air|); zigzag {hand}
arm trace crossing: >-
  (draw|trace|make|mark|slash) (an X|a cross|an X shape|the letter X|a plus sign) (in the air|); (draw|make|slash) two (diagonal|slanting|) (lines|strokes|slashes) (that cross|crossing each other|that intersect);
  (slash|move|cut) diagonally down one way, then (the other|along the other diagonal)
arm trace figure_eight: (draw|trace|make|weave) (a figure eight|a figure of eight|an infinity sign|an 8|an S) (in the air|)
arm tap: >-
  (tap|pat|rap|knock|drum|slap|dab|beat|bang|thump|poke|pound|hammer); (tap|pat|rap|knock|drum) {hand}; (tap|pat|knock on|bang on|hit|strike|press) (a surface|<thing>|a button); =(tapping|patting|knocking) motion; make short (taps|raps|strikes)
arm tap front: (knock|rap|bang|pound) on (a door|a window|a wall); rap the knuckles (forward|on a door|); (tap|jab at|poke) (a screen|a button)
arm tap waist_high | arm wave up_down waist_high: (bounce|dribble) a ball; (drum|bang|tap|pound) on (a table|a desk|a drum); (chop|dice) (food|vegetables)
arm tap chest: (pat|beat|thump|tap) the chest
arm tap head_top: (pat|tap) the (head|top of the head)
arm tap thigh: (pat|slap|tap) the (thigh|thighs|lap)
arms tap other_hand: >-
  clap; clap {hand} (together|); applaud; (strike|slap|hit|smack|bring|beat) (the palms|{hand}) together (repeatedly|sharply|several times|); =(hand|) (clap|claps|applause); =the palms (meet|strike each other) and (part|separate)
arm twist: >-
  (twist|rotate|turn|roll|swivel|flip) ({wrist}|{forearm}|{hand}); (turn|twist|unscrew|screw|tighten) (a knob|a key|a lid|a cap|a screwdriver|a dial|a handle); (pronate|supinate) {forearm};
  turn {palm} (over|up and down); (tip|tilt|pour from) (a jug|a bottle|a cup); =(wrist|forearm) (rotation|twist|pronation|supination)
arm fiddle: >-
  (fiddle with|handle|manipulate|fumble with|adjust|work on|tinker with|play with|fasten|undo|fold|unwrap) <thing>; (wiggle|move|work|flex|snap) {finger}; (type|write|scribble|text|knit|sew|scroll);
  make (small|fine|tiny|delicate|precise) (finger|hand|wrist) (movements|motions); (button|tie|lace|zip|pinch) something; =fine (finger|hand) work; (open and ~close|clench and ~unclench) {hand}
arm curl: >-
  curl ({arm}|{forearm}|<load>) (up|toward the shoulder|up to the shoulders|); (bend|flex) and ~(straighten|extend) {elbow}; (bend|flex) {elbow}; (bend|flex) {arm} at the elbow; =(biceps|bicep|arm|dumbbell|hammer) (curl|curls);
  (bend|flex) {elbow} to (bring|lift|raise) the (hand|hands|forearm|forearms|weight) (up|) (to|toward) the (shoulder|shoulders); =elbow flexion (and extension|); (raise|lift) and ~lower {forearm}
arm curl overhead: =(overhead|) triceps extension; (bend|lower) {forearm} behind the head and ~(straighten|extend) (again|upward)
arm rest: >-
  (let|leave) {arm} (hang|rest|dangle|hang loose|lie) (at the side|by the side|down|); (keep|rest|relax) {arm} (at the side|by the sides|down|alongside the body|along the torso|still);
  ={arm} (at the side|by the sides|relaxed|hanging|hanging loosely|down|alongside the body|at rest|idle|resting beside the trunk|straight along the sides); ={arm} (stays|remains) (still|down|relaxed)
