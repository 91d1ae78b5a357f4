# Ways to say each modifier, and the words round a movement (model-labelled). See text/grammar.py.
modifiers:
  supine: (flat|) on the back; face up; supine; facing (up|upward|the ceiling); belly up; in a supine position; with the back (down|on the mattress); chest up
  prone: face down; prone; on the (stomach|belly|front|tummy|chest); facing (the floor|down|the mattress); in a prone position
  on_left: on the left (side|flank|shoulder and hip); (turned|rolled) (to|onto) the left (side|); facing left; left side down; in a left lateral position; with the weight on the left side
  on_right: on the right (side|flank|shoulder and hip); (turned|rolled) (to|onto) the right (side|); facing right; right side down; in a right lateral position; with the weight on the right side
  rolled: (rolled|tilted|tipped|turned) (partway|partly|halfway|part of the way) (back|over|toward the back|); (propped|supported) (by|on|against) a (wedge|pillow) (behind the back|); at a tilt; half turned; between the side and the back; with a body roll; semi-lateral
  reclined: reclined; reclining; leaning back; propped up (on pillows|); with the (upper body|torso|backrest|head of the bed|head end) (raised|elevated|inclined|propped up|tilted up); on an incline; at a slope; semi-upright; half sitting
  curled: curled (up|in a ball|tightly); in a (fetal|foetal) position; with the knees (drawn|pulled|tucked) (up|) (to|toward) the chest; huddled; balled up; tucked up; with the back rounded and knees tucked
  on_floor: on the (floor|ground|mat|grass|carpet); at floor level; down on the ground
  up: up; upward; upwards; straight up; vertically (up|); higher; toward the (ceiling|sky); into the air; from (low to high|bottom to top|below); skyward; in a rising path
  down: down; downward; downwards; straight down; lower; toward the (floor|ground); from (high to low|top to bottom|above); in a descending path
  forward: forward; forwards; ahead; straight ahead; to the front; out in front; onward; frontward; anteriorly; from back to front
  backward: backward; backwards; back; to the (rear|back); rearward; in reverse; behind; posteriorly; from front to back
  left: (to|toward|towards|over to) the left (side|); left; leftward; leftwards; from right to left; to the left; off to the left; from the right to the left
  right: (to|toward|towards|over to) the right (side|); right; rightward; rightwards; from left to right; to the right; off to the right; from the left to the right
  outward: out to the (side|sides); outward; outwards; sideways; laterally; away from the (midline|body); to the side; out wide; to the outside; in abduction
  inward: inward; inwards; across the (body|chest|torso|front|midline); across; toward the (midline|middle|centre|center); to the (opposite|other) side; medially; in adduction
  up_down: up and down; down and up; vertically; upward and downward; in vertical strokes; high and low; rising and falling
  side_to_side: (from|) side to side; left and right; right and left; sideways; laterally; horizontally; to and fro; one way and the other; from one side to the other; back and forth sideways
  back_and_forth: back and forth; (forward|forwards) and (back|backward|backwards); backward and forward; to and fro; in and out; front to back; fore and aft; toward and away from the body
  cornered: in straight (strokes|lines|segments) (that meet at corners|with sharp corners|); in a (triangle|square|rectangle|triangular path|box shape); with (three|four|sharp) (corners|sides); along an angular path
  zigzag: in a zigzag (pattern|line|); in a (Z|W) shape; along a jagged (line|path); zigzagging; in a sawtooth
  crossing: in an X (shape|pattern|); in two (crossing|intersecting) (diagonal|) (strokes|lines); in a cross; crisscross; along both diagonals
  figure_eight: in a figure (of|) eight; in an (infinity sign|eight|8); in two linked loops; in a double loop
  clockwise: clockwise; in a clockwise (direction|sense|path); like the hands of a clock; the way a clock runs; clockwise; cw; over the top to the right
  anticlockwise: anticlockwise; counterclockwise; counter-clockwise; anti-clockwise; counter clockwise; in (a counterclockwise|an anticlockwise|a counter-clockwise) (direction|sense|path); against the clock; ccw; over the top to the left
  frontal: as if on a (wall|window|blackboard|whiteboard|mirror); in the air (in front|ahead|); in the (frontal|coronal|vertical) plane; on an (imaginary|invisible) (wall|board); vertically
  horizontal: as if on a (table|desk|counter); horizontally; in the (horizontal|transverse) plane; parallel to the (floor|ground); flat; over a (table|flat surface); level
  sagittal: like a (wheel|windmill|crank); in the sagittal plane; alongside the body like a wheel; as if (turning a crank|pedalling by hand); over and under
  head_top: <at> the (top of the head|back of the head|head|hair|crown|scalp); behind the head; on top of the head
  face: <at> the (face|forehead|eyes|nose|cheek|brow|eye|temple|cheeks); in front of the (face|eyes)
  mouth: <at> the (mouth|lips|teeth|chin|jaw); in front of the mouth
  ear: <at> the (ear|ears|side of the head); beside the ear
  neck: <at> the (neck|throat|nape|back of the neck|collar); around the neck
  own_shoulder: <at> the (shoulder|shoulders|same shoulder); (above|behind|over) the shoulder
  other_shoulder: <at> the (opposite|other|far|contralateral) shoulder
  chest: <at> the (chest|heart|breastbone|sternum|ribs|breast)
  other_arm: <at> the (other|opposite) (arm|forearm|elbow|upper arm|wrist|sleeve); along the other arm
  other_hand: <at> the (other|opposite) (hand|palm|fist); against each other; palm to palm
  belly: <at> the (belly|stomach|abdomen|tummy|navel|midriff)
  hip: <at> the (hip|hips|waist|pocket|belt|waistband|pelvis)
  lower_back: <at> the (lower back|small of the back|lumbar spine|back|tailbone)
  thigh: <at> the (thigh|thighs|lap|upper leg)
  knee: <at> the (knee|knees|shin|kneecap|shins|calf)
  foot: <at> the (foot|feet|toes|ankle|ankles|shoe|shoes|heel|laces)
  front: in front (of the body|of the torso|); out in front; ahead (of the body|); to the front; before the body; at the front
  side: (at|to|out to|out at|on|by) the (side|sides); beside the (body|torso); off to one side; out wide; laterally
  across: (on|to) the (far|opposite|other) side (of the body|); across the (body|chest|midline); past the midline
  behind: behind (the body|the back|); at the (back|rear); to the rear; in back
  floor: (at|to|near|on|along|toward|close to|down to) the (floor|ground); at (floor|ground|ankle) level
  low: low (down|); below the (waist|hips|belt); <to> (knee|thigh) (height|level); down low; underhand; near the thighs
  waist_high: <to> (waist|hip|table|belly|counter|desk|stomach|elbow) (height|level); waist-high; level with the (waist|hips|navel); (on|over|at) a (table|desk|counter); in front of the (waist|stomach|belly)
  chest_high: <to> (chest|shoulder) (height|level); (chest|shoulder)-high; level with the (chest|shoulders); in front of the chest; <to> (chest|shoulder) (height|level)
  head_high: <to> (head|face|eye|ear|chin) (height|level); head-high; level with the (head|face|eyes); (beside|next to|near|up by) the head; above the shoulder; in front of the face
  overhead: overhead; (above|over|high above|up over) the head; high (up|in the air); up high; aloft; above head height; at full stretch above
  straight: straight; (kept|held) straight; (fully|) extended; outstretched; at full (length|stretch|extension); without bending; (with|keeping) the <joint> (straight|locked|extended); stiff
  bent: bent; (kept|held) bent; flexed; (with|keeping) the <joint> (bent|flexed|at ninety degrees|at a right angle|at 90 degrees|tucked in); half bent; crooked
  joined: together; (held|clasped|joined|kept|pressed|locked) together; as one; side by side; close together; as a unit; in one grip
  alternating: alternately; in turn; one (after|then) the other; alternating (sides|left and right|); (first|) one side then the other; by turns; in alternation; in opposition; taking turns; one at a time; switching sides; reciprocally
  in_place: in place; on the spot; without (travelling|moving forward|going anywhere|advancing); on a (treadmill|machine); staying in one (place|spot); stationary
  unsteady: unsteadily; (off|losing) balance; wobbling; swaying; shakily; drunkenly; erratically; unevenly; with a wobble; staggering; clumsily
  small: a little; slightly; a bit; (in|with) (small|short|tiny|little|tight) (movements|strokes|motions); a short way; subtly; barely; just a touch; lightly; a few (inches|centimetres)
  large: a long way; widely; (in|with) (big|large|wide|broad|sweeping|exaggerated|long) (movements|strokes|motions); far; deeply; as far as possible; through the full range; broadly; all the way; in a (wide|big|large) (arc|sweep)
  slow: slowly; gently; gradually; at a (slow|leisurely|gentle|easy) (pace|speed|tempo); carefully; unhurriedly; in slow motion; with control; lazily; calmly; slowly; deliberately
  fast: quickly; fast; rapidly; sharply; briskly; swiftly; suddenly; forcefully; hard; explosively; vigorously; at (speed|high speed|a fast pace|a brisk pace); powerfully; abruptly; in one (quick|sharp|swift) (motion|movement); with (force|a snap); energetically
  repeated: repeatedly; again and again; over and over; (several|a few|many|three|multiple|ten|a couple of) times; rhythmically; continuously; in a (steady|regular) rhythm; twice; for (several|many) (repetitions|reps); and ~repeat; cyclically; constantly

