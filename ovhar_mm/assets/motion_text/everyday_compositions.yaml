# Everyday compositions as atomic motions. Model-labelled.
left hand on hip, right arm circles overhead:
  programs: ["left_arm hold hip; right_arm circle overhead repeated"]
  aliases: ["hip hold with overhead circles", "circle above with hand on waist"]
  texts: ["The left hand stays on the hip while the right loops above the head.", "Overhead rings are made by the right arm; the other is akimbo.", "Park your left hand on your waist and stir the sky with your right."]
pat head and rub belly:
  programs: ["right_arm tap head_top repeated; left_arm circle belly repeated"]
  aliases: ["pat and rub", "head taps with belly circles"]
  texts: ["The right hand pats the crown while the left circles on the abdomen.", "As the left palm loops over the stomach, the right keeps tapping the head.", "Pat your head with your right and rub your tummy with your left."]
right arm up, left arm out:
  programs: ["right_arm hold overhead straight; left_arm hold side chest_high straight"]
  aliases: ["L shape arms", "one up one sideways"]
  texts: ["Hold the right arm vertical and the left horizontal to the side, both straight.", "The left hand points sideways at shoulder level as the right points at the ceiling.", "Make a letter L with your right arm on top."]
right arm ahead, left arm behind:
  programs: ["right_arm reach front chest_high; left_arm reach behind low"]
  aliases: ["split reach", "opposite reaches"]
  texts: ["The right hand goes forward to chest level as the left goes low behind.", "While the left arm extends rearward by the hip, the right rises in front.", "Reach for one friend ahead with your right and one behind with your left."]
squat then turn left:
  programs: ["body squat > body turn left"]
  aliases: ["dip and pivot", "knee bend then left turn"]
  texts: ["Bend the knees deeply and rise, then rotate the whole body leftward.", "A left pivot comes after one squat.", "Down, up, and face left."]
turn right then jump:
  programs: ["body turn right > body jump up"]
  aliases: ["pivot and leap", "right turn and jump"]
  texts: ["Rotate the whole body to the right, then spring up off both feet.", "Before jumping, the person pivots rightward.", "Face right, now jump."]
clap then reach up:
  programs: ["arms tap other_hand > arms reach overhead"]
  aliases: ["clap and stretch", "clap then hands up"]
  texts: ["Strike the hands together once, then lift both above the head.", "Both arms go overhead after a single clap.", "One clap, then hands to the sky."]
clap behind the back:
  programs: ["arms tap other_hand behind low repeated"]
  aliases: ["rear claps", "low claps behind"]
  texts: ["The hands strike together repeatedly behind the hips.", "Low at the rear of the body, the palms keep meeting.", "Applaud behind your bottom."]
clap under a knee:
  programs: ["right_leg lift; arms tap other_hand low"]
  aliases: ["under-leg clap", "knee lift clap"]
  texts: ["Raise the right knee and bring the hands together beneath it.", "The palms meet low as the right thigh lifts.", "Clap under your right leg."]
tap opposite shoulder then hip:
  programs: ["right_arm tap other_shoulder > right_arm tap hip"]
  aliases: ["shoulder then hip", "diagonal touches"]
  texts: ["The right hand touches the left shoulder, then drops to touch the hip.", "First the far shoulder and next the pelvis get a right-hand tap.", "With your right hand: other shoulder, then your side pocket."]
touch ear then knee:
  programs: ["left_arm tap ear > left_arm tap knee; trunk lean forward"]
  aliases: ["ear then knee", "left hand high and low"]
  texts: ["The left hand taps the ear, then the knee as the trunk leans.", "From the side of the head the left fingers go down to the kneecap.", "Left hand to your ear, now lean and touch your knee."]
alternate shoulder taps:
  programs: ["arms tap other_shoulder alternating repeated"]
  aliases: ["cross taps", "opposite shoulder pats"]
  texts: ["Each hand in turn touches the opposite shoulder.", "The arms alternate crossing the chest to pat the far shoulder.", "Pat yourself on each shoulder, swapping hands."]
