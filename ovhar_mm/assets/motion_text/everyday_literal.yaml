# Short literal names and spoken commands for simple movements of each body part. Model-labelled.
raise the right arm:
  programs: ["right_arm reach overhead straight", "right_arm swing forward up overhead straight"]
  aliases: ["right arm up", "put your right hand in the air", "right upper limb elevation", "lifting the right arm", "right hand to the ceiling", "stick your right hand up"]
  texts: ["From hanging by the thigh, the right arm goes all the way up until the hand is above the head."]
raise the left arm:
  programs: ["left_arm reach overhead straight", "left_arm swing forward up overhead straight"]
  aliases: ["left arm up", "hold your left hand high", "elevation of the left arm", "left overhead reach", "reaching skyward with the left", "left hand lift"]
  texts: ["Send your left fingertips toward the ceiling, elbow long, while the right side stays quiet."]
lift the arm in front:
  programs: ["right_arm swing forward up front chest_high straight"]
  aliases: ["single front raise", "arm up to horizontal ahead", "shoulder flexion to ninety", "bring one arm forward to shoulder level", "anterior arm lift", "raising an arm forwards"]
  texts: ["With the elbow locked, the right arm pivots forward at the shoulder and stops when it is level with the floor."]
lift the left arm in front:
  programs: ["left_arm swing forward up front chest_high straight"]
  aliases: ["left front raise", "left arm forwards", "left shoulder flexion to horizontal", "bring your left arm up before you", "left anterior lift", "levelling the left arm ahead"]
  texts: ["Like a car park barrier stopping halfway, the straight left arm rises ahead of the body to shoulder height."]
lift the arm sideways:
  programs: ["right_arm swing outward up side chest_high straight"]
  aliases: ["right arm out to the side", "one-arm lateral lift", "abduct to ninety degrees", "take your arm away from your body", "single side raise", "opening one wing"]
  texts: ["The right hand leaves the thigh and arcs out laterally on a long arm until it is as high as the shoulder."]
lift the left arm sideways:
  programs: ["left_arm swing outward up side chest_high straight"]
  aliases: ["left arm out", "left lateral raise", "abducting the left shoulder", "stick your left arm out to the side", "left side lift to shoulder level", "left wing up"]
  texts: ["Left elbow straight; arm travels out from the flank to horizontal; trunk stays upright."]
lower the arm:
  programs: ["right_arm reach overhead straight > right_arm swing down low straight", "right_arm move down front waist_high"]
  aliases: ["arm down", "put your hand down", "bringing the raised arm back down", "arm descent", "let the right arm come down", "hand from high to low"]
  texts: ["The right hand begins up high and comes down under control until it is back near the hip."]
drop the arm from the side:
  programs: ["right_arm hold side chest_high straight > right_arm swing down inward low straight fast"]
  aliases: ["let your arm fall", "arm drop", "quick adduction from horizontal", "flop the arm to your thigh", "releasing an outstretched arm", "hold it out and let go"]
  texts: ["Held out sideways for a moment, the right arm suddenly goes slack and falls against the leg."]
reach forward:
  programs: ["right_arm reach front chest_high straight", "right_arm reach front chest_high straight; trunk lean forward small"]
  aliases: ["stretch out a hand", "forward reaching", "extend your arm ahead", "anterior reach", "reach for something in front", "arm outstretched forwards"]
  texts: ["The right elbow opens and the hand goes out ahead at about chest level, as if toward a shelf."]
reach as far as you can:
  programs: ["right_arm reach front chest_high straight large slow; trunk lean forward"]
  aliases: ["maximal forward reach", "functional reach", "stretch further without stepping", "leaning reach", "long reach with the feet planted", "straining for something just out of range"]
  texts: ["Feet stay put while the trunk tips forward and the level right arm creeps out to its limit."]
reach up high:
  programs: ["right_arm reach front overhead straight large", "right_arm reach overhead straight; body tiptoe"]
  aliases: ["high reach", "reach for the top shelf", "stretching one hand upward", "touch the ceiling", "upward reaching", "get your hand as high as it goes"]
  texts: ["She lengthens her whole right side to get the hand far above her head, heels perhaps leaving the floor."]
reach down low:
  programs: ["trunk bend forward; right_arm reach front low straight", "body squat; right_arm reach floor"]
  aliases: ["low reach", "reach toward the ground", "stooping with one hand out", "downward reaching", "get your hand down to the bottom shelf", "one hand below the knees"]
  texts: ["Stoop and send the right hand down in front of the shins, bending the knees if you need to."]
reach to the right:
  programs: ["right_arm reach side chest_high straight; trunk lean right small"]
  aliases: ["lateral reach right", "stretch out to your right", "reaching sideways", "rightward reach", "try to touch the wall on your right", "side reach with one arm"]
  texts: ["The right arm extends away from the side at shoulder level and the ribs shift slightly after it."]
reach to the left:
  programs: ["left_arm reach side chest_high straight; trunk lean left small", "right_arm reach across chest_high; trunk twist left"]
  aliases: ["lateral reach left", "stretch over to your left", "leftward reaching", "reach for something on the left", "hand out leftwards", "left side reach"]
  texts: ["A hand goes out to the left at chest level and the upper body follows it a little."]
reach across the body:
  programs: ["right_arm reach across chest_high straight", "right_arm reach across chest_high; trunk twist left"]
  aliases: ["cross-body reach", "crossing the midline", "take your right hand over to the left", "contralateral reaching", "arm across the chest", "reach to the opposite side"]
  texts: ["Passing in front of the breastbone, the right hand ends up out beyond the left shoulder."]
reach behind:
  programs: ["right_arm reach behind waist_high; trunk twist right", "right_arm reach behind low straight"]
  aliases: ["backward reach", "reach back for something", "put a hand out behind you", "posterior reaching", "feeling for the chair behind", "arm to the rear"]
  texts: ["Open the right shoulder and pass the hand back beyond the hip, turning the chest a little to help."]
swing the arm back:
  programs: ["right_arm swing backward behind low straight"]
  aliases: ["shoulder extension", "take your straight arm behind you", "backward arm lift", "arm retroflexion", "raising one arm to the rear", "push your hand back past your hip"]
  texts: ["The hanging right arm moves rearward from the shoulder without bending, as far as is comfortable."]
raise the arm diagonally:
  programs: ["right_arm swing up outward forward overhead straight"]
  aliases: ["scaption", "lift your arm up and out at an angle", "oblique arm elevation", "one half of a Y", "arm to the top corner", "raising in the scapular plane"]
  texts: ["Halfway between forward and sideways, the long right arm climbs on a slant to above head level."]
hold the arm out in front:
  programs: ["right_arm hold front chest_high straight"]
  aliases: ["keep one arm stretched ahead", "static front hold", "arm extended and steady", "sustained shoulder flexion", "holding a hand out still", "arm level, don't move"]
  texts: ["Nothing moves: the right arm simply stays horizontal, aimed forward, for several seconds."]
hold the arm out to the side:
  programs: ["right_arm hold side chest_high straight"]
  aliases: ["keep your arm out sideways", "one-arm lateral hold", "sustained abduction", "half a T", "right arm level at the side", "staying with one wing out"]
  texts: ["Like a signpost, the person keeps the right arm fixed straight out from the shoulder."]
keep one hand up:
  programs: ["right_arm hold overhead straight", "right_arm hold side head_high bent"]
  aliases: ["hand raised and held", "leave your arm in the air", "single overhead hold", "waiting with a hand up", "sustained arm elevation", "don't put your hand down"]
  texts: ["The right hand stays aloft, motionless, in the way of a pupil waiting to be picked."]
hold out a palm:
  programs: ["right_arm hold front waist_high bent"]
  aliases: ["forearm level in front", "show me your hand", "elbow at ninety and hold", "open hand offered", "keeping one hand out at the waist", "palm-up hold"]
  texts: ["Upper arm by the ribs, right forearm pointing ahead, hand waiting there as if for change."]
touch the head:
  programs: ["right_arm reach head_top bent"]
  aliases: ["hand to crown", "put a hand on top of your head", "touching the scalp", "hand-to-head movement", "point to your hair", "palm on the skull"]
  texts: ["The right elbow lifts out and folds so that the palm lands on the crown."]
touch the head with the left hand:
  programs: ["left_arm reach head_top bent"]
  aliases: ["left hand on head", "left palm to the crown", "reaching the back of the head left-handed", "left hand-to-occiput", "feel your hair with your left", "left hand up onto the scalp"]
  texts: ["Bring the left hand up past the ear and set it on top of the head."]
touch the nose:
  programs: ["right_arm reach face bent", "right_arm reach side chest_high straight > right_arm reach face bent"]
  aliases: ["finger to nose", "point to your nose", "nose touching", "fingertip on the tip of the nose", "show me where your nose is", "index to the middle of the face"]
  texts: ["The right forearm folds in until one fingertip meets the end of the nose."]
touch the forehead:
  programs: ["right_arm reach face bent"]
  aliases: ["hand to brow", "feel your forehead", "touching the face", "palm up to the eyes", "put your fingers on your temple", "hand on cheek"]
  texts: ["Up comes the right hand, elbow bent, and settles just above the eyebrows."]
hand to mouth:
  programs: ["right_arm reach mouth bent"]
  aliases: ["touch your lips", "bring your fingers to your chin", "mouth touch", "covering the mouth", "lift the hand as if to eat", "fingers up to the jaw"]
  texts: ["Full flexion of the right elbow with a little shoulder lift carries the fingers to the lips."]
touch the ear:
  programs: ["right_arm reach ear bent"]
  aliases: ["hand to ear", "find your earlobe", "same-side ear touch", "cupping an ear", "fingers to the side of the head", "point to your right ear"]
  texts: ["He folds his right arm and brings the fingertips to the ear on that side."]
touch the left ear:
  programs: ["left_arm reach ear bent"]
  aliases: ["left hand to ear", "tug your left earlobe", "left ear touch", "cupping the left ear", "left fingers beside the head", "show me your left ear"]
  texts: ["The left elbow closes tightly and the hand arrives at the side of the head."]
hand behind the neck:
  programs: ["right_arm reach neck bent"]
  aliases: ["touch your nape", "hand-to-neck reach", "reaching for the collar", "palm on the back of the neck", "feel your throat", "neck touch"]
  texts: ["Lift the right elbow and slip the hand round to where a shirt label would be."]
