# Warm-ups, stretches, strength work, aerobics, yoga, pilates, balance, rehabilitation and dance. Model-labelled.
neck rolls:
  programs: ["head circle slow repeated", "head circle slow repeated; arms hold hip bent"]
  aliases: ["head circles", "cervical circumduction", "loosening up the neck", "roll your head around"]
  texts: ["Drop the chin, carry it over to one shoulder, let the head pass gently behind and come round by the other shoulder, a few laps.", "Only the skull moves, drifting in a lazy orbit above quiet shoulders like a marble in a bowl."]
shoulder rolls:
  programs: ["trunk shrug slow repeated; arms rest"]
  aliases: ["rolling the shoulders back", "scapular circles", "shoulder loosener", "circle your shoulders"]
  texts: ["Arms dangling, she draws her shoulders up to her ears, back, down and forward in one smooth loop, and keeps going.", "Shoulder girdle cycles through elevation, retraction and depression; elbows stay slack."]
elbow circles:
  programs: ["arms circle sagittal backward own_shoulder bent repeated", "arms circle sagittal forward own_shoulder bent repeated"]
  aliases: ["fingertips on shoulders rotation", "chicken wing circles", "bent-arm shoulder warm-up", "draw rings with your elbows"]
  texts: ["Perch your fingers on top of your shoulders and send the points of the elbows round in the biggest loops you can.", "With each arm folded double, the elbows meet in front, climb past the ears and open behind, time after time."]
backward windmill arms:
  programs: ["arms circle sagittal backward straight large repeated", "arms circle sagittal backward straight alternating large repeated"]
  aliases: ["big reverse arm circles", "standing backstroke drill", "wheeling the arms backwards", "full shoulder circumduction"]
  texts: ["Long arms climb in front, brush the ears and fall away behind, turning without a break like the sails of a mill.", "Lock the elbows and wheel from the shoulders: up the front, down the back, ten revolutions."]
tiny arm circles:
  programs: ["arms circle sagittal side chest_high straight small fast repeated"]
  aliases: ["shoulder burners", "small circles with arms outstretched", "T-position arm spins", "mini arm rotations"]
  texts: ["Make a letter T and whirl both hands in loops no bigger than a saucer until the shoulders burn.", "His arms stick out level on either side while the fingertips buzz round in quick little rings."]
hug and fling:
  programs: ["arms swing outward side chest_high straight > arms swing inward other_shoulder repeated", "arms wave side_to_side chest_high large repeated"]
  aliases: ["cross-body arm swings", "dynamic chest opener", "swimmer's back slaps", "open wide and wrap", "horizontal arm swings"]
  texts: ["Throw the arms wide at shoulder level, then whip them across until the hands slap the opposite shoulders. Keep a loose rhythm.", "Both limbs alternate between spreading like wings and wrapping round the chest."]
alternate vertical arm swings:
  programs: ["arms wave up_down front straight alternating large repeated"]
  aliases: ["one up one down arms", "reciprocal shoulder swings", "standing arm scissors", "toy soldier arms"]
  texts: ["As one straight arm flies up past the face, the other drops behind the hip; they keep trading places.", "Feet still. Opposed long-lever swings from thigh to overhead, passing each other in front of the chest."]
wrist rolls:
  programs: ["arms twist front chest_high bent small repeated", "arms circle front chest_high bent joined small repeated"]
  aliases: ["wrist circles", "loosening the wrists", "carpal mobility drill", "rotate your hands"]
  texts: ["Forearms up in front of you, swivel both loose fists round and round on the wrists.", "The elbows stay bent and close to the ribs while the hands revolve in small loops before the chest."]
shake it out:
  programs: ["arms wave low small fast repeated; body bounce small repeated", "arms wave side low small fast repeated; legs swing alternating small fast repeated"]
  aliases: ["limbering up", "shaking the limbs loose", "get the jitters out", "pre-race jiggle"]
  texts: ["The sprinter lets her hands flap by her thighs as if flicking off water, her knees jiggling all the while.", "Go floppy and rattle the arms and legs quickly to get rid of tension."]
pelvic circles:
  programs: ["trunk circle slow repeated; arms hold hip bent"]
  aliases: ["hip rotations", "waist circles", "rolling the hips", "stir the pot with your pelvis"]
  texts: ["Hands on your waist, push the pelvis forward, to one side, back and to the other side in a wide, unhurried ring.", "The head stays almost over the feet as the hips travel round it, elbows sticking out."]
knee circles:
  programs: ["trunk lean forward; arms hold knee; legs circle joined small repeated"]
  aliases: ["knee rotations", "rolling the knees", "hands-on-knees swirl", "skier's knee warm-up"]
  texts: ["Feet together, stoop to cup the kneecaps and steer both softly bent knees round a small horizontal ring.", "Bent over with palms on his knees, he swirls the two joints as one."]
ankle circles:
  programs: ["right_leg circle small repeated", "body sit; right_leg circle small slow repeated"]
  aliases: ["foot rotations", "ankle circumduction", "twirl your foot", "rolling out the ankle"]
  texts: ["Lift the right foot just clear of the floor and draw little rings with the big toe.", "Small repeated revolutions of the right foot; shin nearly motionless."]
front-to-back leg swings:
  programs: ["right_leg swing back_and_forth large repeated; left_arm hold side chest_high", "right_leg swing back_and_forth repeated"]
  aliases: ["sagittal leg pendulum", "dynamic hamstring swings", "runner's leg swings", "swing your leg forwards and backwards"]
  texts: ["Steadying herself on a fence, she lets the right leg fly up ahead and sweep behind, like the weight of a grandfather clock.", "Stand on the left foot and rock the whole right limb fore and aft from the hip, a bit higher each time."]
lateral leg swings:
  programs: ["right_leg swing side_to_side large repeated; arms hold front chest_high"]
  aliases: ["side-to-side leg pendulum", "dynamic groin swings", "cross-body leg sweeps", "frontal plane hip swings"]
  texts: ["Palms on a wall, sweep the right leg across in front of the left and then far out sideways, keeping the momentum going.", "The right foot arcs left and right like a wiper blade while both hands rest on a support ahead."]
open the gate:
  programs: ["legs circle alternating large repeated", "right_leg lift > right_leg circle large"]
  aliases: ["standing hip openers", "hurdle step-overs", "knee up and out", "hip controlled articular rotations", "close the gate drill"]
  texts: ["Raise a knee to hip level, carry it round to the side as though clearing a low fence, and put the foot down.", "The footballer's bent leg rises in front and wheels outward from the hip socket before landing."]
walking knee hugs:
  programs: ["body walk forward slow; legs lift alternating large repeated; arms reach knee repeated"]
  aliases: ["knee grabs on the move", "dynamic glute stretch", "step and pull the knee in", "travelling knee-to-chest"]
  texts: ["At every pace, catch the rising shin in both hands and squeeze it to your chest before stepping on.", "They advance slowly down the pitch, clasping first one lifted knee and then the other."]
frankenstein walk:
  programs: ["body walk forward slow; legs kick forward alternating large repeated; arms reach front chest_high straight alternating repeated"]
  aliases: ["straight-leg march", "toy soldier kicks", "zombie kicks", "walking toe-touch kicks"]
  texts: ["Stride ahead on stiff legs, swinging each foot up to meet the opposite outstretched hand.", "A slow goose step, toes flying to waist level toward fingers held out in front."]
inchworm:
  programs: ["trunk bend forward large; arms reach floor straight > body plank; arms move forward floor alternating repeated > body stand; trunk bend forward large"]
  aliases: ["plank walkouts", "hand walks", "caterpillar exercise", "walk your hands out and back"]
  texts: ["Fold until the palms touch down, pad them forward one at a time into a long plank, then pad them back to the feet.", "The body jackknifes, lengthens out along the floor hand over hand, and bunches up again like a grub on a twig."]
loose torso swings:
  programs: ["trunk twist repeated; arms wave side_to_side waist_high large repeated"]
  aliases: ["knocking on the door of life", "empty coat sleeves", "floppy arm twists", "standing spinal swings"]
  texts: ["Turn the waist left and right and let the limp arms trail, flopping against the sides.", "Her hands are flung round her middle by the rotating trunk, like the beads on a pellet drum."]
windmill toe touches:
  programs: ["legs spread; trunk bend forward; trunk twist repeated; arms reach foot straight alternating repeated"]
  aliases: ["cross-over toe reaches", "opposite hand to foot", "bent-over windmills", "alternating straddle touches"]
  texts: ["Feet wide and chest low, swing the right hand to the left shoe, then the left hand to the right shoe, the free arm pointing skyward.", "Doubled over in a straddle, he rotates back and forth so that his long arms tag each far foot in turn."]
side shuffle:
  programs: ["body run right slow; legs bend > body run left slow; legs bend", "body walk right fast; legs bend > body walk left fast; legs bend"]
  aliases: ["lateral shuffles", "defensive slides", "sideways gallop drill", "shuffle right and back"]
  texts: ["Stay low and skip sideways, one foot chasing the other without crossing, then come back the other way.", "Knees flexed, chest facing front, quick lateral steps to the right and then to the left."]
carioca drill:
  programs: ["body run right; legs cross alternating fast repeated; trunk twist repeated"]
  aliases: ["karaoke run", "crossover side running", "fast grapevine drill", "hip swivel shuffle"]
  texts: ["Run sideways, whipping the trailing foot in front and then behind so that the hips swivel under level shoulders.", "The athlete scurries to the right with legs weaving over and under each other."]
a-skip:
  programs: ["body hop forward repeated; legs lift alternating large repeated; arms wave back_and_forth bent alternating repeated"]
  aliases: ["high-knee skipping", "sprinter's skip drill", "power skips", "skip with a knee drive"]
  texts: ["Skip down the track, punching each knee to hip height on the little hop and pumping the opposite elbow.", "Springy step-hop progression with an exaggerated thigh lift on alternate sides."]
fast feet:
  programs: ["body run in_place small fast; legs bend; trunk lean forward small"]
  aliases: ["football chops", "quick feet drill", "stutter steps", "foot fire", "pitter-patter on the spot"]
  texts: ["Sink a little and drum the balls of your feet on the ground as rapidly as you can, hardly lifting them.", "He patters in a half crouch as though the floor were scalding, going nowhere."]
lunge with a twist:
  programs: ["right_leg lunge forward > trunk twist right; arms hold front chest_high joined"]
  aliases: ["rotational lunge", "step and turn over the front knee", "lunge with torso rotation", "twisting split stance warm-up"]
  texts: ["Take a deep stride with the right leg, then turn the ribs and clasped hands out over that thigh.", "Once sunk into the long step, she rotates her upper body to the right, hands together at chest level."]
world's greatest stretch:
  programs: ["right_leg lunge forward large; trunk bend forward; left_arm reach floor > trunk twist right; right_arm reach overhead straight"]
  aliases: ["spiderman lunge with reach", "runner's lunge rotation", "deep lunge thoracic opener", "lunge and reach for the ceiling"]
  texts: ["From a very long lunge, plant the left palm beside the front foot and spiral the right arm up to the sky.", "Right foot far ahead, chest low, one hand grounded; the torso then opens and the other hand points straight up."]
side neck stretch:
  programs: ["head tilt right slow; right_arm hold head_top bent", "head tilt right slow"]
  aliases: ["upper trapezius stretch", "ear to shoulder", "cervical lateral flexion", "easing a stiff neck sideways"]
  texts: ["Drape the right hand over the crown and ease the right ear toward the shoulder. Breathe there.", "The head leans slowly to the right and stays, lengthening the left side of the neck."]
chin to chest stretch:
  programs: ["head tilt down slow; arms hold head_top bent joined", "head tilt down slow"]
  aliases: ["cervical flexion", "back of the neck stretch", "look down and hold", "nape release"]
  texts: ["With fingers laced behind the skull, he lets their weight bow his head until the chin nears the breastbone.", "Lower your gaze to your own chest, gradually, keeping the back tall."]
cross-body shoulder stretch:
  programs: ["right_arm hold across chest_high straight; left_arm hold other_arm bent"]
  aliases: ["posterior capsule stretch", "arm across the chest", "rear deltoid stretch", "pull your arm across you"]
  texts: ["Lay the straight right arm over the chest, hook it with the left forearm and hug it closer.", "Right limb held level and pointing left; the other hand presses just above its elbow. No motion."]
overhead triceps stretch:
  programs: ["right_arm hold neck behind bent; left_arm hold other_arm overhead bent"]
  aliases: ["elbow behind the head", "back of the arm stretch", "pat your back and push the elbow", "tricep pull"]
  texts: ["Point the right elbow at the ceiling, let that hand fall between the shoulder blades, and nudge the elbow with the left hand.", "One hand hangs down behind the nape while the other, passing over the crown, keeps hold of the raised elbow."]
clasped-hands chest opener:
  programs: ["arms reach behind low straight joined > arms hold behind waist_high straight joined; trunk lean backward small"]
  aliases: ["pec stretch with hands behind", "interlace fingers behind your back", "front of shoulder stretch", "reverse clasp and lift"]
  texts: ["Knit the fingers behind your seat, straighten the elbows and float the knuckles away while the breastbone lifts.", "Her joined hands rise behind her on long arms, pulling the shoulders back, and remain there."]