fingertips on shoulders with twist:
  programs: ["arms hold own_shoulder; trunk twist slow repeated"]
  aliases: ["elbows out twist", "shoulder hold rotation"]
  texts: ["With each hand on its own shoulder, rotate the torso slowly both ways.", "The trunk turns gradually left and right, fingers resting on the shoulders.", "Make little wings and wring out your waist."]
walk backward with arms up:
  programs: ["body walk backward; arms hold overhead"]
  aliases: ["retreat with hands high", "reverse walk arms overhead"]
  texts: ["Step rearward while both hands stay above the head.", "Arms aloft, the person backs away.", "Hands in the air and back off."]
walk while clapping:
  programs: ["body walk forward; arms tap other_hand repeated"]
  aliases: ["clapping walk", "step and clap"]
  texts: ["Step ahead as the hands strike together repeatedly.", "Continuous claps accompany a forward gait.", "Clap along as you walk."]
run while waving:
  programs: ["body run forward; left_arm wave side_to_side overhead repeated"]
  aliases: ["waving run", "jog and wave"]
  texts: ["Run ahead with the left hand swinging from side to side overhead.", "The raised left arm waves during a run.", "Chase the bus, waving your left hand."]
stairs with a hand on the rail:
  programs: ["body stairs up slow; right_arm hold side waist_high"]
  aliases: ["careful climb", "use the banister"]
  texts: ["Climb steps slowly with the right hand kept out at waist level.", "A gradual ascent, right arm steady at the side.", "Go up holding the rail on your right."]
downstairs with a load:
  programs: ["body stairs down slow; arms hold front chest_high"]
  aliases: ["carry downstairs", "descend with full arms"]
  texts: ["Descend steps slowly while both hands stay before the chest.", "The arms are fixed in front during a careful descent.", "Bring the laundry basket down."]
hop left then right:
  programs: ["body hop left > body hop right"]
  aliases: ["lateral hops", "one-foot side hops"]
  texts: ["On one foot, spring to the left and then to the right.", "A leftward single-leg bound is followed by a rightward one.", "Hop over the line to your left and back."]
jump backward with folded arms:
  programs: ["body jump backward; arms hold other_arm"]
  aliases: ["rear jump arms crossed", "spring back"]
  texts: ["With forearms crossed, spring rearward off both feet.", "A two-footed backward leap, arms folded.", "Cross your arms and jump back."]
tiptoe with arms wide:
  programs: ["body tiptoe slow; arms swing outward side chest_high slow"]
  aliases: ["rise and open", "heel lift with wings"]
  texts: ["Lift the heels slowly as both arms float out to shoulder level.", "The arms open sideways during a gradual rise onto the toes.", "Grow tall and spread your wings."]
kneel and wave:
  programs: ["body kneel; right_arm wave side_to_side head_high repeated"]
  aliases: ["kneeling wave", "wave from the knees"]
  texts: ["On the knees, swing the right hand left and right by the head.", "The kneeling person's right forearm oscillates at face level.", "Kneel and say hi with your right hand."]
kneel and lean back:
  programs: ["body kneel; trunk lean backward slow; arms hold front chest_high straight"]
  aliases: ["kneeling hinge", "reverse lean on knees"]
  texts: ["Kneeling with arms straight ahead, tilt the trunk slowly rearward.", "The torso inclines back from the knees behind level arms.", "On your knees, arms out, and ease backward."]
crouch and draw on the ground:
  programs: ["body crouch; right_arm trace horizontal floor"]
  aliases: ["draw in sand", "floor tracing"]
  texts: ["Crouched, the right hand traces a figure flat on the floor.", "From a squat, the right fingers outline a shape on the ground.", "Squat and doodle in the sand with your right hand."]