touch the same shoulder:
  programs: ["right_arm reach own_shoulder bent"]
  aliases: ["right hand to right shoulder", "fingertips on your shoulder", "ipsilateral shoulder touch", "fold the arm right up", "hand up to the shoulder", "touching one's own shoulder tip"]
  texts: ["The right arm doubles up until its fingers sit on top of the right shoulder."]
touch the opposite shoulder:
  programs: ["right_arm reach other_shoulder bent"]
  aliases: ["right hand to left shoulder", "contralateral shoulder touch", "hand across to the far shoulder", "cross one arm over your chest", "reaching for the other collarbone", "grab your left shoulder"]
  texts: ["The right forearm slants over the chest and the palm comes to rest on the left shoulder."]
left hand to right shoulder:
  programs: ["left_arm reach other_shoulder bent"]
  aliases: ["left-handed cross-shoulder touch", "take your left hand to the other shoulder", "left arm over the chest", "holding the right shoulder", "left palm to the far collarbone", "left contralateral touch"]
  texts: ["Cross the bent left arm in front of you and take hold of your right shoulder."]
touch the chest:
  programs: ["right_arm reach chest bent"]
  aliases: ["hand to sternum", "point to yourself", "put a palm on your breastbone", "chest touch", "feeling the heartbeat", "bring your hand in to your chest"]
  texts: ["A bend of the right elbow lays the hand flat on the middle of the chest."]
touch the stomach:
  programs: ["right_arm reach belly bent"]
  aliases: ["hand on tummy", "palm to abdomen", "point to your belly button", "navel touch", "feeling the belly", "lay a hand on your middle"]
  texts: ["The right forearm turns inward at waist level until the palm lies over the navel."]
one hand on the hip:
  programs: ["right_arm reach hip bent > right_arm hold hip bent"]
  aliases: ["touch your hip", "hand to waist", "single arm akimbo", "resting a fist on the pelvis", "teapot handle arm", "find your hip bone"]
  texts: ["The right elbow juts sideways as the hand parks on the waistband and stays."]
hand behind the back:
  programs: ["right_arm reach lower_back bent"]
  aliases: ["touch your lower back", "hand to lumbar spine", "reach round to your belt", "tucking one arm behind", "back of the hand on the sacrum", "hide one hand"]
  texts: ["Take the right arm rearward, turn it in and bend it so the knuckles touch the small of the back."]
touch the knee:
  programs: ["right_arm reach knee; trunk lean forward"]
  aliases: ["hand to knee", "reach down to your kneecap", "knee touch", "sliding a hand down to the knee", "point to your knee", "one palm on the patella"]
  texts: ["A slight stoop lets the right hand get down as far as the knee."]
touch the foot:
  programs: ["trunk bend forward large; right_arm reach foot", "right_leg lift; right_arm reach foot; trunk lean forward"]
  aliases: ["hand to foot", "reach for your ankle", "one-hand toe touch", "touching a shoe", "get your fingers to your shin", "ankle reach"]
  texts: ["Folding at the hips, the person gets the right hand to the top of the shoe."]
touch the other elbow:
  programs: ["right_arm reach other_arm bent"]
  aliases: ["hand to opposite elbow", "hold your left arm", "forearm touch", "grasping the other upper arm", "point to your elbow", "right hand onto the left sleeve"]
  texts: ["The right hand crosses the stomach and closes around the left arm near the elbow."]
move the hand up:
  programs: ["right_arm move up front chest_high", "right_arm move up front head_high"]
  aliases: ["upward stroke", "hand goes higher", "slide your hand upwards", "vertical rise of the hand", "lifting the hand straight up", "bottom-to-top line"]
  texts: ["In front of the body the right hand climbs a vertical line from the waist to about the chin."]
move the hand down:
  programs: ["right_arm reach front head_high > right_arm move down front waist_high", "right_arm move down front chest_high"]
  aliases: ["downward stroke", "hand goes lower", "slide your hand downwards", "vertical fall of the hand", "top-to-bottom line", "drawing the hand straight down"]
  texts: ["Start with the right hand at eye level and run it down an imaginary pole to the waist."]
move the hand left:
  programs: ["right_arm move left front chest_high"]
  aliases: ["leftward stroke", "hand from right to left", "pass your hand over to the left", "horizontal shift left", "gliding the hand leftwards", "arm goes left"]
  texts: ["Lifted to chest level, the right hand tracks a flat line toward the left side."]
move the hand right:
  programs: ["right_arm move right front chest_high"]
  aliases: ["rightward stroke", "hand from left to right", "carry your hand over to the right", "horizontal shift right", "gliding the hand rightwards", "arm goes right"]
  texts: ["As though underlining a word on a board, the right hand slides level toward the right."]
move the left hand outward:
  programs: ["left_arm move outward front chest_high"]
  aliases: ["left hand slides left", "left-handed outward stroke", "draw your left hand away from the middle", "left arm lateral glide", "opening out with the left", "left hand swipe to the left"]
  texts: ["From before the breastbone the left hand slips off horizontally to its own side."]
move the left hand inward:
  programs: ["left_arm move inward front chest_high"]
  aliases: ["left hand slides right", "left-handed inward stroke", "bring your left hand across", "left arm medial glide", "closing in with the left", "left hand swipe to the right"]
  texts: ["The left hand starts out wide at chest level and travels straight over the midline."]
push with one hand:
  programs: ["right_arm move forward chest_high"]
  aliases: ["hand forward", "press away from you", "single-arm push", "moving the palm outward from the chest", "straighten your arm ahead", "forward stroke"]
  texts: ["Begin with the right hand near the shoulder and press it straight away until the elbow is open."]
pull with one hand:
  programs: ["right_arm reach front chest_high straight > right_arm move backward chest_high bent"]
  aliases: ["hand toward you", "draw your elbow back", "single-arm pull", "retracting the arm", "bring it in", "backward stroke"]
  texts: ["After stretching ahead, the right hand is drawn in to the ribs, the elbow sliding behind."]
push up with one hand:
  programs: ["right_arm reach own_shoulder bent > right_arm move up overhead"]
  aliases: ["one-arm overhead press", "press your palm to the ceiling", "upward push", "shoulder to sky", "driving one hand straight overhead", "single vertical press"]
  texts: ["The right hand comes to the shoulder and from there rises vertically till the arm is straight."]
push down with one hand:
  programs: ["right_arm move down front low", "right_arm move down side low"]
  aliases: ["press toward the floor", "downward push", "palm presses down", "one-arm press-down", "pushing a plunger", "straighten your elbow downwards"]
  texts: ["With the palm facing the ground, the right elbow extends and drives the hand below the waist."]
push out to the side:
  programs: ["right_arm reach own_shoulder bent > right_arm move outward side chest_high"]
  aliases: ["lateral push", "press the wall beside you", "sideways arm extension", "shooting one hand out to the right", "side press", "palm away from the shoulder sideways"]
  texts: ["Folded at first, the right arm unfolds directly sideways at shoulder level."]
pull down with one hand:
  programs: ["right_arm reach overhead straight > right_arm move down chest_high bent"]
  aliases: ["reach up and pull", "single-arm pulldown", "tug a cord", "drawing the elbow down from overhead", "downward pull", "haul it down to your shoulder"]
  texts: ["The right hand grabs the air overhead and drags it down to shoulder level."]
thrust the hand forward:
  programs: ["right_arm move forward chest_high fast"]
  aliases: ["quick arm extension", "shoot your arm out", "forward jab", "snapping the hand ahead", "ballistic reach", "fire one fist straight out"]
  texts: ["One sudden burst sends the right hand from the chest to arm's length."]
pull the hand away:
  programs: ["right_arm reach front waist_high > right_arm move backward chest fast"]
  aliases: ["snatch your hand back", "withdrawal reflex", "jerking the arm in", "quick retraction", "recoil of the hand", "hand off, it's hot"]
  texts: ["The right hand goes out, then whips back to the chest as if it had been burnt."]
swing one arm:
  programs: ["right_arm wave back_and_forth side low straight large repeated"]
  aliases: ["arm swing", "let your arm go to and fro", "single-arm pendulum", "swinging the right arm forwards and backwards", "sagittal arm oscillation", "loose swing from the shoulder"]
  texts: ["Hanging long beside the body, the right arm rocks ahead and behind like a clock's pendulum."]
swing the left arm:
  programs: ["left_arm wave back_and_forth side low straight large repeated"]
  aliases: ["left arm swing", "left arm to and fro", "rock your left arm forward and back", "left pendulum", "swinging the left from the shoulder", "left upper limb oscillation"]
  texts: ["Only the left arm moves, sweeping loosely past the thigh in both directions many times."]
sweep the arm across:
  programs: ["right_arm reach side chest_high straight > right_arm swing inward across chest_high straight"]
  aliases: ["horizontal adduction", "swing your arm in over your chest", "inward sweep", "closing the gate with one arm", "level arc to the left", "one-arm fly"]
  texts: ["From out at the side, the straight right arm arcs level through the front and on to the left."]
sweep the arm outward:
  programs: ["right_arm reach front chest_high straight > right_arm swing outward side chest_high straight"]
  aliases: ["horizontal abduction", "open one arm out", "outward sweep", "level arc to the right", "fanning the arm from front to side", "single reverse fly"]
  texts: ["Point the right arm ahead, then let it swing open like a door until it points sideways."]
swing the arm down:
  programs: ["right_arm reach front overhead > right_arm swing down front waist_high fast"]
  aliases: ["downward chop", "bring your arm down hard", "overhead downswing", "striking downward", "vertical slash", "drop the starting flag"]
  texts: ["Raised high, the right arm cuts down through the front in one swift arc."]
swing the arm up:
  programs: ["right_arm swing forward up front head_high fast"]
  aliases: ["upswing", "fling your arm upward", "rising arc", "scooping one hand up", "fast forward arm lift", "throw a hand up"]
  texts: ["The right hand is flung from beside the thigh forward and up to face level."]
arm over the head sideways:
  programs: ["right_arm swing outward up side overhead straight large"]
  aliases: ["full abduction", "take your arm out and up to your ear", "sideways half circle", "lateral elevation all the way", "painting a rainbow with one arm", "side raise to vertical"]
  texts: ["Out through the side goes the straight right arm, past horizontal, until the biceps is beside the ear."]