doorway stretch:
  programs: ["arms hold side head_high bent; right_leg step forward; trunk lean forward small slow"]
  aliases: ["corner pec stretch", "pectoralis stretch in a door frame", "lean through the doorway", "goalpost chest stretch"]
  texts: ["Put a forearm up each side of the frame, step one foot through and let the chest sink forward.", "Elbows out at right angles and fixed, the body eases ahead between them."]
upper back stretch:
  programs: ["arms hold front chest_high straight joined; head tilt down; trunk lean forward small"]
  aliases: ["rhomboid stretch", "clasp and push forward", "rounding the shoulder blades apart", "interscapular release"]
  texts: ["Lace the fingers, press them far away at shoulder level and tuck the head between the arms.", "He hollows his chest behind two long, linked arms and stays that way for a few breaths."]
skyward reach:
  programs: ["arms reach overhead straight joined slow > arms hold overhead straight joined; body tiptoe", "arms hold overhead straight joined"]
  aliases: ["full body stretch", "make yourself tall", "palm tree pose", "interlocked overhead stretch", "reach for the stars"]
  texts: ["Turn the interlaced palms to the ceiling and push up until even the heels want to leave the ground.", "The whole figure lengthens beneath joined hands, arms tight by the ears, as if hung from a hook."]
overhead side stretch left:
  programs: ["right_arm reach overhead; trunk bend left slow; left_arm hold hip bent"]
  aliases: ["reach over to the left", "right flank stretch", "left lateral trunk flexion with arm up", "teapot bend leftward"]
  texts: ["Left hand on the hip, arch the right arm over your head and pour the upper body to the left.", "The right ribs fan open as the spine curves leftward under a raised right arm."]
overhead side stretch right:
  programs: ["left_arm reach overhead; trunk bend right slow; right_arm hold hip bent"]
  aliases: ["reach over to the right", "left oblique stretch", "rainbow lean rightward", "right side bend with arm raised"]
  texts: ["She sends her left hand up and across the top of her head, tipping to the right like a tree in the wind.", "Slow rightward curve of the torso, left arm aloft, right fist on the waist."]
forearm flexor stretch:
  programs: ["right_arm hold front chest_high straight; left_arm hold other_hand front chest_high"]
  aliases: ["wrist stretch", "pull your fingers back", "tennis elbow stretch", "passive wrist extension"]
  texts: ["Stick the right arm out ahead and use the left hand to peel its fingers toward you; hold.", "Both hands are still at shoulder level in front, one bending the other back at the end of a locked elbow."]
standing quad stretch:
  programs: ["right_leg curl slow; right_arm hold foot behind", "right_leg curl slow; right_arm hold foot behind; left_arm hold side chest_high"]
  aliases: ["heel to bum hold", "front of thigh stretch", "grab your ankle behind you", "rectus femoris stretch", "flamingo stretch"]
  texts: ["Balance on the left leg, catch the right ankle behind and draw the heel to the buttock, knees side by side.", "The jogger stands like a stork, one foot folded up into her hand at the back."]
heel-forward hamstring stretch:
  programs: ["right_leg step forward small > trunk bend forward slow; left_leg bend; arms hold thigh"]
  aliases: ["standing hammy stretch", "back of the thigh stretch", "toes up and hinge", "bow over a straight leg"]
  texts: ["Set the right heel ahead, soften the left knee, and tip from the hips with your hands resting on the thigh.", "One leg is propped long in front, toes raised, and the flat back inclines over it and waits."]
foot-up hamstring stretch:
  programs: ["right_leg raise forward straight; trunk bend forward slow; arms reach foot"]
  aliases: ["leg on the bench stretch", "barre stretch", "elevated hamstring lengthening", "heel on a rail and lean"]
  texts: ["With his right heel up on a railing, he slides both hands down the shin toward the shoe.", "Rest a straight leg on something hip-high and fold gradually over it."]
wall calf stretch:
  programs: ["right_leg step backward > left_leg bend; arms hold front chest_high straight; trunk lean forward"]
  aliases: ["gastrocnemius stretch", "achilles stretch", "push the wall with one heel back", "runner's lower leg stretch"]
  texts: ["Hands flat on the wall, slide the right foot well back, glue its heel down and lean in over a bent front knee.", "Looks like someone trying to push a house over: staggered feet, rear leg long, body slanting and still."]
kneeling hip flexor stretch:
  programs: ["body kneel; right_leg lunge forward slow; arms hold knee", "body kneel; right_leg lunge forward slow; arms hold hip bent"]
  aliases: ["psoas stretch", "half-kneeling lunge hold", "proposal position stretch", "front of the hip opener"]
  texts: ["Down on the left knee with the right foot planted ahead, glide the pelvis forward and keep the chest upright.", "From a marriage-proposal stance she presses her hips slowly toward the front heel."]
butterfly stretch:
  programs: ["body sit on_floor; legs bend; legs spread; arms hold foot", "body sit on_floor; legs bend; legs spread; arms hold foot; trunk lean forward slow"]
  aliases: ["cobbler's pose", "baddha konasana", "seated groin stretch", "soles together knees out", "bound angle"]
  texts: ["Sit with the soles pressed together, grip the feet and let the knees fall open like a book.", "On the mat, the legs form a diamond, heels near the groin, hands wrapped round the toes."]
seated straddle stretch:
  programs: ["body sit on_floor; legs spread large; trunk bend forward slow; arms reach front floor straight"]
  aliases: ["pancake stretch", "wide-angle seated fold", "upavistha konasana", "legs in a V and reach"]
  texts: ["The gymnast sits with legs far apart and creeps her hands along the ground between them until her chest is low.", "Open the straight legs wide on the floor, then hinge down the middle."]
sit and reach:
  programs: ["body sit on_floor; legs rest; trunk bend forward slow; arms reach foot straight"]
  aliases: ["seated forward bend", "paschimottanasana", "sitting toe touch", "long-sitting hamstring stretch", "pike stretch"]
  texts: ["Legs together and flat in front of you, slide the fingers toward the toes and lay the belly on the thighs.", "Seated on the ground, the body closes slowly like a penknife, hands going to the feet."]
hurdler stretch:
  programs: ["body sit on_floor; left_leg bend; right_leg rest; trunk bend forward slow; arms reach foot"]
  aliases: ["head-to-knee pose", "janu sirsasana", "single-leg seated reach", "one leg tucked hamstring stretch"]
  texts: ["Tuck the left sole against the inner right thigh and bow along the long leg to hold its foot.", "Floor sitting, one knee folded out, the other straight; forehead sinks toward the straight one."]
lying figure four:
  programs: ["body lie supine; legs bend; right_leg cross; arms hold thigh"]
  aliases: ["piriformis stretch", "reclined pigeon", "ankle over knee glute stretch", "eye of the needle"]
  texts: ["On your back, park the right ankle on the left knee, thread the hands behind that thigh and pull it in.", "He lies face up with his bent legs crossed into a number 4, hugging the lower one."]
single knee to chest:
  programs: ["body lie supine; right_leg lift large slow; arms hold knee"]
  aliases: ["supine knee hug", "wind-relieving pose", "lying lumbar flexion stretch", "pull one knee in on your back"]
  texts: ["Lying face up, she gathers the right knee in both hands and draws it toward her ribs, the left leg staying long.", "Supine; one hip and knee fully flexed and clasped for twenty seconds."]
double knee hug:
  programs: ["body lie supine curled; arms hold knee"]
  aliases: ["both knees to chest", "apanasana", "curl into a ball on your back", "lower back release"]
  texts: ["Wrap the arms round both shins and cuddle them close, the spine heavy on the mat.", "Face up and bundled tight, the person keeps two folded legs pressed against the belly."]
supine spinal twist:
  programs: ["body lie supine; arms hold side chest_high straight; right_leg cross; right_leg bend; trunk twist left slow"]
  aliases: ["lying knee-over stretch", "supta matsyendrasana", "reclined twist", "lumbar rotation hold"]
  texts: ["Spread the arms on the floor and let the bent right knee fall across to the left while both shoulders stay down.", "Her chest faces the ceiling but her hips are wrung to one side, top knee resting on the ground."]
seated spinal twist:
  programs: ["body sit on_floor; right_leg cross; right_leg bend; trunk twist right slow; left_arm hold knee; right_arm hold behind floor"]
  aliases: ["half lord of the fishes", "ardha matsyendrasana", "pretzel stretch", "sit and look over your shoulder"]
  texts: ["Step the right foot over the left thigh, brace the left elbow against the raised knee and wind round to the right.", "Sitting on the mat with one hand planted behind, he corkscrews his torso and holds."]
standing back extension:
  programs: ["arms hold lower_back; trunk lean backward slow", "arms hold lower_back; trunk bend backward slow repeated"]
  aliases: ["lumbar extension in standing", "supported backbend", "arching the back", "hands on your back and lean back"]
  texts: ["Prop both palms in the small of the back and bow backward over them, knees straight.", "Like a gardener after an hour of weeding, she pushes her hips forward and tips her chest to the sky."]
iliotibial band stretch:
  programs: ["right_leg cross; right_arm reach overhead; trunk bend left slow"]
  aliases: ["IT band lean", "crossed-leg side stretch", "outer hip stretch", "tensor fasciae latae stretch"]
  texts: ["Slip the right foot behind the left, lift the right arm and curve away to the left until the outer hip pulls.", "Standing with ankles crossed, the body bows sideways like a banana."]
front splits:
  programs: ["right_leg lunge forward large slow > body sit on_floor; legs spread large; arms hold side floor"]
  aliases: ["doing the splits", "hanumanasana", "monkey pose", "sliding into a split"]
  texts: ["One heel slides ahead and the other leg trails behind until the pelvis meets the floor, fingertips down on either side.", "Sink through a lengthening lunge until both legs lie in a single line."]
foam rolling the thighs:
  programs: ["body lie prone reclined; arms hold front floor bent; trunk sway back_and_forth slow repeated"]
  aliases: ["rolling out the quads", "self myofascial release", "using a foam roller", "roller massage for the legs"]
  texts: ["Face down on the forearms with a cylinder under the legs, haul yourself slowly forward and back over it.", "Propped on his elbows, he shunts his level body to and fro like dough under a pin."]
knee push-ups:
  programs: ["body plank repeated; legs bend"]
  aliases: ["modified press-ups", "kneeling push-up", "half press-up", "beginner push-ups from the knees"]
  texts: ["Knees on the mat and feet in the air, dip the chest between the hands and shove it back up.", "The straight line from head to knees hinges down and up as the elbows fold and open."]
wall push-ups:
  programs: ["trunk lean forward repeated; arms curl front chest_high repeated"]
  aliases: ["standing press-ups", "wall press", "push-offs against a wall", "vertical push-up"]
  texts: ["Stand an arm's length from the wall, palms on it, let your nose approach and press yourself away.", "Her rigid body tilts in and out from the ankles, elbows bending at shoulder level."]
clap push-ups:
  programs: ["body plank fast repeated; arms tap other_hand front chest_high repeated"]
  aliases: ["plyometric press-ups", "explosive push-up", "push off and clap", "plyo pushes"]
  texts: ["He blasts off the floor hard enough to smack his hands together before catching himself for the next rep.", "Drop the chest, fire the arms, clap in mid-air, land soft."]
forearm plank:
  programs: ["body plank; arms hold front floor bent", "body plank"]
  aliases: ["holding a plank", "prone bridge", "elbow hover", "isometric core hold", "planking"]
  texts: ["Rest on the elbows and toes, stiff as a board from heels to head, and simply stay.", "Horizontal, face down, belly off the ground; nothing moves but a slight tremor."]
side plank:
  programs: ["body lie on_right reclined; legs rest; right_arm hold side floor bent; left_arm hold side chest_high straight", "body plank; trunk twist left; left_arm hold side chest_high straight"]
  aliases: ["lateral bridge", "vasisthasana", "oblique hold on one elbow", "stack your feet and lift your hips"]
  texts: ["Turn onto the right forearm, hoist the hips into a ramp and aim the left hand at the ceiling.", "The body is held edge-on to the floor, supported by one arm and the side of a foot."]
plank shoulder taps:
  programs: ["body plank; arms tap other_shoulder alternating repeated"]
  aliases: ["high plank with taps", "touch the opposite shoulder in plank", "anti-rotation taps", "press-up position hand lifts"]
  texts: ["From the top of a push-up, each hand in turn leaves the floor to pat the far shoulder.", "Keep the hips dead level while you tap left, tap right, balanced on toes and one palm."]
plank jacks:
  programs: ["body plank; legs spread fast repeated"]
  aliases: ["floor jacks", "jump the feet in and out in plank", "horizontal star jumps", "plank straddle hops"]
  texts: ["Hands stay planted under the shoulders as the feet spring wide and snap shut, over and over.", "A face-down, straight-armed hold with the legs scissoring open in quick hops."]
mountain climbers:
  programs: ["body plank; legs lift alternating fast repeated"]
  aliases: ["running plank", "floor sprints", "alternate leg squat thrusts", "drive your knees in from plank"]
  texts: ["Palms on the ground, sprint the knees toward the chest one after the other.", "She seems to be racing up a cliff laid flat, arms locked and legs churning beneath her."]