seated punches:
  programs: ["body sit; arms move forward chest_high alternating fast repeated"]
  aliases: ["chair boxing", "sitting jabs"]
  texts: ["Sitting, thrust the hands ahead rapidly in turn.", "Quick alternating forward extensions at chest level from a seat.", "Box from your chair."]
seated reach to the floor:
  programs: ["body sit; trunk bend right; right_arm reach floor"]
  aliases: ["chair side reach", "dropped pen"]
  texts: ["Seated, bend to the right until the right hand reaches the ground.", "The sitter tips rightward, right arm down to the floor.", "Get the pen beside your chair on the right."]
seated leg opening:
  programs: ["body sit; legs spread repeated"]
  aliases: ["chair abduction", "knees in and out"]
  texts: ["While sitting, move the legs apart and together repeatedly.", "The sitter's knees open and close.", "Stay in the chair and fan your knees."]
lying arm circles:
  programs: ["body lie supine; left_arm circle front straight repeated"]
  aliases: ["ceiling circles", "supine arm loops"]
  texts: ["On the back, the straight left arm loops in front of the chest.", "The supine person's left hand draws rings, elbow locked.", "Lie back and draw circles on the ceiling with your left hand."]
lying leg circles:
  programs: ["body lie supine; right_leg circle large slow"]
  aliases: ["pilates leg circle", "supine hip circle"]
  texts: ["Face up, the right leg makes one big slow circle.", "A wide gradual loop of the right foot while lying on the back.", "From the mat, stir the air with your right leg."]
side-lying arm opening:
  programs: ["body lie on_right; left_arm swing outward chest_high straight slow"]
  aliases: ["open book", "side-lying sweep"]
  texts: ["On the right side, the straight left arm opens slowly outward.", "The upper, left arm arcs away gradually in side-lying.", "Lie on your right and open your top arm like a book."]
nod while shrugging:
  programs: ["head nod repeated; trunk shrug"]
  aliases: ["shrug and nod", "reluctant yes"]
  texts: ["The head bobs as the shoulders lift.", "Raised shoulders accompany repeated nods.", "Say yes, I suppose so."]
look left, point right:
  programs: ["head turn left; right_arm reach side chest_high straight"]
  aliases: ["opposite look and point", "face away from arm"]
  texts: ["The head turns left while the right arm extends sideways.", "With the right hand out level, the face rotates the other way.", "Point right but look left."]
look up then down:
  programs: ["head tilt up > head tilt down"]
  aliases: ["ceiling then floor", "chin up chin down"]
  texts: ["Tip the head back, then drop it forward.", "The chin first rises and afterwards falls.", "Check the sky, then your shoes."]
lean left then right:
  programs: ["trunk lean left > trunk lean right"]
  aliases: ["tilt each way", "left right lean"]
  texts: ["Tilt the torso to the left, then over to the right.", "A leftward inclination precedes a rightward one.", "Peer round the left of the pillar, then the right."]
bend then arch:
  programs: ["trunk bend forward > trunk lean backward; arms reach overhead"]
  aliases: ["fold and extend", "down then back"]
  texts: ["Fold forward, then rise and lean back with the arms overhead.", "A deep bow gives way to a rearward arch under lifted hands.", "Dive down, then open up to the sky."]
twist left with a cross reach:
  programs: ["trunk twist left; right_arm reach across chest_high straight"]
  aliases: ["reach across", "rotating reach"]
  texts: ["The torso turns left as the straight right arm extends to the far side.", "The right hand crosses at chest level, carried by a leftward rotation.", "Get something on your left with your right hand."]
reach behind with a twist:
  programs: ["trunk twist right; right_arm reach behind waist_high"]
  aliases: ["back seat reach", "turn and reach back"]
  texts: ["Rotate the torso right and take the right hand behind at waist level.", "The right arm goes to the rear as the shoulders turn with it.", "Feel for the chair behind you with your right hand."]