lift the elbow:
  programs: ["right_arm swing outward up side chest_high bent"]
  aliases: ["elbow out", "bent-arm abduction", "one chicken wing", "raise your elbow to shoulder height", "short-lever side raise", "sticking an elbow up"]
  texts: ["Kept at a right angle, the right arm tips up sideways until the elbow is level with the shoulder."]
turn the forearm out:
  programs: ["right_arm swing outward side waist_high bent"]
  aliases: ["lateral rotation of the shoulder", "elbow in, hand out", "outward forearm swing", "opening the forearm like a gate", "rotate your bent arm away from your tummy", "external rotation at the side"]
  texts: ["The right elbow stays glued to the ribs as the level forearm pivots away from the body."]
wave the hand:
  programs: ["right_arm wave side_to_side head_high bent repeated"]
  aliases: ["give a wave", "one-handed waving", "right hand wave", "rock your raised forearm", "hand going side to side", "say bye-bye"]
  texts: ["Up by the face, the right hand tips left and right a handful of times from a bent elbow."]
wave the left hand:
  programs: ["left_arm wave side_to_side head_high bent repeated"]
  aliases: ["left wave", "waving left-handed", "greet with your left", "left forearm wag", "left hand side to side up high", "wave with the left arm"]
  texts: ["It is the left forearm that stands up beside the head and wags to and fro."]
wave the whole arm:
  programs: ["right_arm wave side_to_side overhead straight large repeated"]
  aliases: ["big wave", "overhead arm waving", "sweep your arm about above your head", "one-arm windscreen wiper", "wide wave from the shoulder", "waving to someone far off"]
  texts: ["The long right arm is held aloft and sweeps broad arcs from side to side."]
move the hand from side to side:
  programs: ["right_arm wave side_to_side front chest_high repeated"]
  aliases: ["left-right hand movement", "lateral hand oscillation", "wipe the air", "hand back and forth across the chest", "level sweeping in front", "go left, right, left, right with one hand"]
  texts: ["At chest level the right hand shuttles horizontally, reversing again and again."]
move the arm up and down:
  programs: ["right_arm wave up_down front chest_high straight repeated", "right_arm wave up_down front chest_high bent repeated"]
  aliases: ["vertical arm waving", "raise and lower one arm", "arm pumping up and down", "repeated lift and drop of the hand", "paint the fence", "one-arm bobbing"]
  texts: ["Out in front, the right hand keeps rising to the face and sinking to the waist."]
move the hand in and out:
  programs: ["right_arm wave back_and_forth front chest_high repeated", "right_arm wave back_and_forth front waist_high repeated"]
  aliases: ["push and pull", "hand forwards and backwards", "piston arm", "sawing motion", "reach and retract over and over", "near, far, near, far"]
  texts: ["The right elbow opens and closes so the hand runs away from the body and returns along one line, many times."]
shake out one hand:
  programs: ["right_arm wave front waist_high small fast repeated", "right_arm wave side low small fast repeated"]
  aliases: ["hand shake-out", "jiggle your wrist", "flicking water off the fingers", "loosen your hand", "rapid hand flutter", "shaking one arm loose"]
  texts: ["Limp at the wrist, the right hand is rattled quickly somewhere near the waist."]
bend the wrist up and down:
  programs: ["right_arm wave up_down front waist_high bent small repeated", "right_arm wave up_down front chest_high straight small repeated"]
  aliases: ["wrist flexion and extension", "flap your hand", "cock and drop the wrist", "wrist bends", "fingers up, fingers down", "hinging the hand"]
  texts: ["The right forearm is held level and still; only the hand hinges up and down."]
circle one arm:
  programs: ["right_arm circle sagittal forward side straight large repeated", "right_arm circle side chest_high straight repeated"]
  aliases: ["single arm circles", "windmill your right arm", "shoulder circumduction", "rotating the arm", "wheel one arm round forwards", "big arm loop"]
  texts: ["The straight right arm goes round and round from the shoulder like a turning sail."]
circle one arm backward:
  programs: ["right_arm circle sagittal backward side straight large repeated"]
  aliases: ["reverse single windmill", "one-arm backstroke", "wind your arm back", "backward circumduction", "right arm wheeling backwards", "up in front and down behind"]
  texts: ["Each turn takes the right hand up in front, over the top and down behind the body."]
circle the left arm:
  programs: ["left_arm circle sagittal forward side straight large repeated", "left_arm circle side chest_high straight repeated"]
  aliases: ["left arm circles", "left windmill", "rotate your left arm", "left shoulder circumduction", "wheeling the left arm", "big loops on the left"]
  texts: ["Keep the right arm down and spin the long left one in full rounds."]
move the hand clockwise:
  programs: ["right_arm circle clockwise frontal front chest_high"]
  aliases: ["clockwise loop", "go round the way a clock does", "circling to the right", "right-turning ring in the air", "hand rotation clockwise", "twelve, three, six, nine"]
  texts: ["Facing an unseen dial, the right hand passes from the top to the right and on round to the top."]
move the hand anticlockwise:
  programs: ["right_arm circle anticlockwise frontal front chest_high"]
  aliases: ["counterclockwise loop", "go round against the clock", "circling to the left", "left-turning ring in the air", "hand rotation counter-clockwise", "twelve, nine, six, three"]
  texts: ["One upright ring before the chest, right-handed, leaving the top toward the left."]
make flat circles:
  programs: ["right_arm circle horizontal front waist_high repeated"]
  aliases: ["horizontal hand circles", "stirring motion", "polish the tabletop", "level loops at the waist", "go round and round palm down", "transverse-plane circling"]
  texts: ["The right hand orbits at a constant height, as though it lay on a counter."]
circle the hand overhead:
  programs: ["right_arm circle horizontal overhead repeated"]
  aliases: ["lasso motion", "whirl your hand above your head", "helicopter arm", "overhead twirling", "loops in the air up high", "draw rings on the ceiling"]
  texts: ["High above the crown, the right hand whirls in level rings."]
crank the hand:
  programs: ["right_arm circle sagittal forward front waist_high bent repeated"]
  aliases: ["winding motion", "turn a handle", "forward forearm circles", "one-hand pedalling", "reel it in", "rolling one fist forwards"]
  texts: ["With the elbow bent, the right fist goes over and away, under and back, time after time."]
roll the wrist:
  programs: ["right_arm circle front chest_high bent small repeated"]
  aliases: ["wrist circles", "circumduct the hand", "make little rings with your fist", "wrist mobility", "circling one hand at the joint", "loosening the wrist"]
  texts: ["Forearm raised and quiet, the right hand describes tiny loops about the wrist."]
trace a shape with corners:
  programs: ["right_arm trace cornered frontal front chest_high"]
  aliases: ["draw a polygon", "outline a diamond", "straight lines and sharp turns", "angular air drawing", "go round the edges of a frame", "box path with one hand"]
  texts: ["The right index finger runs straight, stops, changes direction and runs again until the outline closes."]
zigzag the hand:
  programs: ["right_arm trace zigzag frontal front chest_high"]
  aliases: ["jagged line", "draw sharp teeth in the air", "switchback stroke", "zig and zag", "scribbling a sawtooth", "hand in a lightning path"]
  texts: ["Slanting one way and then the other, the right hand works along a spiky line in front."]
make two crossing strokes:
  programs: ["right_arm trace crossing frontal front chest_high"]
  aliases: ["mark an X", "criss-cross with one hand", "diagonal, then the other diagonal", "saltire in the air", "crossing something off", "times sign"]
  texts: ["Cut down one diagonal with the right hand, go back up, and cut down the other."]
weave the hand in an eight:
  programs: ["right_arm trace figure_eight frontal front chest_high repeated"]
  aliases: ["lazy eights", "figure-eight arm movement", "loop left and loop right", "tracing infinity", "draw a bow tie over and over", "double loops with one hand"]
  texts: ["Without pause the right hand flows through a pair of loops that cross before the chest."]
tap the table:
  programs: ["right_arm tap front waist_high small repeated", "body sit; right_arm tap front waist_high small repeated"]
  aliases: ["hand tapping", "pat the surface in front of you", "beat time with one hand", "drumming on a desk", "finger taps", "tap, tap, tap"]
  texts: ["Light repeated contacts of the right hand on something flat at waist height."]
pat the head:
  programs: ["right_arm tap head_top repeated"]
  aliases: ["head tapping", "tap your crown", "patting one's hair", "pats on top of the skull", "bounce your palm on your head", "scalp taps"]
  texts: ["Elbow high, the right palm drops gently on the top of the head several times."]
tap the chest:
  programs: ["right_arm tap chest repeated"]
  aliases: ["chest patting", "thump your breastbone", "sternum taps", "beating over the heart", "pat your front", "knock on your ribs"]
  texts: ["The right hand bumps the breastbone a few times, lifting only slightly in between."]
tap the other shoulder:
  programs: ["right_arm tap other_shoulder repeated"]
  aliases: ["opposite shoulder taps", "pat yourself on the shoulder", "cross-body patting", "tapping the left shoulder", "dust your far shoulder", "self pat"]
  texts: ["With the right arm across the chest, the fingers beat lightly on the left shoulder."]
pat the thigh:
  programs: ["right_arm tap thigh repeated"]
  aliases: ["leg slapping", "tap the side of your leg", "thigh taps", "patting a trouser pocket", "smack your lap with one hand", "call the dog to heel"]
  texts: ["Down at the side, the right palm slaps the upper leg again and again."]
rub the tummy:
  programs: ["right_arm circle belly small repeated"]
  aliases: ["belly rub", "circle your palm on your stomach", "abdominal massage", "rubbing round the navel", "yum-yum sign", "stroke your middle in rings"]
  texts: ["Flat against the abdomen, the right hand slides round in modest circles."]
rub the other arm:
  programs: ["right_arm wave up_down other_arm repeated"]
  aliases: ["arm rubbing", "stroke your left forearm", "run a hand up and down your sleeve", "chafing the opposite arm", "upper arm massage", "brush along the other arm"]
  texts: ["The right palm travels up and down the length of the left arm, staying in contact."]
turn the palm up and down:
  programs: ["right_arm twist front waist_high bent repeated"]
  aliases: ["pronation and supination", "flip your hand over and back", "forearm rotation", "wrist twisting", "doorknob motion", "rolling the forearm"]
  texts: ["Elbow tucked in at ninety degrees, the right hand shows its palm, then its back, over and over."]