burpees:
  programs: ["body squat fast; arms reach floor > body plank > body jump up; arms reach overhead fast"]
  aliases: ["squat thrust with a jump", "up-downs", "hit the deck and spring up", "sprawls"]
  texts: ["Crouch, slap the hands down, shoot the feet back, snatch them in again and leap with arms high.", "In a couple of seconds he goes from upright to flat out in a plank to airborne."]
sit-ups:
  programs: ["body lie supine; legs bend; trunk bend forward large repeated; arms hold head_top bent", "body lie supine; legs bend; trunk bend forward large repeated; arms hold other_shoulder"]
  aliases: ["full trunk curl", "doing situps", "abdominal raises to the knees", "sit all the way up and lie back"]
  texts: ["Knees bent and feet down, haul the whole back off the mat until the chest meets the thighs, then unroll. Repeat.", "The torso swings between lying flat and upright again and again while the legs stay hooked."]
crunches:
  programs: ["body lie supine; legs bend; trunk bend forward small repeated; arms hold head_top bent"]
  aliases: ["ab curls", "partial curl-ups", "stomach crunch", "lift your shoulders off the mat"]
  texts: ["Cradling his head, he peels only the shoulder blades from the floor in short pulses.", "Supine, knees up; brief repeated flexion of the upper spine, lower back grounded."]
bicycle crunches:
  programs: ["body lie supine; legs press alternating repeated; trunk twist repeated; arms hold head_top bent"]
  aliases: ["criss-cross abs", "elbow to opposite knee on the floor", "pedalling crunch", "twisting ab cycles"]
  texts: ["On your back, pump the legs in the air and wring the shoulders so each elbow chases the far knee.", "One leg shoots out as the other folds in, the lifted chest turning toward the folded one, hands behind the ears."]
reverse crunches:
  programs: ["body lie supine; legs lift joined repeated; arms rest"]
  aliases: ["lying knee tucks", "lower ab curl", "roll your knees to your chest", "hip curl-ups"]
  texts: ["The head stays down while both bent legs rock toward the face, tipping the tailbone up, and return.", "Lie with arms by your sides and keep drawing the paired knees in over the ribs."]
lying leg raises:
  programs: ["body lie supine; legs raise forward straight joined slow repeated"]
  aliases: ["double leg lifts", "leg lowers", "supine bilateral hip flexion", "legs to the ceiling and down"]
  texts: ["Flat on the back, bring both locked legs up to vertical and let them down until the heels almost touch.", "Her legs rise and fall as one, like a drawbridge, above a motionless torso."]
flutter kicks:
  programs: ["body lie supine; legs swing back_and_forth alternating small fast repeated"]
  aliases: ["ab flutters", "dry-land backstroke kick", "little scissor kicks on your back", "hovering leg beats"]
  texts: ["Heels a hand's width off the ground, paddle the straight legs rapidly past each other.", "Lying face up, the recruit beats his feet in short alternating strokes without letting them land."]
v-ups:
  programs: ["body lie supine; legs raise forward straight joined repeated; trunk bend forward repeated; arms reach foot straight repeated"]
  aliases: ["jackknife sit-ups", "pike crunches", "fold up and touch your toes", "clam snaps"]
  texts: ["From stretched out on the back, snap arms and legs up to meet over the hips, then open flat again.", "Both ends of the body lift at once, closing and opening like a hinge."]
russian twists:
  programs: ["body sit on_floor reclined; legs bend; trunk twist repeated; arms wave side_to_side waist_high joined repeated"]
  aliases: ["seated oblique rotations", "mason twist", "medicine ball side taps", "lean back and turn side to side"]
  texts: ["Tilted back on her seat with knees bent, she ferries her clasped hands from one hip to the other.", "Sit in a V and rotate the ribs right and left, touching the weight down beside you each time."]
hollow hold:
  programs: ["body lie supine; legs raise forward straight joined small; arms hold overhead straight; trunk lean forward small"]
  aliases: ["dish shape", "banana hold", "gymnast's hollow body", "hover your arms and legs"]
  texts: ["Press the lower back down and float the shoulders, long arms and long legs just off the mat.", "Face up and rigid, the body makes a shallow canoe with hands beyond the head."]
superman lift:
  programs: ["body lie prone; arms hold overhead straight; legs raise backward straight; trunk lean backward repeated"]
  aliases: ["prone back extensions", "dorsal raises", "flying on your belly", "arch-ups", "skydiver exercise"]
  texts: ["Lie on your stomach with arms stretched past the ears, lift chest and thighs together, lower and go again.", "Only the tummy stays in contact as hands and feet rise, like a caped hero in flight."]
glute bridge:
  programs: ["body lie supine; legs bend; trunk bend backward repeated; arms rest"]
  aliases: ["hip raises", "bridging", "pelvic lifts", "lift your bottom off the mat", "floor hip thrust"]
  texts: ["With feet flat and knees up, push the pelvis skyward until shoulders, hips and knees line up; lower and repeat.", "Crook lying; repeated hip extension raises the buttocks while the head and arms stay on the floor."]
donkey kicks:
  programs: ["body kneel; trunk bend forward; arms hold floor straight; right_leg kick backward repeated"]
  aliases: ["quadruped hip extension", "glute kickbacks on all fours", "mule kicks", "stamp your sole on the ceiling"]
  texts: ["On hands and knees, she drives the right heel up behind her, brings the knee back under and does it again.", "From a tabletop, keep pressing one foot back and upward without sagging at the waist."]
fire hydrants:
  programs: ["body kneel; trunk bend forward; arms hold floor straight; right_leg raise outward bent repeated"]
  aliases: ["quadruped hip abduction", "dog at a lamp post", "side knee lifts on all fours", "dirty dogs"]
  texts: ["Get on all fours and cock the bent right leg out sideways to hip height, several times.", "The back stays flat over planted hands while one folded leg opens and closes like a flap."]
bench dips:
  programs: ["body squat small repeated; arms curl behind low repeated", "body sit; arms curl behind low repeated"]
  aliases: ["triceps dips", "chair dips", "reverse press-ups off a seat", "lower yourself off the bench"]
  texts: ["Grip the edge of the seat behind you, slide the hips off and bob down and up by bending the elbows.", "Legs out in front, he sinks past the bench as his elbows point backward, then pushes himself high again."]
pull-ups:
  programs: ["arms hold overhead straight > arms curl overhead slow repeated", "arms reach overhead straight > arms move down own_shoulder bent repeated"]
  aliases: ["chin-ups", "chinning the bar", "heaves", "haul yourself up to the bar"]
  texts: ["Hanging by both hands, drag the elbows down to the ribs until the chin clears the bar, then descend.", "The arms go from long overhead to tightly folded and back, hoisting the dangling body each time."]
hanging knee raises:
  programs: ["arms hold overhead straight; legs lift joined repeated"]
  aliases: ["bar knee tucks", "knees to elbows", "suspended ab raises", "hang and lift your knees"]
  texts: ["Suspended from straight arms, she keeps curling both knees up to her belly.", "Grab the high bar, let the feet leave the floor, and tuck and lower the legs together."]
wall sit:
  programs: ["body crouch; arms hold thigh", "body crouch; arms hold front chest_high straight"]
  aliases: ["ski sit", "invisible chair", "isometric squat hold", "slide down the wall and stay"]
  texts: ["Back flat to the wall, thighs level, shins upright: endure for a minute.", "He appears to be sitting, quite still, on a seat that is not there."]
jump squats:
  programs: ["body squat fast > body jump up repeated", "body jump up large repeated; legs bend; arms wave back_and_forth low repeated"]
  aliases: ["plyometric squats", "squat and explode", "power squat leaps", "sink and spring"]
  texts: ["Drop the hips to knee level, rocket off the ground and melt straight into the next squat on landing.", "Deep knee bends alternate with vertical take-offs, without a pause."]
sumo squats:
  programs: ["legs spread large; body squat repeated; arms hold front low straight joined", "legs spread large; body squat repeated; arms hold hip bent"]
  aliases: ["wide-stance squat", "plie squats", "inner thigh squats", "toes out and sink"]
  texts: ["Plant the feet far apart, turned outward, and ride the upright torso down and up between them.", "Like a wrestler before a bout, she lowers her seat with knees splayed, then stands, several times."]
pistol squat:
  programs: ["right_leg raise forward straight; body squat large slow; arms hold front chest_high straight"]
  aliases: ["one-legged squat", "single-leg deep knee bend", "pistols", "squat with one leg out in front"]
  texts: ["Hold the right leg and both arms out ahead and sit right down to the left heel, then stand.", "All the weight descends on one folding leg while the other points forward like a gun barrel."]
reverse lunges:
  programs: ["legs lunge backward alternating repeated", "right_leg lunge backward; arms hold hip bent"]
  aliases: ["step-back lunges", "rear lunge", "backward knee drop", "stride behind and dip"]
  texts: ["Reach a foot far behind you and lower that knee almost to the floor before pulling back to standing.", "The front shin stays upright as the other leg retreats and folds, the torso riding straight down."]
lateral lunges:
  programs: ["legs lunge outward alternating repeated; arms hold chest joined", "right_leg lunge outward; trunk lean forward small"]
  aliases: ["side lunges", "cossack squats", "step wide and sit into one hip", "sideways adductor lunge"]
  texts: ["She strides out sideways and sinks over that knee, leaving the other leg long, then pushes back to the middle.", "Wide lateral step, one knee deeply flexed, seat back, both feet pointing ahead."]
walking lunges:
  programs: ["body walk forward slow; legs lunge forward alternating repeated"]
  aliases: ["travelling lunges", "lunge walk", "lunging across the gym", "giant dipping strides"]
  texts: ["Cross the room in huge slow paces, letting the back knee kiss the ground on each one.", "He advances with a deep dip at every stride, left and right leading by turns."]
curtsy lunges:
  programs: ["legs lunge backward inward alternating repeated; arms hold chest joined", "right_leg cross; right_leg lunge backward"]
  aliases: ["crossover reverse lunge", "curtsey squats", "bowler's lunge", "step behind and across"]
  texts: ["Sweep one foot diagonally behind the other and bend both knees as though greeting royalty.", "The rear leg tucks across to the far side while the hips drop and the chest stays forward."]
split jumps:
  programs: ["body jump up repeated; legs lunge forward alternating fast repeated"]
  aliases: ["jumping lunges", "scissor jumps", "plyo lunge switches", "swap legs in the air"]
  texts: ["Spring out of a lunge, exchange the feet in flight and land low with the other one leading.", "Each bound ends in a deep staggered stance, mirror image of the one before."]
tuck jumps:
  programs: ["body jump up large repeated; legs lift joined fast repeated"]
  aliases: ["knees-to-chest jumps", "cannonball hops", "jump and pull your knees up", "double knee leaps"]
  texts: ["At the top of every leap both thighs snap up toward the ribs and drop in time to land.", "Jump high, ball up, land softly, go again."]
box jump:
  programs: ["body squat small fast; arms swing backward low > body jump up forward large; arms swing forward up chest_high fast"]
  aliases: ["leap onto a platform", "plyo box hop", "two-footed jump onto a step", "jumping up on a bench"]
  texts: ["She dips with arms thrown back, then flings them forward and lands with both feet on top of the crate.", "Load the hips and spring up and ahead onto a raised surface."]
skater hops:
  programs: ["body hop right > body hop left repeated; trunk lean forward; arms wave side_to_side waist_high repeated"]
  aliases: ["speed skaters", "lateral bounds", "side-to-side single-leg leaps", "ice skater drill"]
  texts: ["Bound sideways from one foot to the other, chest low, the free leg sweeping behind and the arms swinging across.", "He zigzags on the spot like a racer on ice, landing right, then left."]
step-ups:
  programs: ["body stairs up in_place > body stairs down in_place", "right_leg lift > body stairs up in_place"]
  aliases: ["bench stepping", "basic step in step class", "up up down down", "stepping on and off a box"]
  texts: ["Place a whole foot on the platform, stand up on it, bring the other alongside and climb back off.", "The same single stair is mounted and left backward in a steady four-count."]
calf raises:
  programs: ["body tiptoe repeated", "body tiptoe slow repeated; arms hold front waist_high"]
  aliases: ["heel lifts", "standing plantar flexion", "up on your toes and down", "bilateral heel raise", "releves"]
  texts: ["With straight knees, roll up onto the balls of the feet and let the heels sink, twenty times.", "The whole body grows a few centimetres and shrinks again, worked only from the ankles."]
bear crawl:
  programs: ["body crawl", "body crawl fast"]
  aliases: ["walking on hands and feet", "beast crawl", "quadrupedal locomotion drill", "scramble on all fours"]
  texts: ["Knees hovering, back flat, prowl ahead by moving a hand with the opposite foot.", "The players lumber over the grass on palms and toes like grizzlies."]
handstand:
  programs: ["arms reach overhead straight; right_leg lunge forward > trunk bend forward large; arms reach floor straight > arms hold overhead straight; legs raise backward straight large"]
  aliases: ["standing on the hands", "kick up to the wall", "adho mukha vrksasana", "upside-down balance"]
  texts: ["Lunge, plant both palms and swing the legs up until you are stacked upside down on locked arms.", "She tips over onto her hands and her feet float to where her head was."]