# What stands before a noun, as in "a quick small circle".
adjectives:
  small: small; little; tiny; short; slight; shallow; tight
  large: large; big; wide; broad; long; deep; huge
  slow: slow; gentle; leisurely; controlled; gradual
  fast: quick; fast; rapid; sharp; brisk; sudden; hard; powerful; forceful; swift; vigorous
  repeated: repeated; rhythmic; continuous; repetitive
  alternating: alternating; alternate
  clockwise: clockwise
  anticlockwise: anticlockwise; counterclockwise; counter-clockwise
  forward: forward; front
  backward: backward; reverse; rear
  up: upward; rising; vertical
  down: downward; descending
  left: leftward; right-to-left
  right: rightward; left-to-right
  outward: outward; sideways; lateral; side
  overhead: overhead; high
  low: low
  horizontal: horizontal; flat
  side_to_side: side-to-side; lateral
  up_down: up-and-down; vertical
  back_and_forth: back-and-forth

lists:
  at: at; to; on; near; against; by; over; toward; onto; close to; up to
  to: at; to; at about; up to; around; at roughly
  trunk: the (trunk|torso|upper body|body|torso|back|chest|spine|upper body)
  thing: something; an (object|item|imaginary object|invisible object); a (box|ball|bag|book|cup|bottle|tool|phone|cloth|stick|package|toy|paper|small object|card|towel|basket|lid|handle)
  load: a (weight|dumbbell|barbell|bar|kettlebell|load); (the|) (weights|dumbbells)
  bed: bed; mattress; mat; floor; surface
  kept: resting; lying; placed; held; laid; kept; positioned; tucked; resting
  low: 10; 15; 20; 25; 30; 30; 35; thirty; twenty; fifteen
  medium: 40; 45; 45; 50; forty-five
  high: 55; 60; 60; 65; 70; 75; sixty; seventy
  tipped_left: >-
    lie (on the back|supine|face up|), (with the trunk|with the body|the torso|the whole body|) (tilted|rolled|turned|tipped|rotated|leaning|angled) (to|toward|onto) the left (side|)
  tipped_right: >-
    lie (on the back|supine|face up|), (with the trunk|with the body|the torso|the whole body|) (tilted|rolled|turned|tipped|rotated|leaning|angled) (to|toward|onto) the right (side|)
  propped: >-
    (lie|rest) (on the back|supine|face up|in bed) with the (upper body|trunk|torso|head and shoulders|back|head of the bed|bed|backrest|head end) (raised|inclined|elevated|propped up|tilted up|lifted|angled up)
  contact: >-
    (with|) the (weight|pressure|load) (spread|resting|concentrated|falling|mostly) (on|over|along|under) the <bearer> (and <bearer>|); the <bearer> and <bearer> (press into|touch|rest on|sink into) the <bed>;
    the <bearer> (bearing|taking|carrying) (the|most of the|more) weight; (with|) the head on (a|the) pillow; (completely|) (still|motionless|relaxed|at rest); on (a|the) <bed>; without moving; asleep; in a (straight|narrow|wide|symmetric|compact) (line|shape|outline)
  bearer: shoulders; shoulder; hips; hip; buttocks; heels; pelvis; thigh; head; calves; shoulder blades; ribs; elbows
  subject: (a|the) person; someone; (he|she); the (subject|performer|user|participant|patient|child|athlete|worker|player|man|woman); a (man|woman|child|kid)
  then: >-
    , then; , then; then; and then; , and then; . Then; . Next,; , after which; . After that,; , and finally; and; , and; ","; , followed by; , and afterwards; . Finally,; ->; , and next
  while: while; while; and; and; ","; ","; as; , with; whilst; , while; and at the same time; and simultaneously; . Meanwhile,; . At the same time,; .; , and; +
  # These say nothing of the movement.
  aside: >-
    (smoothly|naturally|steadily|once|one time|briefly|for a moment|for a while|casually|evenly|as usual|normally|comfortably|freely|clearly|firmly|loosely|neatly);
    in (one|a single|a) (smooth|fluid|continuous|natural|easy) (motion|movement|gesture); with the (palm|palms) (open|facing out|facing down|facing up|facing forward|flat|facing inward);
    with (an open hand|a closed fist|the fingers spread|the fingers together|the fingers closed|good form|a relaxed posture|little effort); for (a few|several|some) seconds;
    (in|at) (a room|the gym|home|the kitchen|a park|a hallway|work|a car park|the office); facing (the camera|forward|ahead); as (an exercise|a gesture|a signal|a warm-up|part of a game|a stretch|a command);
    keeping (the back straight|the core tight|the balance|the eyes ahead|the rest of the body still|the torso upright|the head level); while the rest of the body (stays|is|remains) (still|quiet|relaxed);
    (with|and) (little|no|hardly any) other movement; to (get attention|show something|signal|warm up|exercise|finish|begin); (breathing normally|without pausing|without stopping|as instructed)
  # Every movement ends back at rest, so saying so adds nothing.
  return: >-
    and back (again|); and ~return; (and|, then) ~return to (the start|rest|the starting position|neutral); , then ~(return|relax|rest|recover|release|stop|pause); before returning (to the start|to rest|);
    (and|, then) ~(come|go) back (to the start|); , then back; and ~hold (briefly|for a moment); , ~pause, and ~return
  arm_return: >-
    <return>; (, then|and|, and then|, and finally) ~(lower|drop) (it|them|the arm|the arms|the hand|the hands|) (again|back|back down|to the side|to the sides|); before (lowering|dropping|relaxing) (it|them|the arm|the hands|) (again|);
    (, then|and) ~(bring|put|let) (it|them|the arm|the hands) (back|down|back down) (again|to the side|); (, then|and|, after which) the (arm|hand) (returns|drops|falls|is lowered|comes back) (to the side|to rest|down|)
  leg_return: >-
    <return>; (, then|and) ~(put|set|bring) (it|the foot|the leg) (back|down|back down) (again|on the floor|); (, then|and) ~(lower|drop) (it|the leg|the foot) (again|); (, then|and) ~(step|push) back (to standing|to the start|up|); before (lowering it|returning to standing)
  trunk_return: <return>; (, then|and) ~(straighten|rise|come back|stand) (up|upright) (again|); before straightening (up|again); (, then|and) ~return to (upright|the centre|standing)
  head_return: <return>; (, then|and) ~(face|look) (forward|ahead) again; (, then|and) ~return to the centre
  body_return: <return>; <return>; (, then|and) ~(rise|come back up|straighten up) again
  # Nor do the parts that keep still.
  arm_still: >-
    (, while|as|, with|,) the (legs|feet|lower body|trunk|torso|legs and trunk) (stay|staying|remain|remaining|are|kept|) (still|planted|in place|fixed|motionless|steady);
    (,|with) (the|) feet (planted|flat on the floor|shoulder-width apart|hip-width apart); without (moving|bending|turning) the (legs|trunk|body|feet|knees); , the legs do not move
  one_arm_still: (, while|as|, and|,) the (other|free|opposite) (arm|hand) (hangs|rests|stays|remains|is) (at the side|still|down|relaxed|idle|by the side); with the (other|free) (arm|hand) (hanging|at the side|relaxed|still)
  leg_still: >-
    (, while|,) (standing|balancing|balanced) on the other (leg|foot); (, while|as|,) the (other|supporting|standing|rear|back) (leg|foot) (stays|remains|is) (planted|straight|on the ground|in place); (, with|,) the (torso|trunk) (upright|erect|tall); , (the|) arms (relaxed|loose|balancing)
  trunk_still: (, with|, keeping|,) (the|) (legs|knees) (straight|still|extended); (, while|,) the (feet|hips|legs) (stay|remain) (planted|still|fixed|in place); (, with|,) (the|) arms (hanging|relaxed|loose)
  head_still: (, while|,) the (body|shoulders|trunk) (stay|stays|remains) still; without moving the (body|shoulders)
  body_still: (, with|, keeping|,) the (trunk|torso|back|head) (upright|straight|erect|steady); (, with|,) (the|) arms (relaxed|loose|free)
  gait: >-
    ; ; (, while|as|, with|and|,) the arms (swing|swinging|pump|pumping|move|moving) (naturally|in opposition|at the sides|gently|in rhythm|back and forth|alternately|); , swinging the arms (naturally|in opposition|); on (flat|level) ground; with the (trunk|body) upright
  start: (starting|) from (the side|the sides|rest|the hip|the thigh|the thighs|a hanging position|beside the body|the waist|the lap)
  sequel: ", then; . Then; and then; , after which; , followed by; . Next,; then"
  opening: >-
    first,; to begin,; from (a standing position|standing|rest|a neutral stance|a relaxed position),; starting (upright|from rest|with the arms down),; in this (exercise|activity|gesture|movement),; standing (upright|in place|),; now
  like: as if; as though; like; as in; as when; ", as if"; ", like"; ", as when"; for; in order to; to; mimicking; pretending to; ", miming"