twist the outstretched arm:
  programs: ["right_arm twist front chest_high straight repeated", "right_arm twist side chest_high straight repeated"]
  aliases: ["thumb up, thumb down", "straight-arm rotation", "screw your arm in and out", "long-axis arm twist", "turning the extended hand over", "corkscrew arm"]
  texts: ["Held out at shoulder level, the straight right arm rolls one way and the other about its own length."]
open and close the hand:
  programs: ["right_arm fiddle front chest_high repeated", "right_arm fiddle front waist_high repeated"]
  aliases: ["make a fist and release", "grip and let go", "finger flexion and extension", "clenching and unclenching", "hand squeezes", "thumb to each fingertip"]
  texts: ["The right forearm is lifted in front and barely stirs while the fingers curl and spread."]
bend the elbow:
  programs: ["right_arm curl", "right_arm curl repeated"]
  aliases: ["elbow flexion", "curl your right arm", "forearm up and down", "bending and straightening one arm", "single arm curl", "flex and extend at the elbow"]
  texts: ["The upper arm hangs still as the right forearm swings up to the shoulder and opens again."]
bend the left elbow:
  programs: ["left_arm curl", "left_arm curl repeated"]
  aliases: ["left elbow flexion", "curl with your left", "left forearm lift", "folding and unfolding the left arm", "left biceps curl", "flex the left arm"]
  texts: ["Fold your left arm at the elbow, hand toward the shoulder, and let it out."]
straighten the elbow overhead:
  programs: ["right_arm curl overhead repeated"]
  aliases: ["overhead elbow extension", "one-arm triceps extension", "drop your hand behind your head and lift it", "elbow high, forearm up and down", "bending a raised arm", "single French press"]
  texts: ["With the right elbow pointing at the ceiling, the hand sinks behind the head and rises again."]
raise both arms:
  programs: ["arms reach overhead straight", "arms swing forward up overhead straight"]
  aliases: ["arms up", "reach for the sky", "bilateral arm elevation", "both hands in the air", "lifting the two arms overhead", "stretch up tall"]
  texts: ["Together the two arms leave the sides and finish vertical, framing the head."]
lift both arms in front:
  programs: ["arms swing forward up front chest_high straight"]
  aliases: ["arms forward", "double front raise", "bilateral shoulder flexion to ninety", "bring your arms up to horizontal ahead", "frontal lift of the arms", "levelling both arms before the chest"]
  texts: ["Parallel and straight, the arms rise ahead of the body and stop at shoulder level."]
lift both arms sideways:
  programs: ["arms swing outward up side chest_high straight"]
  aliases: ["arms out to the sides", "spread your wings", "bilateral abduction", "lateral lift of the arms", "going into a T", "arms sideways raise"]
  texts: ["Each hand arcs away from its thigh until the body makes a letter T."]
sweep both arms out and up:
  programs: ["arms swing outward up side overhead straight large slow"]
  aliases: ["big breath arms", "full bilateral abduction", "take your arms wide and overhead", "sunrise arms", "raising the arms through the sides", "hands meet above by way of the sides"]
  texts: ["Breathe in and float the long arms up through the sides until the hands nearly meet on top."]
lower both arms:
  programs: ["arms reach overhead straight > arms swing down low straight", "arms move down front waist_high"]
  aliases: ["arms down", "bring your hands back to your sides", "bilateral lowering", "letting the raised arms sink", "both hands from high to low", "and down they come"]
  texts: ["From up high the two hands descend together and end near the hips."]
take both arms back:
  programs: ["arms swing backward behind low straight"]
  aliases: ["arms behind you", "bilateral shoulder extension", "rear arm raise", "pressing the straight arms backwards", "ski jumper arms", "lift your hands to the rear"]
  texts: ["The chest opens as both long arms move rearward past the hips."]
reach forward with both hands:
  programs: ["arms reach front chest_high straight", "arms reach front waist_high; trunk lean forward small"]
  aliases: ["two-handed reach", "stretch both hands out to me", "bimanual reaching", "extending the arms ahead", "put both hands out", "double forward reach"]
  texts: ["Both elbows open and the hands go out ahead, as though to take a parcel."]
hold both arms in front:
  programs: ["arms hold front chest_high straight"]
  aliases: ["sleepwalker pose", "keep your arms stretched ahead", "outstretched arms test", "static double front hold", "zombie arms", "both hands out and steady"]
  texts: ["The arms stay level and parallel before the chest, with no movement beyond a faint tremble."]
hold both arms out wide:
  programs: ["arms hold side chest_high straight"]
  aliases: ["stay in a T", "aeroplane position", "sustained bilateral abduction", "keep your arms level at the sides", "wingspan pose", "standing like a cross"]
  texts: ["Fingertip to fingertip the arms make one horizontal line and remain that way."]
hold both arms overhead:
  programs: ["arms hold overhead straight"]
  aliases: ["keep your hands up high", "static overhead position", "arms by the ears", "pencil shape", "staying stretched upward", "sustained double elevation"]
  texts: ["For a count of ten, leave both straight arms pointing at the ceiling."]
hold the forearms level:
  programs: ["arms hold front waist_high bent"]
  aliases: ["elbows at right angles", "tray position", "keep both palms out at your waist", "robot arms", "forearms forward and still", "carrying posture"]
  texts: ["Elbows rest by the ribs and both forearms stick out ahead, unmoving."]
put both hands on the head:
  programs: ["arms reach head_top bent > arms hold head_top bent"]
  aliases: ["hands on heads", "touch your head with both hands", "palms to the crown", "lacing the fingers over the scalp", "bilateral hand-to-head", "elbows wide, hands on top"]
  texts: ["The two hands go up, land on the skull and stay, elbows flaring."]
cover the face:
  programs: ["arms reach face bent > arms hold face bent"]
  aliases: ["hands over eyes", "hide your face", "both palms to the cheeks", "no peeking", "burying the face in the hands", "two-hand face touch"]
  texts: ["Both palms come up and stay over the eyes like shutters."]
cover the ears:
  programs: ["arms reach ear bent > arms hold ear bent"]
  aliases: ["hands over ears", "touch both ears", "block out the noise", "earmuff hands", "palms on the sides of the head", "plugging one's ears"]
  texts: ["Each hand rises to its own ear and presses there."]
hands on shoulders:
  programs: ["arms reach own_shoulder bent"]
  aliases: ["touch your shoulders", "fingertips to both shoulders", "arms bend position", "double shoulder touch", "folding both arms up", "each hand to its own shoulder"]
  texts: ["Both elbows close fully, putting the fingers on top of the shoulders."]
cross the hands to the shoulders:
  programs: ["arms reach other_shoulder bent > arms hold other_shoulder bent"]
  aliases: ["give yourself a hug", "hands on opposite shoulders", "mummy arms", "wrists crossed on the chest", "wrapping the arms round oneself", "self-embrace"]
  texts: ["The forearms overlap on the chest and each hand holds the far shoulder."]
put the hands on the waist:
  programs: ["arms reach hip bent > arms hold hip bent"]
  aliases: ["hips firm", "touch your hips", "going akimbo", "both fists to the belt", "hands on the iliac crests", "hold your sides"]
  texts: ["Set one hand on each side of the pelvis and let the elbows stick out."]
clasp the hands behind:
  programs: ["arms reach lower_back joined > arms hold lower_back joined"]
  aliases: ["both hands behind your back", "link your fingers at your tailbone", "rear hand clasp", "hiding both hands", "hold your wrist behind you", "arms tucked at the back"]
  texts: ["Round the hips go both hands, to meet and stay at the base of the spine."]
hands on knees:
  programs: ["trunk lean forward; arms reach knee", "body sit; arms hold knee"]
  aliases: ["touch your knees", "palms down to the kneecaps", "two-hand knee touch", "propping on the knees", "slide both hands down your thighs", "hold your knees"]
  texts: ["Tipped forward at the hips, the person plants a palm on each knee."]
bring the hands together:
  programs: ["arms move inward front chest_high > arms hold other_hand front chest_high", "arms reach chest joined"]
  aliases: ["join your palms", "hands to midline", "clasping in front", "let your hands meet", "palm to palm", "interlock your fingers"]
  texts: ["The hands approach from either side and end up touching before the breastbone."]
move the hands apart:
  programs: ["arms move outward front chest_high"]
  aliases: ["separate your hands", "hands away from the midline", "widening the gap between the palms", "pull apart", "show me how big", "two-hand spread"]
  texts: ["Starting close together at chest level, the palms slide off in opposite directions."]
open the arms:
  programs: ["arms reach front chest_high straight > arms swing outward side chest_high straight", "arms swing outward side chest_high"]
  aliases: ["arms wide", "chest opener", "bilateral horizontal abduction", "fling your arms apart", "spreading the arms from front to side", "open up like a book"]
  texts: ["At shoulder height the arms swing from straight ahead to wide apart."]
close the arms:
  programs: ["arms reach side chest_high straight > arms swing inward front chest_high straight"]
  aliases: ["bring your arms in to the front", "standing chest fly", "bilateral horizontal adduction", "shutting the arms like a book", "from wide to together", "T to front"]
  texts: ["Wide at first, the two long arms arc level toward each other until the palms almost touch."]
push with both hands:
  programs: ["arms move forward chest_high"]
  aliases: ["two-hand push", "press both palms away", "standing chest press", "shoving the air", "bilateral forward press", "push the wall"]
  texts: ["From the chest both hands drive ahead side by side as the elbows straighten."]
pull with both hands:
  programs: ["arms reach front chest_high straight > arms move backward chest_high bent"]
  aliases: ["two-hand pull", "draw both elbows back", "standing row", "hauling toward the chest", "bilateral arm retraction", "reach out and bring it all in"]
  texts: ["The arms go out long, then bend together and bring the fists to the ribs."]
press both hands upward:
  programs: ["arms reach own_shoulder bent > arms move up overhead repeated"]
  aliases: ["push the ceiling", "double overhead press", "raise the roof", "hands from shoulders to sky", "pressing up with two arms", "bend and stretch upwards"]
  texts: ["Both hands start by the shoulders and are pushed straight overhead several times."]
pull both hands down:
  programs: ["arms reach overhead straight > arms move down side chest_high bent"]
  aliases: ["double pulldown", "elbows down to your ribs", "Y to W", "dragging a bar down from overhead", "two-arm downward pull", "reach high and squeeze down"]
  texts: ["After a stretch overhead, the elbows bend and sink until the hands are beside the shoulders."]