barbell back squat:
  programs: ["body squat slow repeated; arms hold own_shoulder side bent"]
  aliases: ["squatting with a bar", "weighted squats", "squat rack reps", "loaded knee bend"]
  texts: ["A bar lies across his upper back, a fist at each side of it, as he sinks to parallel and grinds upward.", "Brace, keep the hands by the shoulders, sit deep, drive up; five reps."]
goblet squat:
  programs: ["body squat repeated; arms hold chest joined bent"]
  aliases: ["kettlebell front squat", "squat hugging a dumbbell", "front-loaded squat", "hold the weight at your chest and sit"]
  texts: ["Cup the weight under your chin like a huge chalice and lower the elbows between the knees.", "Both hands stay together at the breastbone through each deep bend and rise of the legs."]
deadlift:
  programs: ["trunk bend forward; legs bend; arms reach floor straight > body stand; arms hold front low straight", "trunk bend forward slow repeated; body squat small repeated; arms hold front low straight"]
  aliases: ["pulling a barbell off the floor", "conventional pull", "deads", "stand up with the bar"]
  texts: ["Hinge and bend the knees to grip the bar, then push the ground away until you are erect with it hanging at the thighs.", "The arms act as ropes while hips and legs straighten together, raising a load from shin level."]
romanian deadlift:
  programs: ["trunk bend forward slow repeated; arms hold front low straight"]
  aliases: ["stiff-leg deadlift", "RDL", "weighted hip hinge", "slide the bar down your thighs"]
  texts: ["Knees barely soft, she sends her hips back so the weights skim down to mid-shin, then squeezes upright.", "Flat back tilts to nearly horizontal and returns, repeatedly; arms hang plumb."]
good mornings:
  programs: ["trunk bend forward slow repeated; arms hold head_top bent", "trunk bend forward slow repeated; arms hold own_shoulder bent"]
  aliases: ["barbell bows", "hip hinge with hands behind the head", "waiter's bow", "standing back raise"]
  texts: ["With the hands up behind your neck, bow from the hips with a long spine and come up again.", "He nods his whole torso forward and back like a drinking-bird toy, elbows wide."]
bulgarian split squat:
  programs: ["right_leg raise backward bent; body squat repeated; arms hold side low straight"]
  aliases: ["rear-foot-elevated squat", "back foot on the bench lunge", "bulgarians", "static lunge with raised foot"]
  texts: ["Hook the right foot on a bench behind you and pump down and up on the left leg, dumbbells hanging.", "One leg does all the bending while the other trails, propped and folded, at the rear."]
bench press:
  programs: ["body lie supine; legs bend; arms move forward front chest_high repeated"]
  aliases: ["benching", "lying chest press", "flat barbell press", "push the weight off your chest"]
  texts: ["On his back, he lowers the bar to the breastbone and drives it toward the ceiling until the elbows lock.", "Supine; both hands travel vertically over the chest, rep after rep."]
incline dumbbell press:
  programs: ["body sit reclined; arms move forward up front head_high repeated"]
  aliases: ["upper chest press", "sloped bench pressing", "incline bench", "press from a tilted seat"]
  texts: ["Lean back on the angled pad and shove both weights from the collarbones to above your eyes.", "Half reclining, she straightens and refolds her arms along a line up and ahead of her."]
dumbbell flyes:
  programs: ["body lie supine; legs bend; arms swing inward front chest_high straight slow repeated"]
  aliases: ["lying chest fly", "pec flyes", "supine horizontal adduction", "open wide and hug a barrel"]
  texts: ["Lying face up, let the nearly straight arms fall open to the sides, then arc them together above the chest.", "Two weights part and meet over the body like the covers of a big book."]
pec deck:
  programs: ["body sit; arms swing inward front chest_high bent repeated"]
  aliases: ["butterfly machine", "seated chest fly", "squeeze the pads together", "machine pec squeeze"]
  texts: ["Seated with elbows out at shoulder level, he closes his forearms in front of him like shutters and reopens them.", "Sit tall and bring the two levers from the sides to the midline, twelve times."]
seated dumbbell press:
  programs: ["body sit; arms reach own_shoulder bent > arms move up overhead repeated"]
  aliases: ["sitting overhead press", "seated military press", "shoulder press machine", "push the weights above your head sitting down"]
  texts: ["From a bench, start with a fist beside each ear and send both straight up, then back to the ears.", "Her legs and back are fixed in a chair shape; the arms extend skyward and fold in a steady rhythm."]
push press:
  programs: ["arms hold own_shoulder bent; body bounce > arms move up overhead fast"]
  aliases: ["dip and drive", "power jerk", "leg-assisted overhead press", "heave the bar overhead"]
  texts: ["A quick dip of the knees launches the bar from the collarbones to locked arms.", "Rack it at the shoulders, bob once and punch it to the roof."]
thrusters:
  programs: ["body squat; arms hold own_shoulder bent > arms move up overhead fast repeated"]
  aliases: ["squat to press", "front squat into overhead drive", "dumbbell squat and push", "sink then press it up"]
  texts: ["Squat with the weights on your shoulders and use the rise to fire them overhead; flow into the next one.", "Legs fold, legs extend, arms extend: a single wave travelling upward, many times."]
front raises:
  programs: ["arms swing forward up front chest_high straight repeated", "arms swing forward up front chest_high straight alternating repeated"]
  aliases: ["anterior deltoid lift", "plate raise", "lifting dumbbells straight out ahead", "forward shoulder raises"]
  texts: ["The weights leave the thighs on unbent arms, stop level with the shoulders in front, and float down.", "Lift to sleepwalker position, pause, lower; no swinging of the back."]
reverse flyes:
  programs: ["trunk bend forward; arms swing outward up side chest_high repeated"]
  aliases: ["bent-over lateral raise", "rear delt fly", "hinge and spread your wings", "posterior shoulder raises"]
  texts: ["Tip the chest toward the floor and open the hanging arms out to the sides, pinching the shoulder blades.", "Stooped with a flat back, she beats two dumbbells slowly like a heron taking off."]
upright row:
  programs: ["arms move up front chest_high bent joined repeated"]
  aliases: ["pull the bar to your chin", "high-elbow pull", "vertical barbell row", "zip-up lift"]
  texts: ["Hands close together, drag the weight up the front of your shirt to the collar, elbows leading.", "The fists climb from thighs to throat and descend, hugging the body, with the elbows flaring high."]
weighted shrugs:
  programs: ["trunk shrug repeated; arms hold side low straight"]
  aliases: ["trap raises", "scapular elevation", "dumbbell shoulder shrug", "shoulders to your ears and drop"]
  texts: ["A heavy load in each hand, he hitches his shoulders as high as they go and lets them down.", "Arms remain long at the sides; only the tops of the shoulders rise and fall."]
bent-over row:
  programs: ["trunk bend forward; legs bend; arms move backward belly bent repeated"]
  aliases: ["barbell row", "hinged pull to the stomach", "rowing free weights", "pull your elbows past your ribs"]
  texts: ["Hold the torso near horizontal and tug the bar from below the knees into the navel.", "Both elbows repeatedly jab up behind a stooped, steady back."]
one-arm dumbbell row:
  programs: ["trunk bend forward; left_arm hold front low straight; right_arm move backward up hip bent repeated"]
  aliases: ["lawnmower pulls", "single-arm bench row", "unilateral lat row", "supported row to the hip"]
  texts: ["Left hand braced on a bench, she saws the right-hand weight from near the floor up to her waist.", "Lean over, let one arm hang, and haul it to the hip as if starting an outboard motor in slow motion."]
lat pulldown:
  programs: ["body sit; arms reach overhead straight > arms move down chest_high bent repeated"]
  aliases: ["wide-grip pull-down", "cable pull to the collarbone", "lat machine", "drag the bar down to your chest"]
  texts: ["Sit, take the bar high above you and draw it to the top of the chest, then let it stretch you up again.", "The seated lifter's arms change from a Y to a W and back."]
seated cable row:
  programs: ["body sit; arms move backward front waist_high repeated", "body sit on_floor; legs rest; arms move backward front waist_high repeated"]
  aliases: ["low pulley row", "resistance band row", "horizontal pull while sitting", "pull the handle to your belly"]
  texts: ["With feet braced and spine tall, he reels the grip in to his stomach and feeds it out again.", "Seated; elbows slide back along the ribs, legs take no part."]
face pulls:
  programs: ["arms reach front head_high straight > arms move backward outward head_high bent repeated"]
  aliases: ["rope pull to the forehead", "high cable rear delt pull", "pull the rope apart at your ears", "eye-level row"]
  texts: ["Start with arms long at eye level and bring the two ends toward your temples, elbows high and wide.", "The hands approach the head from in front and separate to either side of it, over and over."]
band pull-aparts:
  programs: ["arms swing outward side chest_high straight repeated"]
  aliases: ["chest expander", "stretching an elastic across the chest", "resisted horizontal abduction", "pull the band wide"]
  texts: ["Hold the elastic ahead at shoulder height and spread the straight arms until it touches the breastbone.", "From pointing forward, both arms open level into a T against resistance and close again."]
alternating hammer curls:
  programs: ["arms curl front alternating repeated"]
  aliases: ["neutral-grip dumbbell curls", "one arm at a time biceps", "see-saw curls", "reciprocal elbow flexion"]
  texts: ["Thumbs up and elbows pinned, raise the right weight to the shoulder, and as it falls raise the left.", "The forearms take turns folding upward while the upper arms hang still."]
concentration curl:
  programs: ["body sit; legs spread; trunk lean forward; right_arm curl front low slow repeated; left_arm hold knee"]
  aliases: ["seated single-arm curl", "elbow on the thigh curl", "biceps isolation", "hunched dumbbell curl"]
  texts: ["Perched on a bench, he wedges his right elbow inside his knee and slowly winds the weight up toward his chin.", "Sit wide, lean in, and bend just one arm from hanging to fully closed."]
triceps pushdown:
  programs: ["arms curl front waist_high repeated", "arms move down front low joined repeated"]
  aliases: ["cable pressdown", "rope extensions", "resisted elbow extension", "push the bar down to your thighs"]
  texts: ["Clamp the elbows to your sides and press the handle from chest level until the arms are straight below.", "Her forearms lever downward against a cable and ride back up, upper arms vertical throughout."]
overhead triceps extension:
  programs: ["arms curl overhead joined repeated"]
  aliases: ["french press", "dumbbell behind the head", "two-hand tricep raise", "lower it behind your neck and straighten"]
  texts: ["Both hands share one weight above the crown, dip it behind the nape and hoist it again.", "Elbows point at the ceiling and stay there while the joined forearms hinge."]
triceps kickback:
  programs: ["trunk bend forward; right_arm curl behind waist_high repeated; left_arm hold knee"]
  aliases: ["bent-over arm extension", "dumbbell kick-backs", "straighten your arm behind you", "rear elbow extension"]
  texts: ["Stoop, lift the right elbow level with your back, and swing the forearm rearward until it locks.", "Like a skier poling with one hand, she flicks a small weight out behind her hip time and again."]
skull crushers:
  programs: ["body lie supine; legs bend; arms curl front head_high joined repeated"]
  aliases: ["lying triceps extension", "nose breakers", "bar to the forehead", "supine elbow extensions"]
  texts: ["Lying down with arms vertical, he bends only the elbows so the bar nears his brow, then straightens them.", "On your back, tip the forearms toward your hairline and away."]
dumbbell pullover:
  programs: ["body lie supine; legs bend; arms swing up overhead straight joined slow repeated"]
  aliases: ["straight-arm pullover", "lying overhead arc", "rib cage expander", "take the weight back over your head"]
  texts: ["Face up on the bench, carry one weight in both hands from above the chest to beyond the head and back.", "The long, joined arms sweep a quarter circle past the ears of a reclining lifter."]
kettlebell swing:
  programs: ["legs spread; trunk bend forward fast repeated; arms swing forward up front chest_high straight joined fast repeated"]
  aliases: ["russian swing", "swinging a bell", "ballistic hip hinge", "hike it back and snap the hips"]
  texts: ["The weight dives between the thighs as she hinges, then floats to chest level when her hips snap through.", "Two hands on one handle, arms like a pendulum, powered by a rhythmic fold and pop at the waist."]
power clean:
  programs: ["body crouch; trunk bend forward; arms reach floor straight > body tiptoe fast; arms move up chest_high fast > body squat small; arms hold own_shoulder bent"]
  aliases: ["cleaning a barbell", "floor to front rack", "olympic clean", "pull and catch on the shoulders"]
  texts: ["Rip the bar from the ground, extend onto the toes, and duck the elbows under to catch it at the collarbones.", "A low start, a violent straightening, and a soft-kneed landing with both fists at the shoulders."]
barbell snatch:
  programs: ["body crouch; trunk bend forward; arms reach floor straight > arms move up overhead fast large > body squat; arms hold side overhead straight"]
  aliases: ["olympic snatch", "ground to overhead in one pull", "wide-grip quick lift", "snatching the weight"]
  texts: ["With hands far apart, the lifter whips the bar from the platform to above his head, drops beneath it and stands.", "One explosive pull from the floor ends in a deep squat under locked arms."]