elbow to opposite knee:
  programs: ["left_leg lift; trunk twist left; arms hold head_top"]
  aliases: ["standing crunch", "cross crawl"]
  texts: ["With hands on the head, lift the left knee and turn the torso toward it.", "The trunk rotates left over a rising left thigh, palms at the skull.", "Hands behind your head, right elbow to left knee."]
kick and touch:
  programs: ["right_leg kick forward large; left_arm reach front chest_high"]
  aliases: ["toy soldier", "opposite hand to toe"]
  texts: ["The right leg kicks high as the left hand reaches ahead.", "The left arm extends to meet a big forward right kick.", "Kick your right foot up to your left hand."]
kick forward then back:
  programs: ["left_leg kick forward > left_leg kick backward"]
  aliases: ["front and rear kick", "two-way kick"]
  texts: ["The left foot strikes ahead, then behind.", "A rearward left kick follows a forward one.", "Left leg: one to the front, one to the back."]
knee lift then lunge back:
  programs: ["right_leg lift > right_leg lunge backward"]
  aliases: ["knee up step back", "balance to lunge"]
  texts: ["Raise the right knee, then send that leg far behind into a lunge.", "From thigh-high, the right leg strides rearward and bends.", "Right knee up, now sink it back."]
step out and raise arms:
  programs: ["left_leg step outward; arms swing outward up overhead"]
  aliases: ["step jack", "low impact jack"]
  texts: ["The left foot steps sideways while both arms sweep out and overhead.", "Arms fan upward with a lateral left step.", "Do half a jumping jack to the left, no jump."]
step back and push:
  programs: ["right_leg step backward; arms move forward chest_high slow"]
  aliases: ["retreating push", "back step press"]
  texts: ["The right foot steps behind as both hands press slowly ahead.", "A gradual two-armed push goes with a rearward right step.", "Give ground with your right foot and keep them at bay."]
cross a leg and fold:
  programs: ["right_leg cross > trunk bend forward; arms reach floor"]
  aliases: ["crossed leg fold", "IT band stretch"]
  texts: ["Cross the right leg over, then bend until both hands near the floor.", "A forward fold follows the crossing of the right foot.", "Right foot over left, and hang down."]
foot circles with hands on hips:
  programs: ["left_leg circle repeated; arms hold hip"]
  aliases: ["standing leg circles", "rond de jambe"]
  texts: ["The left leg loops repeatedly while both hands stay on the hips.", "Arms akimbo, the person draws rings with the left foot.", "Hold your waist and circle your left toe."]
flat zigzag:
  programs: ["right_arm trace zigzag horizontal front waist_high"]
  aliases: ["table zigzag", "level sawtooth"]
  texts: ["The right hand draws sharp alternating strokes on a level plane at the waist.", "A jagged path is traced flat in front by the right arm.", "Drizzle icing back and forth over a cake with your right hand."]
flat figure of eight:
  programs: ["left_arm trace figure_eight horizontal waist_high slow repeated"]
  aliases: ["table eights", "level infinity"]
  texts: ["The left hand slowly repeats two linked loops at waist level, flat.", "Gradual horizontal eights by the left arm.", "Polish the table in lazy eights with your left hand."]
two-handed square:
  programs: ["arms trace cornered frontal front joined"]
  aliases: ["joined hands box", "clasped outline"]
  texts: ["With hands clasped, draw straight lines and corners on an upright plane ahead.", "Both arms together outline an angular shape in front.", "Hold a torch in both hands and trace the door frame."]
small overhead cross:
  programs: ["left_arm trace crossing overhead small"]
  aliases: ["tiny high X", "cross above the head"]
  texts: ["Above the head, the left hand makes two little intersecting diagonals.", "A small X is marked high up by the left arm.", "Mark a spot over your head with your left hand."]
low anticlockwise stirring:
  programs: ["arms circle horizontal anticlockwise low joined large slow repeated"]
  aliases: ["stir a cauldron", "big low circles"]
  texts: ["The joined hands make big slow flat circles anticlockwise below the waist.", "Wide counter-clockwise loops, low down, by both arms together.", "Stir a giant cauldron against the clock."]