swing both arms:
  programs: ["arms wave back_and_forth side low straight large repeated", "arms wave back_and_forth side low straight alternating repeated"]
  aliases: ["arm swings", "let your arms go forwards and back", "double pendulum", "swinging the arms loosely", "to-and-fro arms", "bilateral sagittal swing"]
  texts: ["Loose and long, the arms sweep ahead of the hips and behind them in a steady rhythm."]
swing the arms in opposition:
  programs: ["arms wave back_and_forth side low straight alternating repeated", "arms wave back_and_forth side waist_high bent alternating repeated"]
  aliases: ["marching arms", "one forward, one back", "reciprocal arm swing", "pump your arms", "walking arms with the feet still", "alternate arm swinging"]
  texts: ["As the right hand comes forward the left goes back, and they keep trading places."]
raise the arms in turn:
  programs: ["arms reach overhead straight alternating repeated", "arms wave up_down front straight alternating large repeated"]
  aliases: ["alternate arm raises", "one up, one down", "picking apples", "reciprocal overhead reaching", "right hand high, then left", "seesaw arms"]
  texts: ["One arm stretches above the head while the other comes down, then they swap, and so on."]
wave both arms:
  programs: ["arms wave side_to_side overhead repeated", "arms wave side_to_side head_high bent repeated"]
  aliases: ["double wave", "wave with two hands", "hands swaying in the air", "bimanual waving", "sway like a tree", "both hands side to side up high"]
  texts: ["With both hands lifted high, the person rocks them left and right repeatedly."]
flap the arms:
  programs: ["arms wave up_down side straight large repeated", "arms wave up_down side chest_high bent repeated"]
  aliases: ["wing beats", "arms up and down at the sides", "repeated abduction and adduction", "be a bird", "flapping", "lift and lower your arms sideways"]
  texts: ["Out at the sides the two arms beat up and down in unison."]
scissor the arms:
  programs: ["arms wave side_to_side front chest_high straight repeated"]
  aliases: ["arm crossovers", "cross and uncross your arms", "horizontal scissors", "open and shut in front", "criss-crossing at the chest", "over and under arms"]
  texts: ["Straight at shoulder level, the arms pass over each other in front and part, again and again."]
shake out both hands:
  programs: ["arms wave front waist_high small fast repeated", "arms wave side low small fast repeated"]
  aliases: ["shake your arms loose", "floppy wrists", "jiggling the hands", "shake it out", "flicking both hands dry", "bilateral hand flutter"]
  texts: ["Both slack hands quiver rapidly at about hip level to get rid of tension."]
circle both arms:
  programs: ["arms circle sagittal forward straight large repeated", "arms circle side chest_high straight repeated"]
  aliases: ["double windmill", "swing your arms round", "big arm circles", "bilateral circumduction", "rotating both arms forwards", "butterfly stroke on land"]
  texts: ["The two long arms wheel together through full turns at the shoulders."]
circle both arms backward:
  programs: ["arms circle sagittal backward straight large repeated"]
  aliases: ["reverse arm circles", "now the other way with your arms", "backward double windmill", "wheeling the arms to the rear", "two-arm backstroke", "bilateral backward circumduction"]
  texts: ["Lift both arms in front, carry them over and down behind you, and keep going round."]
make small arm circles:
  programs: ["arms circle side chest_high straight small fast repeated"]
  aliases: ["tiny circles in a T", "draw coins with your fingertips", "little shoulder circles with arms out", "propeller arms", "mini arm rotations", "tight loops at the sides"]
  texts: ["The arms stay out wide and level while the hands spin in saucer-sized rings."]
circle the elbows:
  programs: ["arms circle own_shoulder bent repeated"]
  aliases: ["elbow circles", "hands on shoulders and rotate", "chicken wing rolls", "draw rings with your elbows", "bent-arm shoulder circling", "short-lever circumduction"]
  texts: ["Fingertips remain on the shoulders as both elbow points go round."]
clap once:
  programs: ["arms tap other_hand front chest_high"]
  aliases: ["single clap", "strike your palms together", "one handclap", "smacking the hands once", "give me a clap", "hands meet with a bang"]
  texts: ["The hands come up before the chest and hit each other just one time."]
rub the palms:
  programs: ["arms wave back_and_forth other_hand front chest_high small fast repeated"]
  aliases: ["hand rubbing", "warm up your hands", "palm friction", "sliding the hands against each other", "chafe your palms", "roll a stick between the hands"]
  texts: ["Pressed together in front, the palms scrub briskly past one another."]
pat both thighs:
  programs: ["arms tap thigh repeated", "body sit; arms tap thigh repeated"]
  aliases: ["lap slaps", "drum on your legs", "two-hand thigh tapping", "patsching", "beat time on your lap", "slapping the upper legs"]
  texts: ["Both palms fall on the fronts of the thighs in a regular beat."]
turn both hands over:
  programs: ["arms twist front waist_high bent repeated"]
  aliases: ["palms up, palms down", "bilateral forearm rotation", "flipping both hands", "pronate and supinate both sides", "show me fronts and backs", "twist your wrists"]
  texts: ["The two level forearms roll outward and inward together with the elbows at the ribs."]
wiggle the fingers:
  programs: ["arms fiddle front chest_high", "arms fiddle front waist_high"]
  aliases: ["finger wiggling", "twinkle your fingers", "digit movements of both hands", "air piano", "open and shut both fists", "twiddling"]
  texts: ["Both hands hover in front and only the fingers are busy."]
bend both elbows:
  programs: ["arms curl repeated", "arms curl"]
  aliases: ["bilateral elbow flexion", "curl both arms", "forearms up together", "bend and straighten your arms", "double curls", "folding and opening the two arms"]
  texts: ["Both forearms hinge up toward the shoulders and back down while the upper arms hang."]
bend the elbows in turn:
  programs: ["arms curl alternating repeated"]
  aliases: ["alternating curls", "left forearm up, then right", "reciprocal elbow flexion", "curl one arm at a time", "seesaw forearms", "swapping arm bends"]
  texts: ["While one elbow closes the other opens, in an even left-right pattern."]
let the arms hang:
  programs: ["arms rest"]
  aliases: ["arms by your sides", "relax your arms", "neutral arm position", "dangling hands", "upper limbs at rest", "leave your hands down"]
  texts: ["Neither arm does anything; both hang slack next to the thighs."]
lift the right knee:
  programs: ["right_leg lift"]
  aliases: ["right knee up", "hip flexion with a bent knee", "pick up your right foot", "single knee raise", "bringing one thigh to horizontal", "knee toward the chest"]
  texts: ["Weight goes onto the left foot and the right thigh rises in front with the shin dangling."]
lift the left knee:
  programs: ["left_leg lift"]
  aliases: ["left knee up", "left hip flexion", "pick up your left foot", "left knee raise", "drawing the left thigh up", "left knee to waist height"]
  texts: ["Stand on your right leg and bring the bent left one up before you."]
lift the knees in turn:
  programs: ["legs lift alternating repeated"]
  aliases: ["alternate knee raises", "knees up, left, right", "standing march", "reciprocal hip flexion", "picking the feet up one after another", "mark time"]
  texts: ["First one thigh comes up to level and then the other, with no travel."]
knee to opposite elbow:
  programs: ["legs lift alternating repeated; trunk twist repeated; arms hold head_top bent", "legs lift alternating repeated; arms reach knee alternating repeated"]
  aliases: ["cross crawl", "touch each knee with the other hand", "standing cross crunch", "diagonal knee lifts", "contralateral knee taps", "twist to meet your knee"]
  texts: ["Each time a knee rises, the arm of the other side comes over to meet it."]
stand on the left leg:
  programs: ["right_leg lift slow; body stand unsteady", "right_leg bend; body stand unsteady"]
  aliases: ["left single-leg stance", "balance on your left foot", "right foot off the floor and hold", "flamingo on the left", "one-legged standing, left side", "left unipedal balance"]
  texts: ["The right foot is kept in the air while the left ankle makes small corrections."]
stand on the right leg:
  programs: ["left_leg lift slow; body stand unsteady", "left_leg bend; body stand unsteady"]
  aliases: ["right single-leg stance", "balance on your right foot", "left foot off the floor and hold", "stork stand on the right", "one-legged standing, right side", "right unipedal balance"]
  texts: ["With the left knee bent and its foot clear of the ground, the person wobbles slightly on the right."]
kick forward:
  programs: ["right_leg kick forward fast"]
  aliases: ["right leg kick", "boot it", "flick your foot out ahead", "kicking to the front", "forward leg strike", "give a kick"]
  texts: ["The right foot shoots out ahead as the knee snaps straight."]
kick with the left leg:
  programs: ["left_leg kick forward fast"]
  aliases: ["left kick", "left-footed boot", "snap your left foot forward", "kicking left-legged", "left front leg strike", "lash out with the left foot"]
  texts: ["Balanced on the right, he whips the left lower leg forward."]
kick to the side:
  programs: ["right_leg kick outward fast; trunk lean left small"]
  aliases: ["lateral kick", "flick your leg out sideways", "right foot strikes to the right", "kicking outwards", "fast hip abduction", "sideways leg thrust"]
  texts: ["The right leg darts out laterally and the trunk tips a little the other way."]
kick backward:
  programs: ["right_leg kick backward fast; trunk lean forward"]
  aliases: ["back kick", "drive your heel behind you", "mule kick", "kicking to the rear", "rearward leg thrust", "shut the door with your foot"]
  texts: ["Leaning forward, the person shoves the right heel sharply out behind."]
kick the legs in turn:
  programs: ["legs kick forward alternating repeated"]
  aliases: ["alternating kicks", "kick left, kick right", "can-can legs", "flicking each foot forward", "toy soldier kicks", "one kick after another, changing legs"]
  texts: ["Right foot, left foot: each flies out in front and comes back to take the weight."]
raise the leg in front:
  programs: ["right_leg raise forward straight"]
  aliases: ["standing straight leg raise", "hold your leg out ahead", "leg up forwards", "hip flexion with the knee locked", "lifting a long leg", "front leg lift"]
  texts: ["Without bending at the knee, the right leg lifts forward and pauses in the air."]