leg press machine:
  programs: ["body sit reclined; legs press joined slow repeated"]
  aliases: ["sled press", "seated leg push", "push the platform with your feet", "closed-chain machine press"]
  texts: ["Lie back in the seat, let both knees come toward the chest and shove the plate away.", "The trunk is parked on a slope while the two legs fold and lengthen together like pistons."]
leg extension machine:
  programs: ["body sit; legs kick forward joined slow repeated"]
  aliases: ["quad extensions", "bilateral seated knee straightening", "kick the pad up", "thigh machine"]
  texts: ["Sitting with a roller on her ankles, she swings both shins up to level and eases them down.", "Thighs stay on the seat; straighten the knees together, squeeze, release."]
lying leg curl:
  programs: ["body lie prone; legs curl joined repeated", "body lie prone; right_leg curl slow repeated"]
  aliases: ["prone knee flexion", "hamstring machine", "face-down heel to buttock", "curl your heels in on your front"]
  texts: ["Stretch out on your stomach and keep folding the lower legs up toward your seat.", "Hips pressed down, the shins lift past vertical and return to the pad."]
farmer's carry:
  programs: ["body walk forward; arms hold side low straight"]
  aliases: ["loaded carry", "farmer's walk", "walking with heavy dumbbells", "grip walk"]
  texts: ["He marches in short, stiff paces with a great weight dragging each arm straight down.", "Pick up two kettlebells and walk tall, with no arm swing."]
cable woodchop:
  programs: ["arms reach side overhead joined; trunk twist right > arms swing down left low joined large; trunk twist left"]
  aliases: ["diagonal chop", "high-to-low rotation", "lumberjack exercise", "pull from shoulder to opposite knee"]
  texts: ["Take the handle high on the right in both hands and slice it down past the left knee, turning as you go.", "The torso unwinds, drawing two linked arms along a long descending diagonal."]
medicine ball slam:
  programs: ["arms reach overhead joined > arms swing down front low joined fast large; trunk bend forward fast; body squat small"]
  aliases: ["slam ball", "overhead throw-down", "smash the ball into the floor", "ball slams"]
  texts: ["She stretches the ball above her head and hurls it at the ground by her feet with her whole body.", "Reach tall, then crash both hands down as the hips and knees fold."]
battle ropes:
  programs: ["body crouch; arms wave up_down front waist_high alternating fast repeated"]
  aliases: ["rope waves", "whipping heavy ropes", "alternating undulations", "battling rope drill"]
  texts: ["In a half squat, thrash the hands up and down by turns to send ripples along the lines.", "His forearms drum furiously in front of the waist over a low, fixed stance."]
ab wheel rollout:
  programs: ["body kneel; trunk bend forward; arms move forward floor straight joined slow repeated"]
  aliases: ["ab roller", "kneeling roll-outs", "wheel out and pull back", "core wheel extension"]
  texts: ["From the knees, push the little wheel away until your nose nears the mat, then reel it in.", "The kneeling body lengthens behind two hands gliding over the floor and gathers itself up again."]
step touch:
  programs: ["legs step outward alternating repeated; body bounce small repeated", "legs step outward alternating repeated; arms tap other_hand front chest_high repeated"]
  aliases: ["side step and tap", "step together step", "basic two-step", "side to side to the beat"]
  texts: ["Step out to the right and close the left foot beside it, then go back the other way, in time with the music.", "The class drifts one pace each way with a light dip on every tap."]
grapevine:
  programs: ["body walk right; legs cross alternating repeated > body walk left; legs cross alternating repeated"]
  aliases: ["vine step", "side behind side tap", "braiding steps", "line dance weave"]
  texts: ["Travel right with a side step, a cross behind and another side step; tap, and weave home to the left.", "Facing front throughout, the dancer moves sideways on feet that plait past each other."]
v-step:
  programs: ["legs step forward outward alternating > legs step backward inward alternating repeated"]
  aliases: ["out out in in", "easy walk wide", "wide forward narrow back", "aerobics V pattern"]
  texts: ["Each foot goes forward to its own corner, then each comes back to the centre.", "Four counts: two wide paces ahead, two narrow ones behind, marking a wedge on the floor."]
heel digs:
  programs: ["legs tap alternating repeated; arms curl front repeated", "legs step forward alternating small repeated; arms move forward chest_high repeated"]
  aliases: ["alternate heel taps", "heels to the front", "low-impact heel touches", "dig your heels forward"]
  texts: ["Plant one heel ahead with toes up, swap to the other, and pump the arms with each beat.", "Left and right feet take turns prodding the floor in front, weight kept back."]
aerobic hamstring curls:
  programs: ["legs curl alternating repeated; arms move backward waist_high bent repeated"]
  aliases: ["step and curl", "low-impact heel kicks", "side step with heel to seat", "leg curls to music"]
  texts: ["Rock from foot to foot, flicking the free heel toward your bottom as both elbows pull back.", "No jumping: she shifts her weight, one shin folds up behind, and the arms row in time."]
standing cross crunch:
  programs: ["legs lift alternating repeated; trunk twist repeated; arms hold head_top bent", "legs lift alternating repeated; arms tap knee alternating repeated"]
  aliases: ["elbow to opposite knee", "cross crawl", "upright bicycle abs", "twisting knee lifts"]
  texts: ["Bring the left knee up to meet the right elbow, then the right knee to the left elbow, staying on your feet.", "A march in which the shoulders turn down toward each rising thigh."]
step jacks:
  programs: ["legs step outward alternating repeated; arms swing outward up overhead straight repeated"]
  aliases: ["low-impact jumping jacks", "half jacks", "no-jump stars", "tap out and reach up"]
  texts: ["One foot at a time taps out sideways while both arms sweep above the head; nobody leaves the ground.", "Do the arms of a star jump, but just step to alternate sides."]
seal jacks:
  programs: ["body jump repeated; legs spread repeated; arms swing inward front chest_high straight repeated"]
  aliases: ["clapping jacks", "chest-level star jumps", "jump and clap in front", "sea lion jumps"]
  texts: ["As the feet hop apart the arms fly wide at shoulder height, and as they hop together the palms smack ahead.", "Bounce in and out, flapping straight arms horizontally like flippers."]
spotty dogs:
  programs: ["body jump small repeated; legs swing back_and_forth alternating repeated; arms wave back_and_forth straight alternating repeated"]
  aliases: ["cross-country ski jumps", "split jacks", "scissor shuffles", "front-back foot switches"]
  texts: ["Hop with one foot ahead and one behind, switching each time while stiff arms swing the opposite way.", "He shuffles briskly on the spot like a puppet on skis."]
slalom jumps:
  programs: ["body jump right small > body jump left small repeated"]
  aliases: ["ski hops", "lateral line jumps", "side-to-side bunny hops", "mogul bounces"]
  texts: ["Ankles glued together, spring back and forth sideways over a line.", "Quick two-footed rebounds, right and left, under a fairly quiet upper body."]
overhead reach pulses:
  programs: ["arms move up overhead alternating repeated; body bounce small repeated"]
  aliases: ["picking apples", "climb the rope arms", "alternate sky punches", "reach reach to the ceiling"]
  texts: ["First one hand and then the other shoots up high, the knees giving a little on every count.", "Grab at fruit just out of reach, left, right, left, right."]
boxercise uppercuts:
  programs: ["legs bend; arms swing up front head_high bent alternating fast repeated; trunk twist small repeated"]
  aliases: ["cardio boxing upper cuts", "scooping punches", "alternate rising punches", "punch up under the chin"]
  texts: ["Knees soft, shovel each fist from the ribs up to chin level, turning the shoulders behind it.", "Bent arms rip upward by turns in front of the face, on the beat."]
speed bag arms:
  programs: ["arms circle sagittal forward front head_high bent alternating small fast repeated"]
  aliases: ["speedball drill", "rolling fists", "boxer's hand roll", "tumble your fists at eye level"]
  texts: ["Elbows lifted, spin the fists rapidly over each other just before your forehead.", "Her hands blur in tight little wheels at face height."]
standing bike climb:
  programs: ["body stairs up in_place; trunk lean forward; arms hold front waist_high", "body pedal slow; trunk lean forward; trunk sway side_to_side repeated; arms hold front waist_high"]
  aliases: ["out of the saddle in spin class", "indoor cycling hill", "standing on the pedals", "spinning climb"]
  texts: ["Lift off the seat, hold the far end of the bars and tread heavily on one pedal after the other.", "The rider leans over the handlebar, rocking a little as each leg stamps round."]
mountain pose:
  programs: ["body stand; arms rest", "body stand; arms hold chest joined"]
  aliases: ["tadasana", "samasthiti", "stand tall and breathe", "neutral standing in yoga"]
  texts: ["Root both feet, lengthen through the crown and let the arms hang quietly.", "Erect and symmetrical, the yogi shows no movement but breathing."]
half sun salutation:
  programs: ["arms swing outward up overhead straight slow > trunk bend forward large slow; arms reach floor > arms reach chest joined slow"]
  aliases: ["ardha surya namaskar", "sweep up and swan dive", "inhale reach exhale fold", "standing morning flow"]
  texts: ["The arms circle up on the in-breath, the body dives to the toes on the out-breath, and it rises with palms at the heart.", "Gather the air overhead, spill forward to the ground, and come back to prayer."]
vinyasa:
  programs: ["body plank slow > body lie prone reclined; trunk bend backward; arms hold front floor straight > body plank; trunk bend forward large"]
  aliases: ["chaturanga to up dog to down dog", "take your flow", "sun salutation floor sequence", "hindu push-up"]
  texts: ["Lower halfway from plank, scoop the chest through and up, then pull the hips high and back.", "On hands and feet, the body ripples from a straight line to an arch to a peak."]
standing forward fold:
  programs: ["trunk bend forward large slow; arms hold floor", "trunk bend forward large slow; arms hold other_arm"]
  aliases: ["uttanasana", "rag doll", "hang over your legs", "dangling pose"]
  texts: ["Hinge at the hips and let the head and arms hang heavy for five breaths.", "She stays draped over her thighs like a towel over a rail."]
downward-facing dog:
  programs: ["body plank; trunk bend forward large; arms hold overhead straight", "trunk bend forward large; arms hold front floor straight; legs rest"]
  aliases: ["down dog", "adho mukha svanasana", "inverted V", "hips to the sky heels to the floor"]
  texts: ["Palms and soles on the mat, push the tailbone up and back with the head between long arms.", "The body makes a still tent whose ridge is the pelvis."]
cobra pose:
  programs: ["body lie prone; trunk bend backward slow; arms hold front floor"]
  aliases: ["bhujangasana", "prone press-up", "upward dog", "McKenzie extension in lying", "tummy stretch"]
  texts: ["From lying on the belly, press the hands down and curl the chest upward, leaving the hips on the ground.", "Legs trail flat while the head and ribs rear like a snake's."]
child's pose:
  programs: ["body kneel; trunk bend forward large; arms hold overhead straight", "body kneel; trunk bend forward large; arms rest"]
  aliases: ["balasana", "shell stretch", "sit back on your heels and fold", "kneeling rest position"]
  texts: ["Kneel, sink the seat onto the heels and lay the forehead on the mat with arms stretched beyond it.", "He is folded small over his shins, face down, resting."]
cat-cow:
  programs: ["body kneel; trunk bend forward; arms hold floor straight; trunk sway back_and_forth slow repeated; head nod slow repeated"]
  aliases: ["cat-camel", "marjaryasana bitilasana", "arch and round on all fours", "quadruped spinal mobilisation"]
  texts: ["On hands and knees, hump the back and drop the head, then hollow it and look up, following the breath.", "The spine slowly domes and sags between fixed shoulders and hips."]
warrior one:
  programs: ["right_leg lunge forward; arms hold overhead straight"]
  aliases: ["virabhadrasana I", "crescent lunge", "high lunge with arms raised", "first warrior"]
  texts: ["Right knee bent ahead, left leg strong behind, lift both arms beside the ears and hold.", "A long frozen stride, hips square, fingertips aimed at the ceiling."]
warrior two:
  programs: ["right_leg lunge outward; arms hold side chest_high straight; head turn right"]
  aliases: ["virabhadrasana II", "second warrior", "wide lunge with arms level", "gaze over your front hand"]
  texts: ["Feet far apart, she bends the right knee, spreads her arms parallel to the floor and stares along the right one.", "Hold a surfer's stance, sunk to one side, with a straight line from fingertip to fingertip."]
warrior three:
  programs: ["trunk bend forward; right_leg raise backward straight; arms hold overhead straight", "trunk bend forward; right_leg raise backward straight; arms hold side chest_high straight"]
  aliases: ["virabhadrasana III", "balancing stick", "airplane pose", "front scale"]
  texts: ["Tip forward on the left foot until torso, arms and right leg lie in one level line.", "Seen from the side, the person is a motionless capital T on a single leg."]