circle one way then the other:
  programs: ["right_arm circle clockwise frontal > right_arm circle anticlockwise frontal"]
  aliases: ["reverse the circle", "both directions"]
  texts: ["The right hand loops clockwise ahead, then anticlockwise.", "An upright right-arm ring is retraced in the counter direction.", "Wax on with the clock, wax off against it, right hand."]
backward pedalling hands:
  programs: ["arms circle sagittal backward front chest_high alternating repeated"]
  aliases: ["reverse hand bike", "arm ergometer backward"]
  texts: ["The hands revolve backward in turn before the chest.", "Alternating reverse wheels of the two arms.", "Crank the hand cycle backwards."]
quick tiny clockwise loops:
  programs: ["left_arm circle clockwise frontal head_high small fast repeated"]
  aliases: ["little high circles", "buff a spot"]
  texts: ["The left hand spins in small rapid clockwise rings at head level.", "Fast tight loops, with the clock, before the face by the left arm.", "Buff a smudge off the mirror with your left hand."]
up then across:
  programs: ["left_arm move up front > left_arm move right front head_high"]
  aliases: ["rise and slide", "inverted L"]
  texts: ["The left hand rises in front, then slides right at head level.", "A vertical left-arm stroke turns into a rightward one at the top.", "With your left hand, go up the door frame and along to the right."]
out then down:
  programs: ["right_arm move outward chest_high > right_arm move down side"]
  aliases: ["slide and drop", "side then lower"]
  texts: ["The right hand travels outward at chest level, then descends at the side.", "After a lateral stroke, the right arm lowers.", "Push the curtain aside with your right hand and let it drop."]
slow push, quick pull:
  programs: ["arms move forward chest_high slow > arms move backward chest fast"]
  aliases: ["press and snatch", "ease out snap in"]
  texts: ["Both hands press slowly ahead, then snap back to the chest.", "A gradual extension is reversed abruptly.", "Reach out to the stove, then whip your hands away."]
quick rise, slow fall:
  programs: ["right_arm swing up overhead fast > right_arm swing down slow"]
  aliases: ["throw up and float down", "fast up slow down"]
  texts: ["The right arm flies overhead, then sinks gradually.", "A sudden right-arm lift precedes a leisurely descent.", "Shoot your right hand up and let it fall like a feather."]
both hands to the right:
  programs: ["arms move right chest_high joined"]
  aliases: ["two-handed right swipe", "carry across right"]
  texts: ["Both hands travel together to the right at chest level.", "The paired arms shift rightward in a level line.", "Move a book along the shelf to the right with both hands."]
scissor arms:
  programs: ["arms wave up_down front straight alternating repeated"]
  aliases: ["alternating arm raises", "vertical scissors"]
  texts: ["The straight arms go up and down in front in opposition.", "One extended arm rises as the other falls, repeatedly.", "Chop the air like giant scissors."]
criss-cross arms:
  programs: ["arms swing inward across chest_high repeated"]
  aliases: ["arm crossovers", "self-hug swings"]
  texts: ["Both arms swing in across the chest and open again, over and over.", "Repeated horizontal crossings of the two arms.", "Warm up by hugging yourself and flinging open."]
loose arm swings:
  programs: ["arms wave back_and_forth side low straight repeated"]
  aliases: ["pendulum arms", "swing both arms"]
  texts: ["Both straight arms swing forward and back beside the hips.", "Low fore-and-aft pendulums of the arms, in unison.", "Let your arms swing freely by your sides."]
twist outstretched arms:
  programs: ["arms twist side chest_high straight repeated"]
  aliases: ["arm screws", "palms up and down in a T"]
  texts: ["With straight arms out sideways, rotate the forearms repeatedly.", "The level arms roll about their own axes.", "Turn two doorknobs far out at your sides."]