raise the leg sideways:
  programs: ["right_leg raise outward straight"]
  aliases: ["standing hip abduction", "right leg out to the side", "lateral leg lift", "take your foot away from the other", "side leg raise", "opening one leg like a compass"]
  texts: ["Toes facing ahead, the straight right leg floats out to the side while the trunk stays tall."]
raise the left leg sideways:
  programs: ["left_leg raise outward straight"]
  aliases: ["left hip abduction", "left leg out", "left lateral leg lift", "lift your left foot to the side", "abducting the left leg", "side raise on the left leg"]
  texts: ["The long left leg tilts away from the midline and hovers off the floor."]
raise the leg behind:
  programs: ["right_leg raise backward straight; trunk lean forward small"]
  aliases: ["standing hip extension", "leg back", "rear leg lift", "take your straight leg behind you", "low arabesque", "extending the thigh backwards"]
  texts: ["Squeeze the right buttock and carry the whole leg rearward, knee long."]
straighten the knee while seated:
  programs: ["body sit; right_leg raise forward straight", "body sit; right_leg kick forward slow repeated"]
  aliases: ["seated knee extension", "long arc quad", "stick one leg out from the chair", "sitting leg lift", "bring your shin up level", "extending the lower leg on a seat"]
  texts: ["The thigh stays on the chair as the right foot swings up until the leg is horizontal."]
lift one leg while lying:
  programs: ["body lie supine; right_leg raise up straight"]
  aliases: ["supine straight leg raise", "on your back, one leg up", "lying single leg lift", "foot toward the ceiling from the mat", "raising a leg off the bed", "active leg raise on the couch"]
  texts: ["Flat on the back, the patient lifts the straight right leg clear of the bed."]
lift both legs while lying:
  programs: ["body lie supine; legs raise up straight joined"]
  aliases: ["double leg raise", "both feet off the mat", "supine legs up", "on your back, lift your legs together", "raising two straight legs", "legs to vertical"]
  texts: ["The back stays on the floor and the legs go up as one piece."]
step forward:
  programs: ["right_leg step forward"]
  aliases: ["one pace ahead", "put your right foot in front", "forward step", "taking a single stride", "come one step closer", "anterior stepping"]
  texts: ["The right foot is placed one pace ahead and the weight follows it."]
step back:
  programs: ["right_leg step backward"]
  aliases: ["one pace to the rear", "put a foot behind you", "backward step", "backing off a step", "posterior stepping", "give me some room"]
  texts: ["Toes first, the right foot finds the floor behind and the body shifts onto it."]
step to the right:
  programs: ["right_leg step right"]
  aliases: ["right sidestep", "move over one to your right", "lateral step right", "right foot out", "stepping aside rightwards", "scoot right"]
  texts: ["A single sideways pace led by the right foot, still facing front."]
step to the left:
  programs: ["left_leg step left"]
  aliases: ["left sidestep", "shift one pace to your left", "lateral step left", "left foot out", "stepping aside leftwards", "budge left"]
  texts: ["The left foot moves out and the body slides after it without turning."]
step from side to side:
  programs: ["legs step outward alternating repeated"]
  aliases: ["step touch", "right together, left together", "lateral stepping back and forth", "side taps", "two-step on the spot", "out to each side in turn"]
  texts: ["One pace to the right, one to the left, the trailing foot closing each time."]
lunge forward:
  programs: ["right_leg lunge forward"]
  aliases: ["front lunge", "big step and sink", "right leg lunge", "dropping into a long stride", "stride out and bend your knee", "anterior lunge"]
  texts: ["The right foot lands far ahead and the hips drop between the two feet."]
lunge on the left leg:
  programs: ["left_leg lunge forward"]
  aliases: ["left lunge", "left foot forward and sink", "lunging with the left in front", "long left stride with a dip", "left-leading split stance drop", "bend deep over your left knee"]
  texts: ["Stride out on the left and lower yourself until that thigh is nearly level."]
lunge backward:
  programs: ["right_leg lunge backward"]
  aliases: ["reverse lunge", "step back and drop the knee", "rear lunge", "sinking onto a leg placed behind", "posterior lunge", "long pace behind and down"]
  texts: ["The right leg reaches well behind and its knee dips toward the floor."]
lunge sideways:
  programs: ["right_leg lunge outward", "legs lunge outward alternating repeated"]
  aliases: ["side lunge", "lateral lunge", "step wide and bend one knee", "sitting into one hip", "sideways split squat", "sink over to the side"]
  texts: ["After a wide step, one knee bends deeply while the other leg stays long."]
bend the knee:
  programs: ["right_leg curl"]
  aliases: ["heel to bottom", "standing knee flexion", "hamstring curl", "fold your right leg behind", "lifting the heel toward the butt", "foot up at the back"]
  texts: ["Thighs stay side by side as the right heel swings up toward the seat."]
bend the left knee:
  programs: ["left_leg curl"]
  aliases: ["left heel up behind", "left knee flexion", "left hamstring curl", "bring your left foot to your backside", "folding the left leg", "left shin back and up"]
  texts: ["Standing tall, she folds the left lower leg up behind her."]
heels up in turn:
  programs: ["legs curl alternating repeated"]
  aliases: ["alternate leg curls", "kick your bottom, left and right", "reciprocal knee flexion", "heels to seat one at a time", "standing butt kickers", "folding each leg behind"]
  texts: ["One heel and then the other rises to the buttock in an easy rhythm."]
tap the foot:
  programs: ["right_leg tap small repeated", "body sit; right_leg tap small repeated"]
  aliases: ["toe tapping", "keep the beat with your foot", "ankle pumps", "forefoot up and down", "repeated dorsiflexion", "patting the floor with a shoe"]
  texts: ["Heel down, the front of the right foot lifts and drops over and over."]
stamp the feet:
  programs: ["legs tap alternating large repeated"]
  aliases: ["stomp, stomp", "foot stamping", "bang each foot on the floor", "tramping on the spot", "heavy steps in place", "knock the snow off your boots"]
  texts: ["Each sole in turn is picked up and brought down hard."]
swing the leg:
  programs: ["right_leg swing back_and_forth repeated"]
  aliases: ["leg swings", "let your leg go forwards and backwards", "hip pendulum", "front-to-back leg swinging", "sagittal leg oscillation", "rock one leg to and fro"]
  texts: ["Hanging free from the hip, the right leg sweeps ahead and behind repeatedly."]
swing the leg sideways:
  programs: ["right_leg swing side_to_side repeated"]
  aliases: ["lateral leg swings", "leg out and across", "abduction and adduction swings", "sweep your foot left and right", "side-to-side hip pendulum", "wagging one leg"]
  texts: ["The right foot passes in front of the standing leg and out wide, back and forth."]
circle the leg:
  programs: ["right_leg circle repeated"]
  aliases: ["leg circles", "hip circumduction", "draw a ring with your foot", "rotating one leg from the hip", "take your knee round", "stir the air with a leg"]
  texts: ["Lifted off the floor, the right leg travels round in broad loops."]
roll the ankle:
  programs: ["right_leg circle small repeated", "body sit; right_leg circle small repeated"]
  aliases: ["ankle circles", "rotate your foot", "foot circumduction", "twirling the toes", "ankle mobility", "small rings with one foot"]
  texts: ["Just clear of the ground, the right foot turns in little circles."]
slide the heel in and out:
  programs: ["body lie supine; right_leg press slow repeated"]
  aliases: ["heel slides", "bend and straighten your leg on the bed", "supine hip and knee flexion", "drawing one knee up and pushing it away", "lying single leg press", "foot to bottom and back along the mat"]
  texts: ["On the back, the right heel is dragged toward the seat and pushed away again."]
push both legs out:
  programs: ["body sit on_floor; legs press repeated", "body lie supine; legs press repeated"]
  aliases: ["knees in, legs out", "double leg press", "tuck and extend", "shove both feet away", "bilateral leg extension from a tuck", "drawing up and stretching the legs"]
  texts: ["Down on the mat, both knees fold toward the chest and then drive out straight, several times."]
lie with the knees bent:
  programs: ["body lie supine; legs bend"]
  aliases: ["crook lying", "hook-lying position", "on your back, feet flat", "semi-supine", "resting with both knees up", "knees to the ceiling, soles down"]
  texts: ["Face up and still, with the soles on the floor and the knees peaked."]
cross the legs:
  programs: ["body sit; right_leg cross", "right_leg cross"]
  aliases: ["one leg over the other", "leg crossing", "put your right knee over your left", "ankles crossed", "hooking a leg across", "right leg over"]
  texts: ["The right leg lifts, passes over the left and settles there."]
feet apart:
  programs: ["legs spread"]
  aliases: ["wide stance", "open your legs", "straddle stand", "standing astride", "broad base of support", "plant your feet wider than your shoulders"]
  texts: ["The legs are set well apart, making an upside-down V."]
feet together:
  programs: ["body stand; legs rest joined; arms rest"]
  aliases: ["close your legs", "narrow stance", "heels touching", "standing at attention", "legs straight and shut", "ankles side by side"]
  texts: ["Upright and quiet, with straight legs and no gap between the shoes."]
bend forward:
  programs: ["trunk bend forward"]
  aliases: ["bend over", "trunk flexion", "fold at the waist", "stooping", "hip hinge", "take your chest toward the floor"]
  texts: ["The legs stay fairly straight while the upper body tips down to about horizontal."]
bend right down to the floor:
  programs: ["trunk bend forward large; arms reach floor straight"]
  aliases: ["touch the ground with both hands", "full forward fold", "fingertips to floor", "hang down from your hips", "roll all the way down", "doubling over to the toes"]
  texts: ["Head and arms sink past the knees until the fingers brush the ground."]
bend backward:
  programs: ["trunk bend backward; arms hold lower_back", "trunk lean backward"]
  aliases: ["arch your back", "trunk extension", "standing backbend", "leaning back from the waist", "chest to the ceiling", "lumbar extension in standing"]
  texts: ["The hips ease forward and the spine curves rearward, often with the hands supporting it."]
bend to the right:
  programs: ["trunk bend right"]
  aliases: ["right side bend", "right lateral flexion of the trunk", "tip over to your right", "right shoulder toward the hip", "curving the spine rightwards", "teapot to the right"]
  texts: ["Without turning, the torso arcs down on the right and the left ribs open."]
bend to the left:
  programs: ["trunk bend left"]
  aliases: ["left side bend", "left lateral flexion of the trunk", "drop sideways to your left", "left shoulder toward the hip", "curving the spine leftwards", "waist bend left"]
  texts: ["As if between two panes of glass, the upper body curves over to the left."]