reverse warrior:
  programs: ["right_leg lunge outward; right_arm hold overhead; left_arm hold thigh; trunk bend left slow"]
  aliases: ["viparita virabhadrasana", "peaceful warrior", "exalted warrior", "lunge and lean away"]
  texts: ["Keep the right knee bent, slide the left hand down the back leg and arc the right arm over your head.", "From a wide lunge the torso curves toward the straight leg beneath a lifted arm."]
triangle pose:
  programs: ["legs spread large; trunk bend right slow; right_arm hold foot straight; left_arm hold side chest_high straight"]
  aliases: ["trikonasana", "extended triangle", "hand to shin and other to the sky", "wide-leg sideways tilt"]
  texts: ["On straight, widely parted legs he tilts to the right until one hand reaches the ankle and the other points straight up.", "Spread the arms, then tip the whole cross sideways so it stands vertical; stay."]
tree pose:
  programs: ["right_leg raise outward bent; arms hold chest joined", "right_leg raise outward bent; arms hold overhead joined"]
  aliases: ["vrksasana", "foot on the inner thigh balance", "one-legged prayer stand", "grow your branches"]
  texts: ["Set the right sole against the left thigh, knee turned out, and press the palms together.", "She stands quietly on one leg with the other folded into a triangle at its side, hands joined."]
chair pose:
  programs: ["body crouch; trunk lean forward small; arms hold overhead straight"]
  aliases: ["utkatasana", "fierce pose", "half squat with arms up", "sit back and reach high"]
  texts: ["Bend the knees as if about to sit, sweep the arms up by the ears, and stop there.", "Shins, thighs and raised arms make a fixed lightning bolt."]
eagle pose:
  programs: ["body crouch; right_leg cross; arms hold front head_high bent joined"]
  aliases: ["garudasana", "wrapped arms and legs balance", "twine your limbs", "rope-twist stand"]
  texts: ["Wind the right thigh over a bent left leg and twine the forearms upright before the face.", "Half sitting on one foot, he is knotted at the knees and at the elbows."]
dancer's pose:
  programs: ["right_leg raise backward bent; right_arm hold foot behind; left_arm hold front head_high straight; trunk lean forward"]
  aliases: ["natarajasana", "standing bow", "lord of the dance", "kick into your hand and reach"]
  texts: ["Hold the right foot behind you and press it up and away as the chest and left arm stretch forward.", "Balanced on one leg, her body bends like a drawn bow with one arm for its arrow."]
garland pose:
  programs: ["body crouch large; legs spread; arms hold chest joined"]
  aliases: ["malasana", "yogi squat", "deep resting squat", "elbows inside the knees"]
  texts: ["Drop the seat between the heels and prise the knees apart with the elbows, palms together.", "He hunkers at the very bottom of a squat, hands in prayer, unmoving."]
boat pose:
  programs: ["body sit on_floor reclined; legs raise forward straight joined; arms hold front chest_high straight"]
  aliases: ["navasana", "V-sit hold", "balance on your sit bones", "seated pike balance"]
  texts: ["Lean back, lift both legs to a slant and reach the arms level alongside them.", "Only the buttocks touch the mat; trunk and legs form a trembling V."]
camel pose:
  programs: ["body kneel; trunk bend backward large slow; arms reach foot behind straight; head tilt up"]
  aliases: ["ustrasana", "kneeling backbend", "reach back for your heels", "heart opener on the knees"]
  texts: ["Upright on her knees, she arches until her hands find her heels and her throat faces the ceiling.", "Press the hips forward from kneeling and curve the spine back, arms dropping to the feet."]
bow pose:
  programs: ["body lie prone; legs curl joined; arms hold foot behind straight; trunk bend backward"]
  aliases: ["dhanurasana", "floor bow", "grab both ankles on your belly", "basket stretch"]
  texts: ["Face down, catch the ankles and kick into the hands so the chest and thighs lift.", "The body curves like a rocker, strung tight by the arms."]
wheel pose:
  programs: ["body lie supine; legs bend; arms reach ear bent > trunk bend backward large; arms hold overhead straight"]
  aliases: ["urdhva dhanurasana", "full backbend", "gymnastic bridge", "push up into a crab"]
  texts: ["Lying with knees bent, plant the palms by the ears and push until you arch high on hands and feet.", "The belly rises to become the top of a tall archway, head hanging between the arms."]
pigeon pose:
  programs: ["body sit on_floor; right_leg bend; left_leg raise backward straight; trunk bend forward slow; arms hold front floor"]
  aliases: ["eka pada rajakapotasana", "sleeping swan", "floor hip opener", "shin across the mat and fold"]
  texts: ["Lay the right shin crosswise in front, slide the left leg long behind and melt forward onto the forearms.", "One leg is folded beneath the lowered chest while the other trails straight back along the ground."]
shoulder stand:
  programs: ["body lie supine; legs raise forward straight joined large; arms hold lower_back bent"]
  aliases: ["sarvangasana", "candlestick", "legs straight up with hips supported", "candle pose"]
  texts: ["From the back, roll the hips overhead, prop them in your hands and point the toes at the ceiling.", "She is a vertical column resting on shoulders and elbows."]
happy baby:
  programs: ["body lie supine curled; legs spread; arms hold foot"]
  aliases: ["ananda balasana", "hold your feet and drop your knees", "reclined deep squat", "lying groin opener"]
  texts: ["On your back, take a foot in each hand and draw the wide knees toward the armpits.", "Soles to the sky, he clutches his feet like an infant in a cot."]
corpse pose:
  programs: ["body lie supine; arms rest; legs rest"]
  aliases: ["savasana", "final relaxation", "lie flat and let go", "yoga nidra position"]
  texts: ["Stretch out face up, feet flopping apart and palms open, and do nothing at all.", "Total stillness on the mat, limbs long and slack."]
lotus seat:
  programs: ["body sit on_floor; legs cross; arms hold knee"]
  aliases: ["padmasana", "cross-legged meditation", "easy pose", "sukhasana", "sitting tailor fashion"]
  texts: ["With shins crossed and spine tall, rest a wrist on each knee and be still.", "The meditator sits on the ground like a statue, legs interlaced."]
qigong arm float:
  programs: ["arms wave up_down front chest_high slow repeated; body bounce slow repeated"]
  aliases: ["tai chi opening form", "raising and sinking the chi", "commencing movement", "float the wrists up and press down"]
  texts: ["The wrists drift up to shoulder level as if buoyed by water, then the palms sink while the knees soften.", "Breathe in and let both arms rise ahead; breathe out and settle. Very slow, many times."]
cloud hands:
  programs: ["arms circle frontal front chest_high bent alternating slow repeated; trunk twist slow repeated; legs bend"]
  aliases: ["wave hands like clouds", "yun shou", "tai chi arm circling", "slow waist turn with passing palms"]
  texts: ["One palm glides across at face level while the other passes below, and they swap as the waist turns back.", "On soft knees, he polishes two overlapping rings in the air, dreamily."]
pilates hundred:
  programs: ["body lie supine; legs raise forward straight joined; trunk lean forward small; arms wave up_down side low straight small fast repeated"]
  aliases: ["the hundreds", "arm pumps in an ab curl", "beat the arms and breathe in fives", "mat breathing warm-up"]
  texts: ["Head and legs held off the mat, slap the air beside your hips with long arms.", "The curled, face-up body is frozen except for rapid little beats of the hands."]
pilates roll-up:
  programs: ["body lie supine; arms hold overhead straight > body sit on_floor; trunk bend forward slow; arms reach foot straight"]
  aliases: ["articulated sit-up", "peel off the mat", "slow straight-leg curl to the toes", "one vertebra at a time"]
  texts: ["From lying with arms past the head, she unsticks her spine bone by bone and dives over her legs.", "Curl slowly up to sitting, heels down, and carry on until the fingers pass the ankles."]
rolling like a ball:
  programs: ["body sit on_floor curled; arms hold knee; trunk sway back_and_forth large repeated"]
  aliases: ["spinal rocking", "tuck and rock", "roll back and up", "hedgehog rolls"]
  texts: ["Hug the shins, tip back to the shoulder blades and rock up to balance on your seat.", "A tightly tucked figure see-saws along its rounded spine."]
single leg circles:
  programs: ["body lie supine; right_leg raise forward straight; right_leg circle repeated; arms rest"]
  aliases: ["one leg circle", "supine hip circumduction", "draw rings on the ceiling with your toe", "mat leg stirring"]
  texts: ["Lying flat, he points the right leg upward and stirs it round while the pelvis stays anchored.", "Lift one long leg and loop it across, down, out and up, five times."]
pilates saw:
  programs: ["body sit on_floor; legs spread; arms hold side chest_high straight; trunk twist left > trunk bend forward; right_arm reach foot across straight"]
  aliases: ["seated twist and reach", "saw off your little toe", "straddle rotation stretch", "sitting opposite toe reach"]
  texts: ["Sit with legs apart and arms wide, turn left, and slide the right hand past the outside of the left foot.", "Rotation first, then a diagonal dive of the seated torso toward the far ankle."]
pilates swimming:
  programs: ["body lie prone; arms wave up_down overhead straight alternating small repeated; legs swing back_and_forth alternating small repeated"]
  aliases: ["prone flutter", "opposite arm and leg beats", "aquaman exercise", "paddling on the mat"]
  texts: ["On the stomach with all four limbs hovering, she beats each arm together with the opposite leg.", "Stretch long, face down, and splash in small quick strokes on dry land."]
side-lying leg lifts:
  programs: ["body lie on_left; right_leg raise outward straight repeated", "body lie on_right; left_leg raise outward straight repeated"]
  aliases: ["hip abduction in side lying", "outer thigh raises", "lift your top leg", "side kick series up and down"]
  texts: ["Lie on one side, legs stacked, and float the upper one toward the ceiling and back.", "The top limb opens from the bottom one like a scissor blade, knee locked, again and again."]
clamshells:
  programs: ["body lie on_left; legs bend; right_leg raise outward bent repeated", "body lie on_right; legs bend; left_leg raise outward bent repeated"]
  aliases: ["clams", "side-lying hip external rotation", "gluteus medius opener", "feet together open your top knee"]
  texts: ["On her side with knees bent and heels touching, she hinges the upper knee open and shut.", "Keep the pelvis from rolling while the top thigh lifts like an oyster's lid."]
mermaid stretch:
  programs: ["body sit on_floor; legs bend; right_arm reach overhead; trunk bend left slow; left_arm hold side floor"]
  aliases: ["seated side bend", "z-sit lateral stretch", "sitting rib opener", "tuck your legs and arc over"]
  texts: ["Legs folded to one side, lean on the left hand and sail the right arm over the head.", "The floor-seated torso curves sideways under one raised arm."]
standing roll-down:
  programs: ["head tilt down slow > trunk bend forward large slow; arms reach floor"]
  aliases: ["spinal roll down", "jefferson curl", "segmental flexion", "peel away from the wall"]
  texts: ["Nod the chin, then let the weight of the head unwind the back downward until the fingers dangle by the toes.", "He wilts from the top, neck first and waist last."]
tandem stance:
  programs: ["right_leg step forward small > body stand unsteady; arms hold other_shoulder", "right_leg step forward small > body stand unsteady; arms hold side chest_high"]
  aliases: ["sharpened Romberg", "heel-to-toe standing", "one foot directly ahead of the other", "tightrope stand"]
  texts: ["Put the right heel against the left toes and try to stay there for thirty seconds.", "Feet in a single line, the patient wavers slightly without stepping."]
heel-to-toe walk:
  programs: ["body walk forward small slow; arms hold side chest_high straight", "body walk forward slow unsteady"]
  aliases: ["tandem gait", "walking the line", "balance beam walk", "sobriety test steps"]
  texts: ["Each foot is laid carefully right in front of the last, arms out like a wire walker's.", "Creep along a floor stripe so that heel touches toe at every step."]
wobble board:
  programs: ["body stand unsteady; legs bend; arms hold side waist_high"]
  aliases: ["balance board training", "standing on a BOSU", "proprioception drill", "unstable surface stand"]
  texts: ["Knees soft and hands hovering, she makes constant small corrections on the tipping disc.", "Stay upright on the rocking platform without letting its rim touch down."]
lateral weight shifts:
  programs: ["legs spread; trunk sway side_to_side slow repeated"]
  aliases: ["side-to-side weight transfer", "rock from foot to foot", "mediolateral sway drill", "loading each leg in turn"]
  texts: ["Feet apart, pour your weight into the right leg, pause, and pour it into the left.", "The upright body glides gently sideways and back over planted soles."]
heel-toe rocking:
  programs: ["trunk sway back_and_forth slow repeated; body tiptoe small repeated"]
  aliases: ["anteroposterior weight shift", "rock forwards and backwards on your feet", "ankle strategy practice", "toes then heels"]
  texts: ["He rolls onto the balls of his feet and then back until the toes lift, like a policeman on a corner.", "Sway fore and aft from the ankles, the body in one piece."]
clock reach:
  programs: ["left_leg bend; right_leg step forward > right_leg step outward > right_leg step backward"]
  aliases: ["star excursion", "Y-balance drill", "three-way toe taps", "tap front side and back"]
  texts: ["Balancing on the left leg, touch the right toe to twelve o'clock, three o'clock and six.", "One foot probes ahead, sideways and behind while the other knee takes all the weight."]