sideways elbow folds:
  programs: ["arms curl side chest_high repeated"]
  aliases: ["T curls", "shoulder touches from wide"]
  texts: ["With upper arms out level, fold and straighten both elbows.", "The forearms repeatedly close in and open out at the sides.", "Arms wide, touch your shoulders, and open."]
fingers busy behind the back:
  programs: ["arms fiddle lower_back"]
  aliases: ["tie an apron", "fasten behind"]
  texts: ["Both hands do fine work at the small of the back.", "The fingers are active behind the waist.", "Knot your apron strings."]
drum on the belly:
  programs: ["arms tap belly alternating repeated"]
  aliases: ["tummy drumming", "belly pats"]
  texts: ["The hands pat the abdomen in turn.", "Alternating taps on the stomach.", "Play your tummy like a bongo."]
slide down the thighs:
  programs: ["arms move down thigh slow; trunk lean forward"]
  aliases: ["hands down the legs", "smooth a skirt"]
  texts: ["Leaning forward, both hands glide slowly down the thighs.", "The palms descend the upper legs as the torso inclines.", "Smooth out your skirt."]
touch heel behind:
  programs: ["left_leg curl; right_arm tap foot behind"]
  aliases: ["opposite heel tap", "slap the heel"]
  texts: ["The left heel folds up and the right hand touches it behind.", "At the rear, the right fingers meet the lifted left foot.", "Slap your left shoe with your right hand behind you."]
bounce with loose arms:
  programs: ["body bounce fast repeated; arms wave side low small fast repeated"]
  aliases: ["shake it out", "loosen up"]
  texts: ["The knees bob quickly while both hands jiggle low at the sides.", "Fast dips with small shakes of the hanging arms.", "Shake out the tension."]
wobble with arms flailing:
  programs: ["body stand unsteady; arms circle side fast repeated"]
  aliases: ["lose balance", "teeter"]
  texts: ["The body sways on the spot as both arms whirl at the sides.", "Quick arm loops over an unstable stance.", "Teeter on the edge of the pool."]
fall then get up:
  programs: ["body fall forward > body lie prone > body get_up slow"]
  aliases: ["tumble and recover", "down and up again"]
  texts: ["Drop forward to the ground, lie face down, then rise slowly.", "A forward fall and a prone pause end in a gradual return to standing.", "Go flat on your face and pick yourself up."]
crawl then stand:
  programs: ["body crawl > body kneel > body stand"]
  aliases: ["all fours to upright", "crawl and rise"]
  texts: ["Move on hands and knees, come up to kneeling, then stand.", "From crawling, the body rises by way of the knees.", "Crawl out of the tent and get to your feet."]
sit then cross arms:
  programs: ["body sit_down > arms hold other_arm"]
  aliases: ["sit and fold arms", "sulk in a chair"]
  texts: ["Lower onto a seat, then fold the forearms together.", "The arms are crossed after sitting down.", "Plonk yourself down and sulk."]
stand then stretch:
  programs: ["body stand_up > arms reach overhead slow"]
  aliases: ["rise and reach", "up and stretch"]
  texts: ["Rise from sitting, then extend both arms slowly overhead.", "An unhurried high reach follows getting off the seat.", "Leave your chair and stretch tall."]
pedal with no hands:
  programs: ["body pedal slow; arms hold head_top"]
  aliases: ["hands-free cycling", "pedal hands on head"]
  texts: ["The legs circle slowly while seated, with both hands on the head.", "Leisurely pedalling beneath palms at the crown.", "Freewheel along showing off, hands behind your head."]
sidestep right with a guard:
  programs: ["body run right; arms hold front chest_high bent"]
  aliases: ["defensive slide", "shuffle right"]
  texts: ["Move quickly to the right with both bent arms up before the chest.", "A rightward running shuffle behind raised hands.", "Slide right in defence, hands ready."]
head roll with hands behind:
  programs: ["head circle; arms hold lower_back"]
  aliases: ["neck circle at ease", "roll head hands back"]
  texts: ["The head makes a circle while both hands stay at the lower back.", "With wrists at the lumbar spine, the neck rolls round.", "Hands behind you, roll your head."]