reach over the head and bend:
  programs: ["right_arm reach overhead; trunk bend left", "left_arm reach overhead; trunk bend right"]
  aliases: ["overhead side stretch", "arm up and over", "banana shape", "lateral flexion with a raised arm", "stretching the flank", "standing crescent"]
  texts: ["One arm goes up by the ear and leads the trunk over toward the opposite side."]
lean forward:
  programs: ["trunk lean forward"]
  aliases: ["tip forwards a bit", "forward trunk inclination", "leaning in", "nose over toes", "slight stoop", "bring your shoulders ahead of your hips"]
  texts: ["The straight back inclines modestly toward the front."]
lean back:
  programs: ["trunk lean backward", "body sit; trunk lean backward"]
  aliases: ["tip backwards a bit", "backward trunk inclination", "leaning away", "shoulders behind the hips", "rear tilt of the torso", "ease your upper body back"]
  texts: ["The chest withdraws a short way rearward while the legs stay where they are."]
lean right:
  programs: ["trunk lean right"]
  aliases: ["tilt your body to the right", "rightward trunk shift", "listing to the right", "weight over the right side", "slight right inclination", "peek round to the right"]
  texts: ["The shoulders drift off centre to the right, tilting the torso slightly."]
lean left:
  programs: ["trunk lean left"]
  aliases: ["tilt your body to the left", "leftward trunk shift", "listing to the left", "weight over the left side", "slight left inclination", "angle yourself leftwards"]
  texts: ["Let your upper body slant a little to the left, feet unmoved."]
twist to the right:
  programs: ["trunk twist right"]
  aliases: ["right trunk rotation", "turn your shoulders right", "chest round to the right", "rotating the torso rightwards", "wind your waist to the right", "right spinal twist"]
  texts: ["Hips face ahead as the ribcage rotates to face the right."]
twist to the left:
  programs: ["trunk twist left"]
  aliases: ["left trunk rotation", "turn your upper body left", "chest round to the left", "rotating the torso leftwards", "swivel left from the waist", "left spinal twist"]
  texts: ["The right shoulder comes forward and the left goes back, with the feet fixed."]
twist from side to side:
  programs: ["trunk twist repeated", "trunk twist repeated; arms hold hip bent", "trunk twist repeated; arms wave side_to_side waist_high repeated"]
  aliases: ["waist twists", "turn your top half left and right", "alternating trunk rotation", "washing machine", "torso swivels", "wringing the spine both ways"]
  texts: ["Round to one side and round to the other goes the chest, over planted feet."]
sway from side to side:
  programs: ["trunk sway side_to_side repeated"]
  aliases: ["lateral swaying", "rock left and right", "side-to-side weight shifts", "mediolateral sway", "metronome body", "tilt one way, then the other"]
  texts: ["Like a mast in a swell, the torso tips left and right continuously."]
rock forward and back:
  programs: ["trunk sway back_and_forth repeated", "body sit; trunk sway back_and_forth repeated"]
  aliases: ["body rocking", "sway to and fro", "anteroposterior sway", "lean in, lean out", "rocking chair motion", "shift between toes and heels"]
  texts: ["The upper body keeps tipping ahead and returning behind the vertical."]
circle the hips:
  programs: ["trunk circle repeated; arms hold hip bent", "trunk circle repeated"]
  aliases: ["hip circles", "roll your pelvis round", "waist rotations", "gyrating", "stir with your hips", "pelvic circumduction"]
  texts: ["The pelvis travels front, side, back and side while the head stays roughly in place."]
lift the shoulders:
  programs: ["trunk shrug", "trunk shrug repeated"]
  aliases: ["shoulders to ears", "scapular elevation", "hunch up and drop", "shoulder shrugs", "hitching the shoulders", "shoulders up, shoulders down"]
  texts: ["With the arms dangling, both shoulders hike upward and release."]
roll the shoulders:
  programs: ["trunk shrug slow repeated"]
  aliases: ["shoulder rolls", "up, back and down with your shoulders", "scapular circles", "loosening the shoulder girdle", "circle your shoulder blades", "backward shoulder rolling"]
  texts: ["The shoulder tips rise, slide back and sink in smooth rounds, arms passive."]
nod the head:
  programs: ["head nod repeated"]
  aliases: ["head up and down", "neck flexion and extension", "bob your chin", "signalling yes", "head pitching", "look up, look down"]
  texts: ["Several times the face dips and lifts while the shoulders do nothing."]
turn the head both ways:
  programs: ["head shake slow repeated", "head turn left > head turn right"]
  aliases: ["look left and right", "neck rotations", "head side to side", "scanning the room", "slowly shake your head", "cervical rotation to each side"]
  texts: ["The nose swings toward one shoulder and then over toward the other."]
turn the head right:
  programs: ["head turn right"]
  aliases: ["look right", "eyes right", "right cervical rotation", "chin toward the right shoulder", "glancing to the right", "face your right without moving your body"]
  texts: ["Only the neck rotates, bringing the gaze round to the right."]
turn the head left:
  programs: ["head turn left"]
  aliases: ["look left", "eyes left", "left cervical rotation", "chin toward the left shoulder", "glancing to the left", "point your nose left"]
  texts: ["Shoulders square, the face swivels leftward and pauses."]
look behind:
  programs: ["head turn right large; trunk twist right", "head turn left large; trunk twist left"]
  aliases: ["look over your shoulder", "backward glance", "check the blind spot", "craning round", "head and trunk rotation", "see who is behind you"]
  texts: ["The head turns as far as it can and the chest follows, though the feet do not."]
look up:
  programs: ["head tilt up"]
  aliases: ["head back", "neck extension", "lift your chin", "gazing at the ceiling", "face to the sky", "upward head tilt"]
  texts: ["The chin rises and the back of the skull drops toward the shoulder blades."]
look down:
  programs: ["head tilt down"]
  aliases: ["chin to chest", "neck flexion", "bow your head", "gazing at the feet", "head forward and down", "hang your head"]
  texts: ["The neck bends forward until the eyes are on the floor."]
tilt the head right:
  programs: ["head tilt right"]
  aliases: ["right ear to shoulder", "right neck side bend", "cock your head to the right", "right cervical lateral flexion", "leaning the head rightwards", "head over to the right"]
  texts: ["Still facing front, the head keels toward the right shoulder."]
tilt the head left:
  programs: ["head tilt left"]
  aliases: ["left ear to shoulder", "left neck side bend", "tip your head to the left", "left cervical lateral flexion", "leaning the head leftwards", "head over to the left"]
  texts: ["Let the left ear sink sideways without lifting the shoulder to meet it."]
roll the head:
  programs: ["head circle slow repeated"]
  aliases: ["neck rolls", "head circles", "draw a ring with your nose", "cervical circumduction", "taking the head all the way round", "loosen your neck"]
  texts: ["Slowly the head lolls forward, sideways, back and round again."]
stand up straight:
  programs: ["body stand; arms rest"]
  aliases: ["stand tall", "upright posture", "quiet standing", "stay on your feet and keep still", "static stance", "being erect and motionless"]
  texts: ["Head over hips over heels, hands at the sides, nothing happening."]
stay seated:
  programs: ["body sit", "body sit; arms hold thigh"]
  aliases: ["sit up straight", "quiet sitting", "remain in your chair", "seated posture", "on a stool, not moving", "sit nicely"]
  texts: ["The person remains on a chair with an upright back and both feet down."]
sit on the floor:
  programs: ["body sit on_floor; legs cross", "body sit on_floor; legs rest"]
  aliases: ["floor sitting", "bottoms on the carpet", "seated on the ground", "sitting on a mat", "stay down on your seat bones", "ground-level sit"]
  texts: ["Trunk upright, pelvis on the ground, legs folded or laid out in front."]
sit down:
  programs: ["body sit_down"]
  aliases: ["have a seat", "stand-to-sit transfer", "lowering onto a chair", "be seated", "park yourself", "down onto the bench"]
  texts: ["Hips go back and knees give until the chair has the weight."]
stand up:
  programs: ["body stand_up"]
  aliases: ["on your feet", "sit-to-stand transfer", "rising from the seat", "get out of the chair", "all rise", "up you get"]
  texts: ["From sitting, a forward tip of the chest and a push through the legs bring the person upright."]
get down on the floor:
  programs: ["body sit_down on_floor"]
  aliases: ["sit down on the ground", "standing to floor sitting", "lowering oneself to the mat", "come down onto the carpet", "floor descent", "take a seat on the grass"]
  texts: ["Crouch, put a hand down and ease your bottom onto the ground."]
get up off the floor:
  programs: ["body stand_up on_floor", "body get_up"]
  aliases: ["floor-to-stand", "rising from the ground", "pick yourself up", "up from the mat", "back onto your feet from the carpet", "floor recovery"]
  texts: ["The feet are gathered underneath, a hand pushes off the ground, and the body comes up to standing."]
lie down flat:
  programs: ["body lie_down supine"]
  aliases: ["get onto your back", "stand-to-lie transfer", "stretching out on the couch", "go horizontal", "lay yourself down face up", "reclining all the way"]
  texts: ["By way of sitting, the person lowers the back and head until level."]
sit up from lying:
  programs: ["body lie supine > body sit on_floor", "body get_up"]
  aliases: ["supine to sit", "come up off your back", "lie-to-sit transfer", "raising the trunk from the bed", "sit yourself up", "from flat to seated"]
  texts: ["Head and shoulders peel off the mat and the trunk comes upright over the hips."]
lie face up:
  programs: ["body lie supine; arms rest; legs rest"]
  aliases: ["flat on your back", "dorsal decubitus", "supine rest", "lying straight looking at the ceiling", "belly up", "back lying"]
  texts: ["Stretched out and still, spine on the mat, arms along the sides."]
lie face down:
  programs: ["body lie prone"]
  aliases: ["on your tummy", "ventral decubitus", "prone position", "lying on the stomach", "belly down", "front lying"]
  texts: ["The chest and thighs rest on the bed and the back faces the ceiling."]
lie on the left:
  programs: ["body lie on_left", "body lie on_left; legs bend"]
  aliases: ["left side lying", "left lateral decubitus", "on your left side, please", "resting with the right hip uppermost", "left shoulder down", "lying sideways on the left"]
  texts: ["Horizontal and quiet, with the left flank underneath."]