single-leg deadlift:
  programs: ["trunk bend forward slow repeated; right_leg raise backward straight repeated; arms reach front low straight"]
  aliases: ["one-legged hip hinge", "golfer's pick-up", "see-saw balance reach", "tip and touch on one foot"]
  texts: ["As the chest lowers and the hands head for the floor, the right leg rises behind as a counterweight.", "Pivot over the standing hip like a see-saw, come upright and repeat."]
heel walking:
  programs: ["body walk forward small slow; legs rest"]
  aliases: ["walk with your toes up", "dorsiflexed gait", "shin strengthening walk", "penguin steps on the heels"]
  texts: ["She stumps along in short, stiff-kneed paces with the fronts of her feet in the air.", "Cross the room letting only the heels touch."]
toe walking:
  programs: ["body walk forward small; body tiptoe"]
  aliases: ["walking on tiptoes", "forefoot gait drill", "keep your heels up and walk", "calf walk"]
  texts: ["Rise as high as you can on the balls of the feet and travel in neat little steps.", "The heels never land as he minces down the corridor."]
backward walking:
  programs: ["body walk backward slow"]
  aliases: ["retro gait training", "stepping in reverse", "toe-to-heel backwards", "retrowalking"]
  texts: ["Feel behind with the toe, roll onto the heel, and continue away from what you face.", "Cautious rearward paces, trunk upright, eyes front."]
functional reach:
  programs: ["right_arm hold front chest_high straight > trunk lean forward slow; right_arm move forward chest_high straight slow"]
  aliases: ["forward reach test", "limits of stability lean", "reach as far as you can without stepping", "standing reach along a ruler"]
  texts: ["With the right arm level, the patient inches her fist ahead by tilting, feet rooted.", "Hold one arm out and lean after it to the edge of your balance."]
timed up and go:
  programs: ["body stand_up > body walk forward > body turn", "body stand_up > body walk forward > body sit_down"]
  aliases: ["TUG test", "get up and go", "rise walk and return to the chair", "three-metre mobility check"]
  texts: ["On the word, leave the chair, walk to the cone, turn about and come back to sit.", "An older man rises, covers a few metres, wheels round and regains his seat against a stopwatch."]
repeated chair stands:
  programs: ["body stand_up; arms hold other_shoulder > body sit_down repeated; arms hold other_shoulder"]
  aliases: ["five times sit-to-stand", "thirty-second chair rise", "up and down from a seat without hands", "chair squats"]
  texts: ["Arms crossed on the chest, get fully upright and sit again as many times as you can.", "She pops off the seat and lands back on it in a steady cycle, never using her hands."]
chin tucks:
  programs: ["head tilt down backward small repeated", "body sit; head nod small slow repeated"]
  aliases: ["cervical retraction", "make a double chin", "deep neck flexor exercise", "head glides"]
  texts: ["Slide the head straight back like a drawer closing, hold a moment and release.", "Tiny repeated withdrawals of the chin toward the throat; shoulders uninvolved."]
neck rotations:
  programs: ["head turn right slow > head turn left slow", "body sit; head shake large slow repeated"]
  aliases: ["cervical rotation range of motion", "look over each shoulder", "slow head turns", "side-to-side neck mobility"]
  texts: ["The face swivels gradually to the far right, waits, and travels to the far left.", "Keeping your chest square, try to see behind you one way and then the other."]
gaze stabilisation:
  programs: ["right_arm hold front head_high straight; head shake small fast repeated"]
  aliases: ["vestibulo-ocular reflex drill", "VOR times one", "watch your thumb and turn your head", "dizziness retraining"]
  texts: ["Hold a card at arm's length and keep its letter sharp while you waggle the head left and right.", "One hand stays fixed at eye level as the head makes brisk little no-no movements."]
wall angels:
  programs: ["arms wave up_down side overhead bent slow repeated", "arms hold side head_high bent > arms move up side overhead slow repeated"]
  aliases: ["scapular wall slides", "W to Y", "standing snow angels", "slide your arms up the wall behind you"]
  texts: ["Back and forearms against the plaster, he glides from goalpost arms to a high V and down again.", "Start with elbows bent out wide and skim the hands slowly upward in line with the ears."]
finger ladder:
  programs: ["right_arm move up front overhead slow; right_arm fiddle front head_high"]
  aliases: ["wall crawl for the shoulder", "spider walk up the wall", "frozen shoulder wall climb", "assisted elevation with the fingers"]
  texts: ["Face the wall and let the right fingertips creep up it as high as pain allows.", "The hand ascends bit by bit in front of the patient, from chest level to above the head."]
scaption:
  programs: ["arms swing forward outward up chest_high straight slow repeated", "right_arm swing forward outward up chest_high straight slow repeated"]
  aliases: ["full can raise", "scapular plane elevation", "supraspinatus lift", "thumbs-up diagonal raise"]
  texts: ["Thumbs uppermost, lift to shoulder height along a line halfway between front and side.", "Elbows extended; slow elevation to ninety degrees on a forward diagonal, then lowering."]
wand flexion:
  programs: ["arms swing forward up overhead straight joined slow repeated", "body lie supine; arms swing forward up overhead straight joined slow repeated"]
  aliases: ["active-assisted shoulder elevation", "cane raises", "lift the broomstick over your head", "dowel exercise"]
  texts: ["Both hands grip a stick, and the good arm helps the sore one up in front and past the face.", "A pole is carried slowly from the thighs to beyond the crown on long arms, ten times."]
shoulder pulleys:
  programs: ["body sit; arms wave up_down front overhead alternating slow repeated"]
  aliases: ["over-door pulley", "reciprocal rope elevation", "pull one handle to raise the other", "passive range of motion with a cord"]
  texts: ["Seated under the door, she draws one hand down so that the cord hoists the other high, then reverses.", "The arms rise and fall by turns, slowly, like buckets in a well."]
shoulder extension:
  programs: ["right_arm swing backward behind low straight slow repeated", "arms swing backward behind low straight slow repeated"]
  aliases: ["straight-arm pull back", "glenohumeral extension", "take your arm behind you", "backward arm raise"]
  texts: ["Without leaning, press the unbent arm rearward past the hip and let it return.", "The hand leaves the thigh and lifts a short way behind the body, elbow locked."]
ninety-ninety rotation:
  programs: ["right_arm hold side chest_high bent > right_arm swing up backward side head_high bent repeated"]
  aliases: ["external rotation in abduction", "thrower's rotator cuff drill", "scarecrow rotation", "elbow out and forearm up"]
  texts: ["Hold the right elbow out level with the shoulder and pivot the forearm from pointing ahead to pointing up.", "The bent arm turns about the upper arm like a level-crossing barrier, over and over."]
towel stretch behind the back:
  programs: ["right_arm reach lower_back bent; left_arm reach neck behind bent > arms wave up_down behind bent slow repeated", "right_arm reach lower_back bent slow"]
  aliases: ["hand behind back internal rotation", "Apley scratch", "slide your thumb up your spine", "cow face arms"]
  texts: ["The left hand, over the shoulder, tugs a towel that draws the right hand up the spine.", "Reach round to the small of the back and work the knuckles gradually higher."]
diagonal two flexion:
  programs: ["right_arm reach hip across > right_arm swing up outward overhead straight large slow repeated"]
  aliases: ["PNF D2 pattern", "drawing the sword", "opposite hip to high corner", "band diagonal raise"]
  texts: ["Begin with the right fist at the left pocket and sweep it up and out until it is high on the right.", "Combined flexion, abduction and outward rotation carry one long arm across the body on a rising slant."]
table slides:
  programs: ["body sit; right_arm move forward front waist_high slow repeated; trunk lean forward slow repeated"]
  aliases: ["towel slide on a tabletop", "supported forward reach", "dusting exercise for the shoulder", "gravity-eliminated flexion"]
  texts: ["Sitting at a table, he pushes a cloth away under his right palm, bowing after it, and draws it back.", "Let the surface carry your arm as it glides ahead and returns."]
forearm pronation and supination:
  programs: ["right_arm twist front waist_high bent slow repeated", "body sit; arms twist front waist_high bent repeated"]
  aliases: ["palm up palm down drill", "radioulnar rotation", "hammer turns", "turn your hand over and back"]
  texts: ["Elbow tucked in at a right angle, roll the palm to face the ceiling and then the floor.", "The level forearm revolves on its own axis like a spit, half a turn each way."]
wrist curls:
  programs: ["body sit; right_arm wave up_down front waist_high bent small slow repeated"]
  aliases: ["wrist flexion and extension", "forearm strengthening over the knee", "eccentric wrist drops", "bend your hand up and down"]
  texts: ["With the forearm resting on her thigh, she tips a light weight up and down from the wrist alone.", "Seated; small slow vertical flaps of the right hand over the table edge."]
grip squeezes:
  programs: ["right_arm fiddle front waist_high repeated", "body sit; right_arm fiddle front waist_high repeated"]
  aliases: ["squeezing a stress ball", "therapy putty", "tendon glides", "open and close your fist", "hand gripper"]
  texts: ["Crush the soft ball for three seconds, relax the fingers and crush it again.", "The arm is quiet at waist level; only the hand clenches and spreads."]
finger-to-nose:
  programs: ["right_arm reach front chest_high straight > right_arm reach face repeated", "arms hold side chest_high straight > arms reach face alternating repeated"]
  aliases: ["dysmetria check", "upper limb coordination drill", "touch my finger then your nose", "cerebellar pointing test"]
  texts: ["The index finger shuttles between a target at arm's length and the tip of the nose.", "Stretch the arm right out, then fold it to land one fingertip on your face, several times."]
ankle pumps:
  programs: ["body lie supine; legs tap small repeated", "body sit; legs tap small repeated"]
  aliases: ["dorsiflexion and plantar flexion", "point and flex", "foot paddling for circulation", "pull your toes up and push them away"]
  texts: ["The legs rest while both feet nod back and forth as though working pedals.", "Flap the feet from the ankles twenty times every hour to keep the blood moving."]
heel slides:
  programs: ["body lie supine; right_leg press slow repeated"]
  aliases: ["supine knee flexion", "bend your knee along the bed", "post-operative knee range exercise", "foot drags toward the buttock"]
  texts: ["Lying on the back, drag the right heel over the sheet toward your seat, then let it glide away.", "One knee slowly peaks and flattens, the foot never leaving the mattress."]
straight leg raise:
  programs: ["body lie supine; left_leg bend; right_leg raise forward straight slow repeated"]
  aliases: ["SLR", "single leg lift on the bed", "active hip flexion with locked knee", "tighten your thigh and lift"]
  texts: ["With the left knee propped, the patient lifts the rigid right leg to the same height and lowers it with care.", "Face up; one unbent limb rises about forty-five degrees, ten repetitions."]
long arc quad:
  programs: ["body sit; right_leg kick forward slow repeated", "body sit; right_leg raise forward straight slow repeated"]
  aliases: ["seated knee extension", "straighten your leg from the chair", "sitting kick-outs", "open-chain quadriceps exercise"]
  texts: ["From a chair, swing the right shin up until the leg is level, count three and let it down.", "The thigh stays on the seat as one foot slowly rises out in front and sinks."]
seated marching:
  programs: ["body sit; legs lift alternating repeated"]
  aliases: ["chair march", "hip flexion in sitting", "armchair aerobics knee lifts", "walk while you sit"]
  texts: ["Residents sit upright and pick up one knee after the other to a tune.", "Stay on the chair and lift the left thigh, then the right, in an even rhythm."]
standing hip abduction:
  programs: ["right_leg raise outward straight slow repeated; left_arm hold front waist_high", "right_leg raise outward straight repeated; arms hold hip bent"]
  aliases: ["side leg raises at the counter", "lateral leg lift", "take your leg out to the side", "outer hip strengthening"]
  texts: ["Holding a chair back, she lifts the straight right leg sideways, toes forward, and closes it again.", "Trunk vertical; one limb moves away from the midline about thirty degrees, repeatedly."]
standing hip extension:
  programs: ["right_leg raise backward straight slow repeated; arms hold front waist_high"]
  aliases: ["rear leg raises", "upright glute kickback", "lift your leg behind you", "back leg lifts at the sink"]
  texts: ["Hands on the worktop, squeeze the buttock to float the right heel backward with the knee straight.", "One long leg swings a little way to the rear and returns while the back stays tall."]
lateral band walk:
  programs: ["body walk right slow; legs bend > body walk left slow; legs bend"]
  aliases: ["crab steps with a loop", "monster walk sideways", "resisted side-stepping", "mini band shuffle"]
  texts: ["Half squatting with elastic round his knees, he edges several paces right and then several left.", "Stay low, step wide against the band, and follow slowly with the other foot."]
pelvic tilts:
  programs: ["body lie supine; legs bend; trunk sway back_and_forth small slow repeated"]
  aliases: ["posterior pelvic rocking", "flatten your back into the floor", "imprint and release", "lumbopelvic control drill"]
  texts: ["Knees up, tuck the tailbone to press the waist down, then let the hollow come back.", "A barely visible rocking of the hips in someone lying face up."]