one hand rises as the other falls:
  programs: ["right_arm move up overhead slow; left_arm move down low slow"]
  aliases: ["separate heaven and earth", "opposing presses"]
  texts: ["The right hand presses slowly overhead while the left presses down.", "The left arm sinks below the waist as the right climbs, gradually.", "Push the sky with your right and the earth with your left."]
gather and lift:
  programs: ["arms swing inward low > arms move up chest joined"]
  aliases: ["scoop up", "armful"]
  texts: ["Both arms sweep inward low down, then rise together to the chest.", "A low closing arc precedes a joined lift.", "Scoop up an armful of leaves."]
burst open:
  programs: ["body crouch; arms hold chest > body jump up; arms reach side overhead fast; legs spread"]
  aliases: ["firework jump", "explode into a star"]
  texts: ["From a crouch with hands at the chest, leap with arms and legs flung wide.", "A tight low ball opens into a spread jump.", "Go off like a firework."]
toss over the shoulder:
  programs: ["right_arm swing backward own_shoulder fast"]
  aliases: ["throw behind", "salt over the shoulder"]
  texts: ["The right hand flicks backward past its own shoulder.", "A quick rearward arc of the right forearm by the neck.", "Chuck it behind you with your right hand."]
low backward flick:
  programs: ["left_arm swing backward behind low small fast"]
  aliases: ["brush behind", "rear swat"]
  texts: ["The left hand makes a short quick arc behind the hip.", "A brisk little rearward swipe, low on the left.", "Swat something away behind you with your left hand."]
mouth then ear:
  programs: ["left_arm reach mouth > left_arm reach ear"]
  aliases: ["lips to ear", "speak then listen"]
  texts: ["The left hand goes to the lips and then to the ear.", "From the mouth, the left fingers move to the side of the head.", "Talk into the radio in your left hand, then listen to it."]
hold one wrist and shake:
  programs: ["left_arm hold other_arm; right_arm wave front small fast repeated"]
  aliases: ["shake a hurt hand", "supported shake"]
  texts: ["The left hand grips the right arm while the right hand shakes quickly.", "Small fast right-hand wiggles, steadied by the left.", "Clutch your right wrist and shake off the sting."]
plank with a leg lifted:
  programs: ["body plank; left_leg raise backward straight"]
  aliases: ["three-point plank", "plank leg raise"]
  texts: ["Propped on hands and toes, hold the straight left leg up.", "The left foot hovers behind a rigid horizontal body.", "In your plank, float your left leg."]
plank with shoulder taps:
  programs: ["body plank; arms tap other_shoulder alternating repeated"]
  aliases: ["plank taps", "alternating plank touches"]
  texts: ["In a straight prop, each hand in turn touches the opposite shoulder.", "Alternating cross taps from a horizontal support.", "Keep your hips still in a plank and tap each shoulder."]
lunge with a twist:
  programs: ["left_leg lunge forward; trunk twist left; arms hold front chest_high joined"]
  aliases: ["rotating lunge", "lunge and turn"]
  texts: ["Lunge on the left leg and rotate left with clasped hands ahead.", "The torso and joined arms turn over a deep left stride.", "Step in with your left and take the ball round to that side."]
squat with one arm up:
  programs: ["body squat slow; right_arm hold overhead straight"]
  aliases: ["single arm overhead squat", "waiter's squat"]
  texts: ["Keep the right arm vertical while slowly squatting and rising.", "A gradual knee bend under a straight raised right arm.", "Balance a tray high on your right hand and sink down."]
spin with arms out:
  programs: ["body turn left repeated; arms hold side chest_high straight"]
  aliases: ["whirl", "helicopter spin"]
  texts: ["Rotate leftward again and again with both arms spread.", "Continuous left turns of the whole body in a T shape.", "Whirl to your left until dizzy."]