lie on the right:
  programs: ["body lie on_right", "body lie on_right; legs bend"]
  aliases: ["right side lying", "right lateral decubitus", "stay on your right side", "resting with the left hip uppermost", "right shoulder down", "lying sideways on the right"]
  texts: ["The right hip and shoulder bear the weight, and the left ones are stacked above."]
roll over:
  programs: ["body lie supine > body roll right", "body lie supine > body roll left"]
  aliases: ["turn onto your side", "log roll", "turning in bed", "flip over", "supine to side lying", "changing sides while lying"]
  texts: ["Lying down, the shoulders and hips rotate together about the length of the body."]
squat down:
  programs: ["body squat", "body squat; arms reach front chest_high straight"]
  aliases: ["bend both knees", "down and up", "deep knee bend", "sit on an invisible chair", "lowering the hips and rising", "do a squat"]
  texts: ["Both knees fold, the seat drops toward the heels, and the legs push the body back up."]
crouch down:
  programs: ["body crouch"]
  aliases: ["stay low", "hunkering", "get down on your haunches", "held squat", "make yourself small", "duck and stay there"]
  texts: ["Folded on the feet with the hips near the heels, the person waits."]
kneel down:
  programs: ["body kneel"]
  aliases: ["on your knees", "kneeling", "tall kneel", "knees to the floor", "take a knee", "upright on the shins"]
  texts: ["The knees are on the ground and the trunk is vertical above them."]
hold a straight body on the hands:
  programs: ["body plank"]
  aliases: ["front support", "plank position", "up on hands and toes", "top of a press-up", "prone bridge", "staying stiff as a board face down"]
  texts: ["Only palms and toes touch the floor, with one rigid line from head to heels."]
bounce at the knees:
  programs: ["body bounce repeated"]
  aliases: ["knee bobs", "little dips", "bob up and down", "springy legs with the feet down", "mini squats in rhythm", "soft knee pulses"]
  texts: ["The soles never leave the ground as the knees give and straighten in quick, shallow beats."]
rise on the toes:
  programs: ["body tiptoe", "body tiptoe repeated"]
  aliases: ["heel raises", "up on tiptoe", "calf raise", "bilateral plantar flexion", "lift your heels", "standing on the balls of the feet"]
  texts: ["With straight knees, both heels leave the floor and the body grows a few centimetres."]
jump once:
  programs: ["body jump up"]
  aliases: ["single jump", "spring into the air", "two-footed take-off", "leaping straight up", "get both feet off the ground", "countermovement jump"]
  texts: ["A quick dip, a push from both legs, a moment of flight and a landing on the same spot."]
jump up and down:
  programs: ["body jump up repeated"]
  aliases: ["continuous jumping", "keep bouncing off the floor", "pogo jumps", "repeated two-foot springs", "boing boing", "jumps in place"]
  texts: ["Each two-footed landing turns straight into the next take-off."]
jump forward:
  programs: ["body jump forward", "body jump forward; arms swing forward up chest_high fast"]
  aliases: ["broad jump", "spring ahead with both feet", "standing long jump", "leaping over a line", "bunny hop forwards", "horizontal jump"]
  texts: ["Both feet leave together and come down some way ahead."]
jump sideways:
  programs: ["body jump right > body jump left", "body jump right"]
  aliases: ["lateral jump", "spring to the side", "ski hops", "two feet over the line sideways", "side-to-side jumping", "bound across with feet together"]
  texts: ["Facing front throughout, the person springs off both feet and lands to one side."]
hop on one foot:
  programs: ["body hop repeated"]
  aliases: ["single-leg hops", "bounce on one leg", "unipedal hopping", "one foot up and spring", "hop, hop, hop", "one-legged jumps"]
  texts: ["The same foot takes off and lands every time while the other stays tucked up."]
turn right:
  programs: ["body turn right"]
  aliases: ["right face", "quarter turn clockwise", "pivot to your right", "rotating the whole body rightwards", "face the right-hand wall", "spin clockwise"]
  texts: ["The feet step round so that the entire person ends up facing right."]
turn left:
  programs: ["body turn left"]
  aliases: ["left face", "quarter turn anticlockwise", "pivot to your left", "rotating the whole body leftwards", "face the left-hand wall", "spin counterclockwise"]
  texts: ["Shoulders, hips and toes all come round to the left together."]
turn all the way round:
  programs: ["body turn large"]
  aliases: ["full turn", "do a three-sixty", "twirl", "about-face", "rotating on the spot", "go round in a circle where you stand"]
  texts: ["A run of small steps swings the body round its own axis without going anywhere."]
drop to the ground:
  programs: ["body fall", "body fall forward fast"]
  aliases: ["fall over", "collapse", "hit the deck", "toppling", "loss of balance ending on the floor", "we all fall down"]
  texts: ["The legs give way and in an instant the upright body is lying on the floor."]
walk forward:
  programs: ["body walk forward"]
  aliases: ["walk towards me", "level gait", "go straight ahead on foot", "ambulation", "a few paces forwards", "walking in a line"]
  texts: ["Left and right feet overtake each other at an ordinary pace, arms swinging a little."]
walk backward:
  programs: ["body walk backward"]
  aliases: ["back up", "reverse gait", "retro walking", "go backwards without turning", "retreating on foot", "several paces to the rear"]
  texts: ["Still facing ahead, the person travels rearward, placing the toes first."]
walk sideways:
  programs: ["body walk right", "body walk left"]
  aliases: ["side-stepping along", "lateral gait", "go like a crab", "step, close, step, close", "sidling", "shuffle along the wall"]
  texts: ["One foot leads out to the side and the other joins it, over and over in one direction."]
run on the spot:
  programs: ["body run in_place"]
  aliases: ["jog in place", "stationary running", "quick feet, go nowhere", "spot jogging", "run where you are", "trotting without travelling"]
  texts: ["Springy alternating steps and pumping elbows, all over the same patch of floor."]
go on all fours:
  programs: ["body crawl"]
  aliases: ["hands-and-knees crawl", "quadruped locomotion", "move like a baby", "creeping along the floor", "four-point crawling", "crawl over here"]
  texts: ["Back level, the person advances by moving a hand and the opposite knee at a time."]
step up:
  programs: ["body stairs up", "body stairs up in_place"]
  aliases: ["go up the steps", "stair ascent", "onto the next tread", "mounting a step", "step-ups", "up one flight"]
  texts: ["A foot is set on the higher surface and that leg straightens to hoist the body."]
step down:
  programs: ["body stairs down"]
  aliases: ["come down the steps", "stair descent", "off the kerb", "lowering to the next tread", "step-downs", "down one flight"]
  texts: ["The upper knee bends under control while the free foot reaches for the level below."]
pedal the legs:
  programs: ["body pedal", "body lie supine; legs circle alternating repeated"]
  aliases: ["cycling motion", "bicycle legs", "push the pedals round", "reciprocal leg circling", "feet going round in turn", "pretend to ride a bike"]
  texts: ["One knee rises as the other falls, the feet chasing each other round a circle."]
curl into a ball:
  programs: ["body lie on_right curled", "body lie on_left curled", "body lie supine curled"]
  aliases: ["tuck up small on the mat", "foetal position", "lying with knees to chest", "roll up like a hedgehog", "fully flexed lying", "balled up"]
  texts: ["Lying down, the person rounds the back and keeps both knees close to the chest."]
recline in the seat:
  programs: ["body sit reclined"]
  aliases: ["sit back", "slouched sitting", "lounging against the backrest", "semi-reclined in a chair", "sink into the armchair", "tilted-back seated posture"]
  texts: ["Seated and at rest, with the trunk sloping rearward on its support."]
tap the floor with the left foot:
  programs: ["left_leg tap small repeated", "body sit; left_leg tap small repeated"]
  aliases: ["left toe taps", "beat time with your left foot", "left ankle pumps", "left forefoot up and down", "patting the ground left-footed", "left foot tapping"]
  texts: ["The left shoe pats the ground in a light, regular rhythm."]
raise the left leg in front:
  programs: ["left_leg raise forward straight"]
  aliases: ["left leg up forwards", "hold your left leg out ahead", "left straight leg lift in standing", "pointing the left foot forward in the air", "left front leg raise", "left hip flexion, knee locked"]
  texts: ["Kept long, the left leg comes up ahead of the body and hangs there briefly."]
left hand to mouth:
  programs: ["left_arm reach mouth bent"]
  aliases: ["touch your lips with your left", "left fingers to the chin", "left-handed mouth touch", "covering the mouth left-handed", "bring your left hand up as if eating", "left palm over the lips"]
  texts: ["The left forearm folds upward until the fingertips are at the lips."]
push with the left hand:
  programs: ["left_arm move forward chest_high"]
  aliases: ["left hand forward", "press away with your left", "left-arm push", "extending the left elbow ahead", "left palm out from the chest", "left forward stroke"]
  texts: ["From near the armpit, the left palm travels straight ahead to full length."]
move the hand diagonally up:
  programs: ["right_arm move up right front"]
  aliases: ["rising slant", "bottom left to top right", "slide your hand up and to the right", "oblique upward stroke", "drawing a forward slash from below", "hand uphill to the right"]
  texts: ["The right hand follows a straight ramp from near the left hip to beyond the right shoulder."]
move the hand diagonally down:
  programs: ["right_arm move down right front"]
  aliases: ["falling slant", "top left to bottom right", "slide your hand down and to the right", "oblique downward stroke", "drawing a backslash", "hand downhill to the right"]
  texts: ["Beginning before the left shoulder, the right hand runs down a slope and ends outside the right hip."]
swing the joined hands across:
  programs: ["arms wave side_to_side front waist_high joined repeated; trunk twist repeated", "arms swing left front chest_high joined; trunk twist left"]
  aliases: ["two-handed side swing", "clasp your hands and sweep them sideways", "elephant trunk arms", "linked-arm horizontal swing", "swinging both arms to one side", "hands together, round to the side"]
  texts: ["Locked together, the hands arc across the front of the body and the chest turns with them."]
chop down with both hands:
  programs: ["arms reach overhead joined > arms swing down front low joined fast; trunk lean forward"]
  aliases: ["two-handed downswing", "woodchopper", "hands together, up and slam", "bringing both arms down hard", "overhead double strike", "swing an axe"]
  texts: ["The clasped hands go above the head and then plunge in one arc to below the waist."]