knee rolls:
  programs: ["body lie supine; legs bend; legs swing side_to_side joined slow repeated"]
  aliases: ["lower trunk rotation", "lumbar rocking", "windscreen wiper knees", "let your knees fall side to side"]
  texts: ["Shoulders flat on the bed, she lowers her paired, bent knees to the left and then to the right.", "In crook lying, sway both legs gently like a metronome."]
bird dog:
  programs: ["body kneel; trunk bend forward; left_arm hold floor straight; right_arm reach overhead straight slow; left_leg raise backward straight slow"]
  aliases: ["quadruped opposite arm and leg raise", "pointer exercise", "four-point kneeling reach", "balancing table pose"]
  texts: ["From all fours, lengthen the right arm past your ear and the left leg behind until both are level.", "Diagonal limbs stretch away from a flat back, like a gun dog marking game."]
dead bug:
  programs: ["body lie supine; legs press alternating slow repeated; arms swing up overhead straight alternating slow repeated"]
  aliases: ["supine contralateral limb lowering", "dying beetle", "opposite arm and leg away on your back", "tabletop core stabilisation"]
  texts: ["Begin with hands and knees above you, then send one arm overhead and the other side's leg out long; swap.", "He waves his limbs in slow diagonal pairs like an overturned insect."]
open book:
  programs: ["body lie on_left; legs bend; right_arm swing outward chest_high straight large slow repeated; trunk twist right slow repeated"]
  aliases: ["side-lying thoracic rotation", "mid-back opener", "turn the page with your top arm", "lying arm rainbow"]
  texts: ["Lie on the left with knees stacked and arc the upper arm over to the floor behind, the chest following.", "The palms start together; the top one travels a half circle as the ribs turn to the ceiling."]
sciatic nerve glide:
  programs: ["body sit; right_leg kick forward slow repeated; head nod slow repeated"]
  aliases: ["nerve flossing", "seated slump slider", "neural mobilisation for the leg", "kick and look up"]
  texts: ["Sitting, straighten the right knee as you raise your face, and bend it as you drop the chin.", "Head and shin move in slow unison, up together and down together."]
diaphragmatic breathing:
  programs: ["body lie supine; legs bend; right_arm hold belly; left_arm hold chest", "body sit; right_arm hold belly; left_arm hold chest"]
  aliases: ["belly breathing", "abdominal breath practice", "breathe into your hand", "relaxed breathing control"]
  texts: ["One palm rests on the breastbone and the other on the stomach, which alone swells and sinks.", "Settle, place a hand high and a hand low on your front, and take slow breaths."]
the twist:
  programs: ["trunk twist fast repeated; legs bend; arms wave side_to_side waist_high bent repeated"]
  aliases: ["twisting to rock and roll", "sixties hip swivel", "doing the twist", "swivel dance"]
  texts: ["Grind the balls of the feet as if stubbing something out, hips going one way and bent arms the other.", "She wrings her waist rapidly back and forth on springy knees, as though towelling her back."]
the floss:
  programs: ["arms wave side_to_side low straight fast repeated; trunk sway side_to_side fast repeated"]
  aliases: ["flossing dance", "playground arm swing dance", "swing your fists past your hips", "floss emote"]
  texts: ["Stiff arms whip from side to side, one in front and one behind, while the hips knock the opposite way.", "The child seems to be sawing a giant thread through his own pelvis."]
the dab:
  programs: ["right_arm reach face bent fast; left_arm reach side head_high straight fast; head tilt down"]
  aliases: ["dabbing", "hit the dab", "face in the elbow pose", "sneeze-style celebration"]
  texts: ["Drop your nose into the crook of the right arm and shoot the left one out on an upward slant.", "In one snap both arms point to the same high corner, one folded across the bowed head."]
disco point:
  programs: ["right_arm reach side overhead straight > right_arm reach hip across repeated; left_arm hold hip bent; trunk sway side_to_side repeated"]
  aliases: ["seventies finger dance", "point up point down", "disco fever move", "diagonal boogie point"]
  texts: ["The right finger stabs at the mirror ball, then down past the left hip, with the pelvis popping in time.", "One hand on your waist, slash the other between high outside and low across."]
running man:
  programs: ["body run in_place slow; legs lift alternating repeated; arms wave back_and_forth chest_high bent repeated"]
  aliases: ["shuffle dance", "hip-hop slide run", "cutting shapes", "knee up and slide back"]
  texts: ["Each time a knee comes up the standing foot skids backward, so he jogs hard and stays put.", "Lift, stamp and slide to the beat, pushing and pulling the fists."]
moonwalk:
  programs: ["body walk backward slow; body tiptoe small"]
  aliases: ["backslide", "gliding backwards", "reverse glide step", "sliding walk illusion"]
  texts: ["Prop one foot on its toes, drag the other flat behind you, switch, and keep drifting rearward.", "The dancer appears to stroll ahead yet slips smoothly the other way."]
robot dance:
  programs: ["arms wave up_down front waist_high bent alternating repeated; trunk twist small repeated", "arms trace cornered front chest_high bent alternating; head turn right fast"]
  aliases: ["doing the robot", "popping and locking", "mechanical dancing", "android moves"]
  texts: ["Elbows fixed at right angles, she jerks one forearm and then the other, her torso clicking round in stages.", "Move like a machine: flat hands, stiff joints and a dead stop after every motion."]
body roll:
  programs: ["trunk sway back_and_forth slow repeated; body bounce small slow repeated"]
  aliases: ["body wave", "torso undulation", "ripple from chest to hips", "snake the spine"]
  texts: ["Push the chest forward, then the ribs, belly and pelvis in order, as a swell passes down you.", "A smooth S travels repeatedly from the shoulders to the knees."]
arm wave dance:
  programs: ["arms wave up_down side chest_high alternating slow repeated"]
  aliases: ["snake arms", "electric wave", "fingertip to fingertip ripple", "liquid arms"]
  texts: ["With both arms out sideways, a hump runs in at one wrist, over the shoulders and out at the other.", "Let each outstretched limb rise as its partner falls, rippling like seaweed."]
shoulder shimmy:
  programs: ["trunk twist small fast repeated; arms hold side waist_high bent"]
  aliases: ["shimmying", "shake your shoulders", "cabaret chest shake", "upper body quiver"]
  texts: ["The shoulders flick forward alternately at great speed while the hands float out to the sides.", "Keep the hips calm and make the top half tremble as if to set a fringe flying."]
belly dance hip sway:
  programs: ["trunk sway side_to_side repeated; legs bend; arms hold side chest_high", "trunk circle repeated; arms hold overhead"]
  aliases: ["hip drops and lifts", "raqs sharqi", "oriental dance hips", "figure-eight hips"]
  texts: ["Under gracefully lifted arms, her pelvis swings and loops while the head stays serene.", "Soften the knees and toss one hip and then the other to jingle the coin belt."]
salsa basic:
  programs: ["left_leg step forward > right_leg step backward repeated; trunk sway side_to_side repeated; arms hold front waist_high bent"]
  aliases: ["mambo step", "forward and back break", "latin rock step", "quick quick slow"]
  texts: ["Rock onto the left foot in front and recover, then onto the right foot behind and recover, hips rolling.", "Small weight changes shuttle the dancer fore and aft, forearms carried at the waist."]
waltz box step:
  programs: ["left_leg step forward slow > right_leg step outward slow > right_leg step backward slow; arms hold side chest_high bent", "body walk slow; body turn slow repeated; left_arm hold side head_high bent; right_arm hold front chest_high bent"]
  aliases: ["waltzing", "ballroom dancing in hold", "forward side close", "one-two-three square"]
  texts: ["Arms framing a partner, he glides ahead, sideways and back round the corners of a square.", "Keep the elbows lifted and step in threes with a gentle rise and fall."]
charleston:
  programs: ["right_leg kick forward > left_leg step backward repeated; arms wave back_and_forth waist_high alternating repeated; body bounce repeated"]
  aliases: ["flapper dance", "twenties kick step", "swing-era swivel step", "kick front tap back"]
  texts: ["Flick one foot ahead, step, tap the other behind, with the arms swinging jauntily in opposition.", "Bouncy and loose, her legs alternate between a forward kick and a backward touch on swivelling heels."]
can-can:
  programs: ["body hop repeated; legs kick forward alternating large fast repeated; arms hold hip bent"]
  aliases: ["chorus line high kicks", "kick line", "cabaret leg kicks", "showgirl kicks"]
  texts: ["Hopping all the time, the dancers fling one leg and then the other up toward their faces.", "Hands at your skirt, bounce and kick as high as you can on alternate sides."]
tap dancing:
  programs: ["legs tap alternating fast repeated; body bounce small repeated"]
  aliases: ["shuffle ball change", "hoofing", "time step", "clogging"]
  texts: ["Toes and heels rattle out a quick rhythm beneath a relaxed, lightly bobbing body.", "Brush, strike and stamp with each shoe in turn, ankles loose."]
irish jig:
  programs: ["body hop fast repeated; legs kick forward alternating small fast repeated; arms rest"]
  aliases: ["step dancing", "reel steps", "ceili footwork", "jigging with stiff arms"]
  texts: ["Arms pinned and back like a poker, she springs on her toes with feet flicking out in front.", "All the action is below the waist: rapid hops and little pointed kicks."]
ballet plie:
  programs: ["body squat slow; legs spread; arms hold front low bent", "body squat small slow repeated; left_arm hold side waist_high; right_arm hold side chest_high"]
  aliases: ["demi-plie at the barre", "grand plie", "turned-out knee bend", "bend and stretch in first position"]
  texts: ["With toes turned out and spine plumb, melt the knees open over the feet and grow tall again.", "The ballerina sinks smoothly between outward-pointing thighs, arms softly rounded."]
port de bras:
  programs: ["arms swing forward up overhead slow > arms swing outward down side chest_high slow"]
  aliases: ["ballet arm carriage", "first to fifth to second", "graceful arm sweep", "lift the oval and open it"]
  texts: ["Rounded arms rise in front to frame the face, then part and float down to the sides.", "Carry an imaginary beach ball above your head and let it go, opening wide."]
pirouette:
  programs: ["body bounce > body turn right fast; right_leg lift; body tiptoe; arms hold front chest_high bent joined"]
  aliases: ["spinning on one foot", "ballet turn", "twirl in passe", "single-leg spin"]
  texts: ["From a small knee bend she whirls a full circle on the ball of one foot, the other toe at her knee.", "Push off, pull the arms into a ring, and rotate like a top."]
arabesque:
  programs: ["right_leg raise backward straight large slow; right_arm hold front head_high straight; left_arm hold side chest_high straight; trunk lean forward small"]
  aliases: ["ballet leg-behind pose", "long line on one leg", "leg extended derriere", "skater's spiral position"]
  texts: ["Lift the right leg long behind you, chest proud, one hand reaching ahead and the other aside.", "Poised on a single foot, the dancer makes one curve from fingertips to raised toe."]
grand jete:
  programs: ["body run forward > body jump forward up large; legs spread large; arms reach side chest_high straight"]
  aliases: ["split leap", "big ballet jump", "soaring stride", "run and leap with legs apart"]
  texts: ["After a few running steps he sails through the air, one leg thrown ahead and one behind.", "Take a run-up and vault a wide puddle with straight legs and open arms."]
jazz hands:
  programs: ["arms twist side head_high bent fast repeated", "arms wave side_to_side side chest_high bent small fast repeated"]
  aliases: ["spirit fingers", "showbiz hand shimmer", "ta-da hands", "splay and shake your palms"]
  texts: ["Fingers spread, both palms quiver beside the shoulders for the big finish.", "Face the audience and make your raised hands sparkle with tiny quick turns."]
macarena:
  programs: ["arms reach front chest_high straight alternating > arms reach head_top bent alternating > arms reach hip alternating; trunk circle"]
  aliases: ["party arm-sequence dance", "wedding line dance with hand moves", "hands out head hips wiggle", "holiday disco routine"]
  texts: ["One at a time the hands go out in front, up behind the head and down to the hips, and then the bottom wiggles.", "Right then left: extend, touch the skull, clasp the waist; finish with a swirl of the pelvis."]
chicken dance:
  programs: ["arms fiddle front chest_high repeated > arms wave up_down side chest_high bent fast repeated > body squat small; trunk twist fast repeated"]
  aliases: ["birdie song", "funky chicken", "beak wings and tail feathers", "duck dance"]
  texts: ["Snap the fingers like beaks, flap the folded elbows, then waggle down toward the floor.", "The guests quack with their hands, beat stubby wings and shake their tails on bent knees."]
raise the roof:
  programs: ["arms move up overhead bent small repeated; body bounce repeated"]
  aliases: ["push the ceiling", "palms-up party pump", "hyping the crowd", "overhead pumping dance"]
  texts: ["Flat palms bump upward above the head on every beat as the knees bounce.", "He seems to be nudging a loft hatch open again and again, in time with the bass."]
headbanging:
  programs: ["head nod large fast repeated; trunk lean forward repeated; legs spread"]
  aliases: ["rocking out", "metal head thrash", "whipping the hair", "moshing on the spot"]
  texts: ["Feet planted wide, throw your head down and up violently with the drums.", "Her neck and upper back lash forward on each beat, hair flying."]