stamp then clap:
  programs: ["right_leg tap repeated > arms tap other_hand"]
  aliases: ["stomp stomp clap", "stadium beat"]
  texts: ["The right foot strikes the floor a few times, then the hands clap.", "A clap follows repeated right-foot beats.", "Stomp your right, stomp again, clap."]
shake head with arms crossing:
  programs: ["head shake repeated; arms wave side_to_side front chest_high repeated"]
  aliases: ["emphatic no", "wave it off"]
  texts: ["The head swivels as both hands sweep sideways before the chest.", "Lateral arm waves go with repeated head shakes.", "No, no, absolutely not."]
hip sway with hands high:
  programs: ["trunk sway side_to_side repeated; arms hold overhead joined"]
  aliases: ["swaying steeple", "palm tree sway"]
  texts: ["With hands clasped overhead, rock the trunk left and right.", "The torso sways laterally beneath joined, raised arms.", "Be a palm tree in the breeze."]
rocking while seated:
  programs: ["body sit; trunk sway back_and_forth slow repeated; arms hold thigh"]
  aliases: ["rocking chair", "seated rocking"]
  texts: ["Sitting with hands on the thighs, tilt slowly forward and back.", "The sitter's torso pitches gently, palms on the lap.", "Rock away on the porch."]
walk looking down:
  programs: ["body walk forward slow; head tilt down; arms hold lower_back"]
  aliases: ["pensive pacing", "stroll hands behind"]
  texts: ["Step slowly ahead with the head bowed and hands at the lower back.", "A slow gait, eyes on the ground and wrists behind.", "Pace about deep in thought."]
one arm drops from the side:
  programs: ["right_arm hold side chest_high straight > right_arm rest"]
  aliases: ["lower the arm", "drop from horizontal"]
  texts: ["The straight right arm is held out level, then comes to rest by the body.", "From a sideways hold the right hand returns to the thigh.", "Hold your right arm out, and relax it."]
left arm still, right arm lifts:
  programs: ["left_arm rest; right_arm swing forward up chest_high straight"]
  aliases: ["single front lift", "only the right arm"]
  texts: ["The left arm hangs while the straight right arm rises ahead to shoulder level.", "Only the right hand arcs forward and up, with the left at the side.", "Leave your left alone and lift your right in front."]
three-point reach:
  programs: ["right_arm reach front chest_high > right_arm reach side chest_high > right_arm reach overhead"]
  aliases: ["front side up", "clock reach"]
  texts: ["The right hand goes ahead, then out to the side, then above the head.", "Forward, lateral and overhead positions are visited in order by the right arm.", "Right arm: front, side, top."]
chest, out, down:
  programs: ["arms reach chest > arms reach side chest_high straight > arms rest"]
  aliases: ["in out down", "drill arms"]
  texts: ["Both hands come to the chest, extend sideways, then drop.", "From the breastbone the arms open to a T and are lowered.", "Hands in, hands out, hands down."]
leg out with opposite lean:
  programs: ["left_leg raise outward straight; trunk lean right; arms hold side chest_high"]
  aliases: ["star balance", "sideways tilt balance"]
  texts: ["Lift the straight left leg sideways while leaning right with arms spread.", "The body tips rightward, left foot and both hands wide.", "Be a tilted star on your right foot."]
heel digs:
  programs: ["legs step forward alternating small repeated; arms curl repeated"]
  aliases: ["heel taps with curls", "aerobic digs"]
  texts: ["The feet step a little ahead in turn while both elbows bend and straighten.", "Repeated arm curls accompany small alternating forward steps.", "Dig your heels in front and pump your biceps."]
prone arm lifts:
  programs: ["body lie prone; arms wave up_down side chest_high straight small repeated"]
  aliases: ["prone T raises", "face-down flaps"]
  texts: ["Face down, the straight arms pulse slightly out at the sides.", "Small repeated lifts of the spread arms while prone.", "On your tummy, flutter your wings."]
