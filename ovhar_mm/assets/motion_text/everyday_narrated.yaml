# Activities told at length, and in terse notes. Model-labelled.
hang laundry:
  programs: ["trunk bend forward; arms reach low front > arms reach overhead front > arms fiddle overhead"]
  aliases: ["peg out washing"]
  texts: ["Bend to take a garment from a basket, straighten up, lift both hands above the head and pinch small pegs onto a line.", "stoop, grab, then both arms up high with fiddly finger work"]
take a book from a high shelf:
  programs: ["right_arm reach overhead front; body tiptoe > right_arm move down chest_high"]
  texts: ["The heels leave the floor as the right arm stretches up and forward, grasps something, and brings it down to the chest.", "Standing on the toes, reach high with the right hand and fetch the item down."]
open a sliding door:
  programs: ["right_arm reach front waist_high > right_arm move right waist_high"]
  texts: ["The right hand goes out to a handle at waist level and drags it horizontally toward the right side.", "Grab ahead with your right hand and slide it outward to the right."]
draw the curtains:
  programs: ["arms reach front head_high > arms move outward head_high"]
  texts: ["Both hands rise in front of the face, take hold, and pull away from each other until the arms are spread.", "Hands start together up high and part sideways."]
close the curtains:
  programs: ["arms reach side head_high > arms move inward head_high"]
  texts: ["With the arms spread wide at head level, grip and draw the hands toward each other until they meet.", "wide arms sweep in to the middle, about face height"]
start a lawnmower:
  programs: ["trunk bend forward; right_arm reach low front > right_arm move up backward fast; trunk twist right"]
  aliases: ["pull a starter cord"]
  texts: ["Leaning over, the person grips low with the right hand and yanks the elbow sharply up and back, the shoulders turning with it.", "Bend down, then rip the right arm upward and rearward in one hard pull."]
throw a frisbee:
  programs: ["right_arm reach across chest_high; trunk twist left > right_arm swing outward forward fast chest_high"]
  aliases: ["disc throw"]
  texts: ["The right arm curls across the chest as the torso winds up, then uncoils outward in a flat backhand arc and snaps the wrist.", "Wind the right hand over to the left side and fling it out level to release a disc."]
throw a dart:
  programs: ["right_arm reach head_high front bent > right_arm move forward fast small head_high"]
  aliases: ["darts"]
  texts: ["Hold the right hand beside the eye with the elbow pointing forward, then flick the forearm ahead while the body stays motionless.", "short quick elbow extension from face level, right side, aimed at a board"]
javelin throw:
  programs: ["body run forward; right_arm hold head_high behind > right_arm swing forward overhead fast; trunk twist left"]
  texts: ["After a short run-up with the right arm drawn far back, the torso rotates and the arm whips over the shoulder.", "Run, plant the foot, and hurl a spear overhead with the right hand."]
shot put:
  programs: ["right_arm hold neck; trunk twist right > right_arm move up forward fast; trunk twist left"]
  texts: ["The right hand is tucked against the neck, the trunk coils, and then the arm drives up and away explosively.", "From under the jaw, shove a heavy ball skyward and ahead with your right arm."]
soccer throw-in:
  programs: ["arms reach head_top; trunk lean backward > arms swing forward overhead fast joined"]
  texts: ["Both hands carry a ball behind the head as the back arches, then the arms whip forward over the head together.", "two-handed overhead throw starting from the nape"]
chest pass:
  programs: ["arms hold chest > arms move forward chest_high fast"]
  texts: ["Holding a ball against the sternum with the elbows out, thrust both arms straight ahead until they are fully extended.", "The hands shoot away from the chest together."]
volleyball set:
  programs: ["arms reach head_high front bent > arms move up overhead fast; body bounce"]
  texts: ["With the knees slightly flexed and the hands cupped above the forehead, extend the elbows and legs to push the ball upward.", "Both hands wait over the brow and pop up."]
volleyball bump:
  programs: ["body squat small; arms hold front low joined straight > arms swing up front waist_high joined"]
  aliases: ["forearm pass"]
  texts: ["The knees bend, the straight arms are locked together low in front, and they lift a little as the legs extend.", "Clasp the hands, keep the elbows stiff, dip, and scoop upward."]
volleyball spike:
  programs: ["body jump; right_arm reach overhead > right_arm swing down forward fast"]
  texts: ["Leap off both feet, cock the right arm above the head and slam it down and forward at the top of the jump.", "In mid-air the right hand strikes downward from overhead."]
badminton smash:
  programs: ["left_arm reach overhead front; right_arm reach head_top > right_arm swing down forward overhead fast; trunk twist left"]
  texts: ["The left hand points up at the shuttle while the right is drawn behind the head; the right arm then extends and whips down across the body.", "Non-racket arm up, racket arm loops from the back and smashes overhead, shoulders rotating."]
table tennis rally:
  programs: ["right_arm swing forward inward waist_high small fast repeated; trunk lean forward"]
  aliases: ["ping pong"]
  texts: ["Crouched a little, the player makes short brisk strokes of the right forearm forward and across at table height.", "small fast forehands, right hand, over and over"]
two-handed backhand:
  programs: ["arms reach across waist_high joined; trunk twist left > arms swing right forward joined fast; trunk twist right"]
  texts: ["Both hands take the racket back on the left side, then sweep it through to the right as the hips and shoulders unwind.", "Turn away to the left with the hands together and drive them across to the right at waist level."]
golf drive:
  programs: ["arms swing up right joined; trunk twist right; trunk lean forward > arms swing down left joined fast large; trunk twist left"]
  texts: ["Bent slightly at the hips with hands together, wind the arms up over the right shoulder, then swing them down past the feet and up over the left.", "The clasped hands trace a huge arc from high right, through low, to high left while the torso rotates."]
golf putt:
  programs: ["trunk lean forward; arms swing left low joined small slow straight"]
  texts: ["Leaning over with the hands joined and the arms hanging straight, rock them gently a short way to the left.", "tiny pendulum stroke of both arms while looking down"]
hockey slap shot:
  programs: ["trunk lean forward; arms swing backward right > arms swing forward left low fast joined; trunk twist left"]
  texts: ["Bent forward with a stick in both hands, draw it back and sweep it hard along the ice across the body.", "Low two-handed swipe with a strong turn of the trunk."]
cricket bowl:
  programs: ["leg step forward; right_arm circle sagittal forward large fast straight"]
  texts: ["Stepping in, the straight right arm wheels from behind the hip, over the head and down in front.", "One fast full windmill of the right arm with a stride."]
skim a stone:
  programs: ["body crouch; right_arm swing forward inward low fast"]
  texts: ["Crouching, the person slings the right arm around from the side, low and flat, with a flick of the wrist.", "sidearm throw near the ground, right hand"]
toss a horseshoe:
  programs: ["right_arm swing backward low > right_arm swing forward up straight; left_leg step forward"]
  aliases: ["cornhole toss"]
  texts: ["The right arm swings back past the hip, then forward and up like a pendulum as the left foot steps ahead.", "Step with your left and lob underarm with your right."]
cast a fishing line:
  programs: ["right_arm reach own_shoulder > right_arm swing forward fast head_high"]
  texts: ["The right forearm tips back over the shoulder and flicks forward, stopping at about chest level.", "Bring the rod back by your right ear, then whip it out ahead."]
reel in a fish:
  programs: ["left_arm hold front waist_high; right_arm circle sagittal small fast repeated waist_high"]
  texts: ["The left hand stays fixed before the belly while the right spins in tight quick circles next to it.", "One hand holds the rod, and the right winds a little crank."]
draw a bow:
  programs: ["left_arm hold front chest_high straight; right_arm move backward head_high bent slow"]
  aliases: ["archery"]
  texts: ["The left arm is held out straight at shoulder level as the right hand pulls slowly back to the cheek.", "Aim with the left arm extended and draw the string to the jaw with the right."]
aim a pistol:
  programs: ["arms reach front chest_high straight joined"]
  texts: ["Both hands come together and rise until the arms are extended at eye line, then stay steady.", "Clasp the hands and point them straight ahead."]
fencing thrust:
  programs: ["right_leg lunge forward fast; right_arm move forward chest_high fast straight"]
  texts: ["The right arm shoots out as the right leg drives forward into a deep stance, the rear leg left straight.", "Explosive lunge on the right with the sword arm extended."]
karate chop:
  programs: ["right_arm reach ear > right_arm swing down forward fast"]
  texts: ["Lift the open right hand beside the head and bring its edge down sharply in front of the body.", "right knife-hand strike from high to low"]
elbow strike:
  programs: ["right_arm swing inward chest_high bent fast; trunk twist left"]
  texts: ["With the right arm tightly folded, rotate the torso to drive the elbow across at chin level.", "The bent right arm is whipped around horizontally."]
rising block:
  programs: ["left_arm move up overhead bent fast"]
  texts: ["The left forearm snaps up to lie across and just above the forehead.", "Shield your head with a quick lift of the bent left arm."]
knee strike:
  programs: ["arms move down front; right_leg lift fast"]
  texts: ["The hands pull down in front while the right knee is driven up hard to meet them.", "Ram your right knee upward."]
roundhouse kick:
  programs: ["right_leg kick inward fast; trunk twist left; arms hold head_high bent"]
  texts: ["Pivoting on the left foot with the fists guarding the face, whip the right leg around in a horizontal arc.", "The hips turn over and the right shin swings round at waist level."]
left side kick:
  programs: ["left_leg lift > left_leg kick outward fast; trunk lean right"]
  texts: ["Chamber the left knee, lean away and thrust the foot out laterally, then put it back down.", "Balanced on the right leg, the person shoots the left one out to the side."]
penalty kick:
  programs: ["left_leg step forward > right_leg kick forward fast large"]
  texts: ["Plant the left foot, draw the right leg back and swing it through powerfully, the arms out for balance.", "Step up and boot the ball with your right foot."]
juggle a football:
  programs: ["legs kick forward small alternating repeated"]
  aliases: ["keepy-uppy"]
  texts: ["The feet take turns making small upward flicks in front while the body balances.", "little kicks, left and right, keeping a ball in the air"]
juggle balls:
  programs: ["arms wave up_down front waist_high alternating repeated bent"]
  aliases: ["juggling"]
  texts: ["With the elbows bent at the sides and palms up, the hands bob alternately in small tossing loops.", "Each forearm flicks up in turn, quickly and evenly."]
catch a high ball:
  programs: ["arms reach overhead front fast > arms move down chest"]
  texts: ["Both arms shoot up to meet something above the head and pull it in to the chest.", "Hands go high, close on the ball, and come down to the body."]
goalkeeper dive:
  programs: ["body fall right fast; arms reach overhead straight"]
  texts: ["The person launches to the right with both arms stretched past the head and lands on the side.", "dive sideways to the right, arms out"]
front crawl arms:
  programs: ["arms circle sagittal forward alternating large repeated; trunk lean forward"]
  aliases: ["freestyle swimming"]
  texts: ["Leaning forward, the arms take turns reaching over the head, pulling down past the hip and recovering.", "One arm after the other wheels forward in big circles."]
breaststroke arms:
  programs: ["arms move forward chest_high joined repeated > arms swing outward chest_high repeated"]
  texts: ["The hands push ahead together from the chest, then separate and sweep out and back in a heart shape, again and again.", "Glide the arms forward, part them wide, tuck them in, repeat."]
backstroke arms:
  programs: ["arms circle sagittal backward alternating large repeated straight"]
  texts: ["Each straight arm in turn rises in front, passes the ear and continues down behind.", "alternating backward windmills"]
paddle a kayak:
  programs: ["body sit on_floor; arms circle sagittal alternating chest_high repeated; trunk twist repeated"]
  aliases: ["kayaking"]
  texts: ["Seated with the legs ahead, the person dips a paddle left and right, the torso rotating with each stroke.", "Sitting low, pull back on one side and then the other with both hands on a shaft."]
cross-country skiing:
  programs: ["body walk forward large; arms swing alternating large repeated; trunk lean forward"]
  texts: ["The legs glide in long alternate strides while the opposite arms reach forward and push back.", "Long sliding steps with vigorous poling."]
ice skating:
  programs: ["legs step outward alternating repeated; trunk lean forward; arms swing alternating"]
  aliases: ["rollerblading"]
  texts: ["Leaning ahead on bent knees, push each foot out to the side in turn while the arms swing across.", "gliding side-to-side strides"]
downhill ski tuck:
  programs: ["body crouch; trunk bend forward; arms hold front bent"]
  texts: ["The knees stay deeply bent, the chest is folded over the thighs and the fists are held before the chin.", "Hold a low aerodynamic squat."]
chop wood:
  programs: ["arms reach overhead joined > arms swing down forward fast joined; trunk bend forward"]
  texts: ["Both hands raise an axe above the head and bring it down hard, the trunk folding with the blow.", "Heave up with two hands, then slam down."]
dig with a spade:
  programs: ["trunk bend forward; arms move down forward low > arms swing up outward; trunk twist"]
  aliases: ["shovelling"]
  texts: ["Stooping, drive both hands down and forward, then lift and toss the load to one side.", "Thrust low, lever up, throw sideways, with both hands on a shaft."]
rake leaves:
  programs: ["arms wave back_and_forth low repeated; trunk lean forward"]
  texts: ["Both hands hold a long handle, reach it out and drag it back toward the feet repeatedly.", "leaning slightly, two-handed pulling strokes, low down"]
saw a plank:
  programs: ["right_arm wave back_and_forth waist_high fast repeated; left_arm hold front waist_high; trunk lean forward"]
  texts: ["The left hand pins the work while the right elbow pistons forward and back.", "Leaning over, push and pull the right hand rapidly along one line."]
hammer a nail into a wall:
  programs: ["left_arm hold front head_high; right_arm tap front head_high fast repeated"]
  texts: ["One hand steadies something at eye level and the right forearm delivers short repeated blows toward it.", "The right fist rocks back and strikes forward again and again at face height."]
paint a wall with a roller:
  programs: ["right_arm wave up_down front large repeated"]
  texts: ["The right arm travels in long vertical strokes from above the head to the waist and back.", "big up-down sweeps of the right hand against a wall"]
change a light bulb:
  programs: ["right_arm twist overhead repeated; head tilt up"]
  texts: ["Looking up, the person stretches the right arm to the ceiling and turns the wrist several times.", "Unscrew something high above you with your right hand."]
pump a tyre:
  programs: ["arms wave up_down front low joined repeated; trunk lean forward"]
  texts: ["Bent over with both hands on one handle, press down and pull up rhythmically.", "two hands plunge together, low in front, many times"]
pull a rope hand over hand:
  programs: ["arms move backward front waist_high alternating repeated; trunk lean backward"]
  aliases: ["tug of war"]
  texts: ["Leaning back, each hand in turn reaches out, grips, and hauls toward the belly.", "The hands alternate pulling something in."]
climb a rope:
  programs: ["arms move down overhead alternating repeated; legs lift alternating"]
  texts: ["The hands reach above the head one after the other and pull down while the knees come up in turn.", "Mime climbing: grab high left, grab high right, step up."]
lift a box from the floor:
  programs: ["body squat; arms reach floor front > arms hold front waist_high bent"]
  texts: ["Bend the knees and hips, grasp a load with both hands, and rise holding it against the stomach.", "The person goes down, takes something heavy off the ground with two hands and straightens up."]
set a box on the floor:
  programs: ["arms hold front waist_high bent > body squat; arms move down floor"]
  texts: ["Carrying something in both arms, lower the body and place it on the ground, then stand empty-handed.", "load goes from waist to floor, knees bending"]
pick up a coin:
  programs: ["trunk bend forward; right_arm reach floor"]
  texts: ["Fold at the waist, stretch the right hand to the ground, pinch, and come back upright.", "The torso dips and the right arm goes down to the feet to collect something small."]
pick up litter and toss it:
  programs: ["trunk bend forward; right_arm reach floor > right_arm swing forward fast"]
  texts: ["Stoop to grab an item with the right hand, straighten, and fling it away ahead.", "Down to the floor for it, up again, and a right-handed throw."]
carry a tray:
  programs: ["body walk forward; arms hold front waist_high bent"]
  texts: ["Walking with both forearms level in front, elbows at right angles and the hands not moving.", "The legs stride as usual but the arms are fixed ahead, supporting something."]
drag a suitcase:
  programs: ["body walk forward; right_arm hold behind low straight"]
  texts: ["The person walks with the right arm trailing straight behind, the left swinging freely.", "walking, right hand pulling luggage at the rear"]
push a pram:
  programs: ["body walk forward; arms hold front waist_high"]
  aliases: ["push a trolley"]
  texts: ["Both hands rest on a bar ahead at waist level as the legs keep stepping forward.", "Walk behind a cart, gripping its handle."]
shove a heavy door:
  programs: ["arms move forward chest_high slow; trunk lean forward; leg step forward"]
  texts: ["Palms flat at chest level, lean in and straighten both elbows while one foot steps ahead.", "The body weight goes forward behind two extending arms."]
open a drawer:
  programs: ["right_arm reach front waist_high > right_arm move backward waist_high"]
  texts: ["The right hand extends to a handle and then retracts toward the hip.", "Reach out, grip, pull it toward you, right-handed."]
pour tea:
  programs: ["right_arm reach front chest_high > right_arm twist front chest_high slow"]
  texts: ["Lift a pot with the right hand, hold it out and slowly rotate the forearm inward, then level it again.", "The raised right wrist tips over and rights itself."]
sip from a mug:
  programs: ["right_arm reach mouth; head tilt up small"]
  texts: ["The right elbow bends to carry a cup to the lips, the head tips back slightly, and the hand is lowered again.", "Hand up to the mouth, a pause, and down; right side."]
eat soup:
  programs: ["body sit; right_arm reach mouth repeated; trunk lean forward"]
  texts: ["Seated and leaning over the table, the person ferries the right hand between a bowl and the mouth.", "sitting, spoon to lips again and again"]
eat a sandwich:
  programs: ["arms reach mouth repeated"]
  texts: ["Both hands bring food up to the mouth, drop to chest level while chewing, and come up again.", "Take bites from something held in two hands."]
floss:
  programs: ["arms fiddle mouth"]
  texts: ["With the elbows raised, both hands make tiny movements right at the teeth.", "fingers of both hands busy at the mouth"]
shave:
  programs: ["right_arm wave up_down face small repeated; head tilt up small"]
  texts: ["The right hand makes short downward strokes along the cheeks and jaw with the chin lifted.", "Scrape a razor over your face, right-handed."]
shampoo the hair:
  programs: ["arms wave head_top small fast repeated"]
  texts: ["Both hands are raised to the scalp and scrub in small quick motions, elbows out wide.", "Fingers rub all over the top of the head."]
blow-dry hair:
  programs: ["right_arm wave side_to_side head_high side small repeated; left_arm wave head_top"]
  texts: ["The right hand waggles beside the head while the left runs through the hair.", "One hand aims a dryer at the head and the other ruffles."]
splash the face:
  programs: ["trunk bend forward; arms reach face repeated"]
  texts: ["Bent over a basin, cup both hands and bring them up to the face a few times.", "Lean down and wash your cheeks with two hands."]
put on a necklace:
  programs: ["arms reach neck > arms fiddle neck"]
  texts: ["Both hands go round behind the neck and work a small clasp, head slightly bowed.", "elbows high, fingers fastening at the nape"]
pull on a jumper:
  programs: ["arms reach overhead > arms move down front"]
  texts: ["The arms push up through sleeves above the head, then the hands tug the hem down to the waist.", "Both hands go overhead and pull a garment down over the torso."]
pull off a jumper:
  programs: ["arms reach hip > arms move up overhead"]
  texts: ["Grip the hem at the hips with crossed hands and peel it up over the head.", "Both arms drag a top from the waist to above the head."]
slip into a coat:
  programs: ["right_arm move outward backward > left_arm move outward backward > arms fiddle chest"]
  texts: ["One arm slides back and out into a sleeve, the other follows, and the hands then close the front.", "Thread the right arm, then the left, shrug it on and fasten it."]
pull on trousers:
  programs: ["trunk bend forward; legs lift alternating; arms reach foot > arms move up hip"]
  texts: ["Bending over, step in with one foot and then the other, and draw both hands up the legs to the waist.", "Lift each foot, then haul the waistband up."]
lace a boot:
  programs: ["body kneel; trunk bend forward; arms fiddle foot"]
  texts: ["Down on one knee and folded forward, the person works both hands at the shoe.", "crouched low, fingers tying at the ankle"]
kick off a slipper:
  programs: ["right_leg kick forward small"]
  texts: ["The right foot flicks forward a short way.", "A little shake of the right leg sends the shoe off."]
check a wristwatch:
  programs: ["left_arm reach front chest_high bent; head tilt down"]
  texts: ["The left forearm is raised across the chest with the wrist turned up, and the eyes drop to it.", "Glance at your left wrist."]
answer a call:
  programs: ["right_arm reach hip > right_arm hold ear"]
  texts: ["The right hand takes something from a pocket, rises to the side of the head and stays there.", "Phone out, up to the right ear, hold."]
send a text:
  programs: ["arms fiddle front chest_high; head tilt down"]
  texts: ["Head bowed, both hands are close together before the chest and only the thumbs move.", "looking down, tapping on a small screen held in two hands"]
take a group photo:
  programs: ["arms hold front head_high bent"]
  texts: ["Both hands lift a camera to eye level and keep it steady for a moment.", "The elbows bend to hold a device before the face."]
film oneself:
  programs: ["right_arm hold front head_high straight"]
  texts: ["The right arm is stretched out and a little upward with the palm toward the face, and stays there.", "Hold a phone at arm's length in your right hand and pose."]
work at a laptop:
  programs: ["body sit; arms fiddle front waist_high"]
  texts: ["Sitting, with the forearms resting level in front, the fingers tap rapidly while the rest stays still.", "seated; both hands busy on keys"]
sign a form:
  programs: ["right_arm fiddle front waist_high; trunk lean forward; head tilt down"]
  texts: ["Leaning over a desk, the right hand makes small looping strokes and the left keeps the page flat.", "Tiny pen movements of the right wrist, eyes down."]
leaf through a magazine:
  programs: ["left_arm hold front chest_high; right_arm move left small front chest_high repeated; head tilt down"]
  texts: ["One hand supports the pages at chest level while the right occasionally flips one over to the left.", "Looking down at something held open, turning pages."]
rip a sheet in two:
  programs: ["arms hold front chest_high joined > arms move outward fast small chest_high"]
  texts: ["Both hands pinch close together in front of the chest and jerk apart.", "Grip with two hands, and tear."]
shake a bottle:
  programs: ["right_arm wave up_down chest_high fast small repeated"]
  texts: ["The right fist pumps rapidly up and down near the shoulder.", "vigorous short shakes, right hand"]
wring a cloth:
  programs: ["arms twist front waist_high joined repeated"]
  texts: ["The fists are side by side in front of the stomach and rotate in opposite directions.", "Twist the water out with both hands."]
roll out dough:
  programs: ["arms wave back_and_forth front waist_high repeated; trunk lean forward"]
  texts: ["Both hands press down on a counter and travel away and back together.", "Lean in and push a pin to and fro."]
grate cheese:
  programs: ["left_arm hold front waist_high; right_arm wave up_down waist_high small fast repeated"]
  texts: ["The left hand is fixed while the right rubs quickly up and down beside it.", "short vertical scraping strokes of the right hand at counter level"]
steer a car:
  programs: ["body sit; arms hold front chest_high bent"]
  texts: ["Seated with both hands out in front on a wheel, making small opposite corrections.", "Sit and keep your hands at ten and two."]
fasten a seat belt:
  programs: ["body sit; right_arm reach other_shoulder > right_arm move down outward hip"]
  texts: ["While seated, the right hand goes to the left shoulder and draws a strap diagonally down to the right hip.", "Sitting, pull from the far shoulder across to your side."]
rock a baby:
  programs: ["arms hold other_arm; trunk sway side_to_side slow repeated"]
  texts: ["The forearms are cradled in front of the chest and the upper body swings gently left and right.", "arms folded round something, slow swaying"]
strum a guitar:
  programs: ["left_arm hold side chest_high bent; right_arm wave up_down belly small repeated"]
  texts: ["The left hand is held out to the side at shoulder level while the right flicks up and down over the stomach.", "Fret with the left, strum with the right."]
bow a violin:
  programs: ["left_arm hold front chest_high; right_arm wave side_to_side chest_high repeated; head tilt left"]
  texts: ["Chin tilted onto the left shoulder with that arm out, the right arm saws smoothly across.", "The right elbow opens and closes, drawing a bow over the raised left arm."]
play the drums:
  programs: ["body sit; arms tap front waist_high alternating fast repeated"]
  texts: ["Seated, the forearms beat down one after the other in a fast rhythm.", "left-right-left-right strikes with sticks"]
conduct an orchestra:
  programs: ["arms wave up_down front chest_high repeated"]
  texts: ["Both hands float before the chest and mark a beat with flowing rises and dips.", "The arms keep time in the air."]
sneeze into the hands:
  programs: ["arms reach face fast; trunk bend forward small fast"]
  texts: ["The head jerks forward and the upper body hunches as both hands fly up to cover the nose.", "sudden forward jolt, hands to face"]
cough into a fist:
  programs: ["right_arm hold mouth; trunk lean forward small repeated"]
  texts: ["A closed right hand is held at the lips while the chest heaves a few times.", "The shoulders jerk repeatedly with one hand covering the mouth."]
stretch on waking:
  programs: ["arms reach overhead slow straight; trunk lean backward"]
  texts: ["Both arms slowly extend high above the head and the back arches before everything relaxes.", "A long lazy reach upward with the chest pushed out."]
nurse a sore head:
  programs: ["arms hold face; head tilt down"]
  texts: ["The hands press against the temples and the head hangs.", "Clutch your forehead with both hands."]
double over with cramp:
  programs: ["arms hold belly; trunk bend forward"]
  texts: ["Both forearms press into the abdomen while the trunk curls over them.", "hunched, clutching the stomach"]
rub a stiff neck:
  programs: ["right_arm wave neck small repeated; head tilt left"]
  texts: ["The right hand goes behind the neck and kneads it as the head leans away.", "Massage your nape with your right hand."]
ease an aching back:
  programs: ["arms hold lower_back; trunk lean backward"]
  texts: ["Place both palms on the lumbar region and arch gently rearward.", "The hands go round behind the waist and the spine extends."]
shiver:
  programs: ["arms wave other_arm small fast repeated; trunk shrug"]
  aliases: ["feel cold"]
  texts: ["With the shoulders hunched and arms crossed, each hand rubs the opposite upper arm briskly.", "Hug yourself and chafe your arms."]
fan the face:
  programs: ["right_arm wave face small fast repeated"]
  texts: ["The right hand flutters rapidly beside the cheek.", "quick little flaps of one hand toward the face, right side"]
swat a fly:
  programs: ["right_arm swing inward head_high fast"]
  texts: ["The right hand lashes across in front of the face.", "One sudden slap through the air with the right."]
dust off the trousers:
  programs: ["arms wave thigh repeated; trunk lean forward"]
  texts: ["Leaning slightly, both hands brush down the fronts of the legs several times.", "Pat and sweep the thighs clean."]
shake hands:
  programs: ["right_arm reach front waist_high > right_arm wave up_down front waist_high small repeated"]
  texts: ["The right hand is offered forward at waist level, clasps, and pumps a few times.", "Put out your right hand and move it up and down a little."]
slap palms overhead:
  programs: ["right_arm reach head_high front > right_arm move forward overhead fast"]
  aliases: ["high five"]
  texts: ["The right arm is raised with an open palm and pushed forward to meet another hand above head level.", "Hand up high, quick forward slap."]
embrace someone:
  programs: ["arms reach side chest_high; leg step forward > arms swing inward chest_high bent"]
  texts: ["Step ahead with the arms opening wide, then wrap them round and hold.", "Both arms spread and close around another person."]
curtsy:
  programs: ["right_leg step backward; body squat small; arms hold side low; head tilt down"]
  texts: ["One foot slips behind the other, the knees dip, and the hands hold out a skirt.", "small dip with the right leg crossed behind and the head bowed"]
take a deep bow:
  programs: ["trunk bend forward large slow; arms rest"]
  texts: ["With the legs straight and the arms at the sides, the torso hinges forward, pauses, and comes back up.", "The upper body tips toward horizontal in respect and rises."]
doff a hat:
  programs: ["right_arm reach head_top > right_arm move down outward"]
  texts: ["The right hand goes to the crown, lifts something off and carries it down to the side.", "From the top of the head, down and away, right hand."]
don a hat:
  programs: ["right_arm hold front waist_high > right_arm reach head_top"]
  texts: ["Something held in the right hand is lifted and settled on the head.", "Up from the waist to the crown with the right hand."]
star jumps:
  programs: ["body jump repeated; legs spread repeated; arms swing up outward overhead repeated straight"]
  texts: ["Jump the feet apart while the arms sweep out and up over the head, then jump them together as the arms come down; keep going.", "Bouncing, the limbs open into an X and close again."]
tuck jump:
  programs: ["body jump up large; legs lift"]
  texts: ["Spring straight up and pull both knees to the chest before landing softly.", "high jump, knees hugged in mid-air"]
standing long jump:
  programs: ["body squat; arms swing backward > body jump forward large; arms swing forward up"]
  texts: ["Dip with the arms behind, then throw them ahead and leap as far as possible, landing on two feet.", "From a crouch the body explodes forward through the air."]
skater hops:
  programs: ["body hop left repeated > body hop right repeated"]
  texts: ["Bound sideways from one foot to the other, the free leg trailing behind.", "lateral leaps left and right on single legs"]
burpee:
  programs: ["body squat; arms reach floor > body plank > body jump; arms reach overhead"]
  texts: ["Drop the hands to the ground, shoot the feet back, bring them in again and leap up with the arms raised.", "Squat, plank, squat, jump."]
mountain climbers:
  programs: ["body plank; legs lift alternating fast repeated"]
  texts: ["Supported on straight arms face down, drive the knees toward the chest one after the other at speed.", "running the legs in a push-up position"]
prisoner squat:
  programs: ["body squat repeated; arms hold head_top"]
  texts: ["With the fingers laced behind the head, the hips sink until the thighs are level and rise again.", "Keep the elbows wide and hands on the skull; bend and straighten the knees."]
counterbalance squat:
  programs: ["body squat; arms reach front chest_high straight"]
  texts: ["As the knees bend and the hips drop back, both arms lift straight ahead; they lower as the person stands.", "Sit into the air with your hands out in front, and come up."]
sumo squat:
  programs: ["body squat repeated; legs spread"]
  texts: ["Feet wide and toes out, lower the pelvis straight down and press back up.", "wide-stance deep knee bends"]
wall sit:
  programs: ["body crouch; arms rest"]
  texts: ["The back is flat against a wall and the knees stay at ninety degrees without moving.", "Hold a chair position with no chair."]
reverse lunge:
  programs: ["left_leg lunge backward"]
  texts: ["The left foot steps far behind and that knee sinks toward the floor, then the leg comes back to standing.", "Drop back onto your left leg, torso upright."]
right lateral lunge:
  programs: ["right_leg lunge outward"]
  texts: ["Take a wide step to the right and sit into that hip while the left leg stays straight.", "The right knee bends deeply out to the side, then pushes back to centre."]
left front lunge:
  programs: ["left_leg lunge forward; arms hold hip"]
  texts: ["Hands on the hips, the left leg strides ahead and both knees bend until the rear one nearly touches down; then push back.", "big step forward with the left, sink, return"]
walking lunges:
  programs: ["legs lunge forward alternating repeated; body walk forward slow"]
  texts: ["The person advances by long sinking steps, changing legs each time.", "Travel ahead, dropping the back knee at every stride."]
deadlift:
  programs: ["trunk bend forward repeated; arms hold front low straight; body squat small"]
  texts: ["With a flat back and long arms, hinge at the hips to lower a bar down the shins, then stand tall.", "The torso tips forward and rises while the hands hang holding a weight."]
kettlebell swing:
  programs: ["arms swing up forward chest_high joined straight fast repeated; trunk bend forward repeated"]
  texts: ["The hips snap from a hinge to send the joined hands from between the knees up to chest level, over and over.", "two hands, one weight, pendulum to shoulder height"]
bent-over row:
  programs: ["trunk bend forward; arms move backward up bent repeated"]
  texts: ["Hinged forward with the arms hanging, pull the elbows up past the ribs and let them down again.", "Stay bent over and draw both hands to the belly repeatedly."]
upright row:
  programs: ["arms move up front chest_high bent repeated"]
  texts: ["The hands slide up the front of the body to the collarbones with the elbows leading, then descend.", "Pull a bar from the thighs to the chin."]
lat pulldown:
  programs: ["body sit; arms move down overhead repeated"]
  texts: ["Seated with the arms stretched above, draw the elbows down to the ribs and let them rise.", "sitting, pulling a bar from overhead to the chest"]
chest fly:
  programs: ["arms swing inward chest_high repeated"]
  texts: ["From wide open at shoulder level, the nearly straight arms close in front of the chest and open again.", "Hug a barrel, release, repeat."]
reverse fly:
  programs: ["trunk bend forward; arms swing outward up repeated"]
  texts: ["Bent at the hips, lift both arms out to the sides like wings, squeezing the shoulder blades.", "horizontal abduction of both shoulders with the torso inclined"]
bench press:
  programs: ["body lie supine; arms move forward chest_high repeated"]
  texts: ["Lying face up, push both hands from the chest toward the ceiling and lower them again.", "On your back, press a bar away until the elbows lock."]
triceps kickback:
  programs: ["trunk lean forward; right_arm curl behind repeated"]
  texts: ["Leaning forward with the right upper arm fixed along the ribs, straighten the elbow to the rear and bend it again.", "The right forearm swings back and forth behind the body."]
alternating curls:
  programs: ["arms curl alternating repeated"]
  texts: ["Upper arms stay pinned to the sides while first one forearm and then the other rises to the shoulder.", "left curl, right curl, and so on"]
double biceps curl:
  programs: ["arms curl repeated"]
  texts: ["Both elbows flex to bring the fists from the thighs up to the shoulders, then extend under control.", "With the palms forward and elbows tucked in, the two forearms lift and lower together."]
left shoulder abduction:
  programs: ["left_arm swing up outward side straight slow"]
  texts: ["Keeping the elbow extended, the left arm is lifted away from the side in the frontal plane and slowly brought back.", "L arm out sideways and up, then down"]
right shoulder flexion:
  programs: ["right_arm swing up forward overhead straight slow"]
  texts: ["The straight right arm rises in the sagittal plane, thumb up, until it is beside the ear, and returns.", "R arm forward elevation, full range"]
scaption:
  programs: ["right_arm swing up forward outward chest_high straight repeated"]
  texts: ["Raise the straight right arm diagonally, halfway between front and side, to shoulder level and lower it.", "elevation in the scapular plane, right"]
shoulder external rotation:
  programs: ["right_arm swing outward waist_high bent repeated"]
  texts: ["With the elbow bent to ninety degrees and held against the ribs, the right forearm pivots away from the belly and back.", "Open the right forearm outward like a gate, elbow pinned."]
shoulder internal rotation:
  programs: ["right_arm swing inward waist_high bent repeated"]
  texts: ["The right elbow stays at the side at a right angle as the hand rotates in toward the stomach.", "forearm swings in across the abdomen against a band, right"]
hand-behind-back stretch:
  programs: ["right_arm reach lower_back > right_arm move up behind slow"]
  texts: ["The right hand goes round to the small of the back and creeps up the spine.", "Slide your right thumb up between the shoulder blades."]
dangling arm circles:
  programs: ["trunk bend forward; right_arm circle horizontal low small repeated straight"]
  texts: ["Leaning on a table, the person lets the right arm hang loose and swing in small circles.", "bent over, limp arm stirring above the floor"]
wall walk with the fingers:
  programs: ["right_arm move up front overhead slow"]
  texts: ["The right fingertips creep up a wall until the arm is high above the head.", "slow climb of the right hand in front"]
cross-body shoulder stretch:
  programs: ["right_arm hold across chest_high straight; left_arm hold other_arm"]
  texts: ["The straight right arm lies across the chest and the left hand presses it closer.", "Pull your right arm over to the left and keep it there."]
standing side stretch:
  programs: ["left_arm reach overhead; trunk bend right"]
  texts: ["The left arm arcs over the head as the torso curves toward the right.", "Reach up and over with the left hand, bending sideways to the right."]
windmill toe touch:
  programs: ["trunk bend forward repeated; trunk twist repeated; arms reach foot alternating; legs spread"]
  texts: ["Feet apart and arms out, twist down to touch each foot with the opposite hand in turn.", "alternating hand to opposite toes"]
quad stretch:
  programs: ["right_leg curl; right_arm hold foot"]
  texts: ["Standing on the left leg, the person folds the right heel to the buttock and holds the ankle.", "Grab your right foot behind you and balance."]
tree pose:
  programs: ["right_leg lift; arms hold overhead joined"]
  texts: ["Balance on the left foot with the right sole against the inner thigh and the palms together above the head.", "one-legged stance, right knee out, hands joined high"]
warrior pose:
  programs: ["right_leg lunge outward; arms hold side chest_high straight"]
  texts: ["In a wide stance with the right knee bent, both arms stay stretched out level with the shoulders.", "Hold a deep side stance with the arms in a T."]
sit-ups:
  programs: ["body lie supine; legs bend; trunk bend forward repeated; arms hold head_top"]
  texts: ["Lying on the back with the knees up and hands behind the head, curl the torso to the thighs and roll down.", "The upper body repeatedly lifts off the floor toward bent knees."]
supine leg raise:
  programs: ["body lie supine; right_leg raise forward straight repeated"]
  texts: ["Flat on the back, the person lifts the straight right leg toward the ceiling and lowers it.", "supine SLR, right"]
side-lying leg lift:
  programs: ["body lie on_left; right_leg raise outward repeated"]
  texts: ["Resting on the left side, raise the top leg and bring it down again.", "left side down, right hip abducts repeatedly"]
seated knee extension:
  programs: ["body sit; left_leg kick forward slow repeated"]
  texts: ["While sitting, the left lower leg straightens until level and bends again.", "In a chair, slowly swing your left foot up."]
seated march:
  programs: ["body sit; legs lift alternating repeated"]
  texts: ["Staying on the chair, lift one thigh and then the other.", "sitting, knees bob up in turn"]
standing hip abduction:
  programs: ["left_leg raise outward straight repeated"]
  texts: ["The trunk stays upright as the straight left leg moves away from the midline and back.", "Lift your left leg sideways a few times."]
ankle bounce:
  programs: ["body tiptoe repeated fast"]
  texts: ["The heels pump up and down quickly while the toes stay on the ground.", "rapid calf raises"]
trunk rotations:
  programs: ["trunk twist repeated; arms hold chest_high bent"]
  texts: ["Feet planted and elbows lifted, turn the shoulders to the left and then to the right, over and over.", "The upper body swivels both ways above still hips."]
big arm circles backward:
  programs: ["arms circle sagittal backward large repeated straight"]
  texts: ["Both straight arms sweep up in front, over the head and down behind in continuous loops.", "full backward rotations at the shoulders"]
little arm circles:
  programs: ["arms circle side chest_high small repeated straight"]
  texts: ["With the arms out in a T, the hands draw tight rings.", "Hold your arms level at the sides and make small loops."]
boxer's combination:
  programs: ["arms move forward chest_high fast alternating repeated; trunk twist repeated"]
  texts: ["From a guard at the chin, the fists shoot out and snap back one after the other as the shoulders turn.", "jab, cross, jab, cross"]
left hook:
  programs: ["left_arm swing inward head_high bent fast; trunk twist right"]
  texts: ["The bent left arm swings round horizontally at jaw level, powered by a turn of the hips.", "A short curving punch with the left fist."]
right uppercut:
  programs: ["right_arm swing up front bent fast; body bounce"]
  texts: ["Dip the knees and drive the right fist upward from the waist to chin level.", "rising punch, right hand"]
duck a blow:
  programs: ["body squat fast; trunk lean forward; arms hold head_high bent"]
  texts: ["The knees give suddenly and the head drops behind raised fists, then the body pops back up.", "Bob down quickly with your guard up."]
dance the twist:
  programs: ["trunk twist fast repeated; body bounce; arms wave side_to_side waist_high bent"]
  texts: ["On springy knees, the hips swivel one way as the bent arms swing the other.", "Wiggle and swivel to music."]
sway with the arms up:
  programs: ["arms wave side_to_side overhead slow large repeated; trunk sway side_to_side"]
  texts: ["Both arms are high in the air and drift left and right, the torso following.", "Like a tree in the wind, hands overhead."]
pretend to be an aeroplane:
  programs: ["arms hold side chest_high straight; trunk sway side_to_side; body walk forward"]
  texts: ["Arms stretched out like wings, the child moves about tilting from one side to the other.", "zoom around with the arms in a T, banking"]
flap like a chicken:
  programs: ["arms wave up_down side bent fast repeated"]
  texts: ["With the hands tucked at the armpits, the elbows beat up and down.", "bent arms flapping at the sides"]
soar like an eagle:
  programs: ["arms wave up_down side large slow straight repeated"]
  texts: ["The outstretched arms rise above the shoulders and sink toward the hips in slow, wide beats.", "Big wing strokes with both arms."]
hop like a frog:
  programs: ["body crouch; arms reach floor > body jump forward repeated"]
  texts: ["From a deep squat with the hands on the ground, spring ahead and land low again.", "crouch, leap, crouch, leap"]
stomp in a tantrum:
  programs: ["legs tap alternating fast large repeated; arms wave up_down low"]
  texts: ["The feet pound the floor in turn while the clenched fists shake at the sides.", "Angry stamping, left and right."]
spin until dizzy:
  programs: ["body turn left repeated fast; arms hold side chest_high"]
  texts: ["With the arms flung out, the whole body whirls round and round to the left.", "twirl on the spot, anticlockwise"]
play peekaboo:
  programs: ["arms hold face > arms move outward head_high fast"]
  texts: ["Both palms hide the eyes and then spring apart.", "Cover your face, then open your hands."]
creep quietly:
  programs: ["body walk forward slow; body tiptoe; trunk lean forward"]
  texts: ["Hunched a little, the person places each foot slowly on its ball, making no sound.", "stealthy little steps on the toes"]
wade through water:
  programs: ["body walk forward slow; legs lift alternating; arms hold side chest_high"]
  texts: ["Slow steps with the knees lifted high and the arms held up clear at the sides.", "laboured high-stepping walk"]
walk a tightrope:
  programs: ["body walk forward slow unsteady; arms hold side chest_high straight"]
  texts: ["One foot is set directly before the other while the outstretched arms keep the balance.", "heel-to-toe along a line, arms wide, wobbling"]
pace while phoning:
  programs: ["body walk forward slow; right_arm hold ear"]
  texts: ["The person wanders at an easy pace with the right hand kept at the side of the head.", "walking and talking on a mobile"]
walk on a flat belt:
  programs: ["body walk in_place"]
  texts: ["The legs step in a constant, even rhythm on a level moving belt, the arms swinging, with no turns or stops.", "regular strides at 5 km/h, going nowhere"]
run on a belt:
  programs: ["body run in_place"]
  texts: ["The legs cycle rapidly with a hard impact and a flight phase at each step while the bent arms pump, the body staying over one spot.", "10 km/h on the machine"]
jog without travelling:
  programs: ["body run in_place slow"]
  texts: ["Lift the feet alternately in a light, bouncing rhythm and swing the bent arms, without moving from the spot.", "easy trot, staying put"]
go up a flight:
  programs: ["body stairs up; trunk lean forward small"]
  texts: ["Each knee lifts high in turn, the foot lands on a higher surface, and the leg straightens to raise the body.", "Step after step the person gains height, leaning slightly ahead."]
come down a flight:
  programs: ["body stairs down"]
  texts: ["The body drops with each step as one foot reaches to a lower level and the other knee bends to control the descent.", "Losing height one tread at a time, landing toe first."]
pedal upright:
  programs: ["body pedal; arms hold front waist_high; trunk lean forward"]
  texts: ["Seated on a saddle with the hands on the bars, the legs push round in alternating circles while the torso stays steady.", "knees rise and fall in turn, feet going round, sitting tall"]
pedal lying back:
  programs: ["body pedal reclined; arms rest"]
  texts: ["Leaning against a backrest, the person turns cranks set out in front, the legs nearly level.", "semi-reclined cycling"]
erg strokes:
  programs: ["body sit on_floor; legs press repeated; arms move backward chest_high repeated; trunk sway back_and_forth"]
  texts: ["Seated low, push with both legs, lean back and pull the handle to the ribs, then slide forward and begin again.", "The knees fold and extend together while the torso rocks and both arms haul."]
glide on an elliptical:
  programs: ["body walk in_place; arms wave back_and_forth chest_high alternating repeated"]
  texts: ["Standing, the feet slide in smooth ovals without impact while the hands push and pull two poles in turn.", "no-impact striding with moving handles"]
wait in a queue:
  programs: ["body stand; arms rest"]
  texts: ["The person stays upright on both feet with the arms hanging, hardly moving at all.", "No motion; weight even, trunk vertical."]
shuffle about in a small space:
  programs: ["body stand unsteady; body turn; legs step small alternating"]
  texts: ["Mostly standing, with occasional small steps, turns and shifts of weight.", "irregular little moves within a square metre"]
play a ball game:
  programs: ["body run fast; body jump; body turn; arms move fast"]
  texts: ["Irregular bursts of running, sudden stops, turns and jumps, with the arms dribbling, passing and throwing.", "fast, varied whole-body activity on a court"]
rest in a chair:
  programs: ["body sit; arms hold thigh"]
  texts: ["The hips and knees are bent at right angles, the trunk is upright and the hands lie in the lap, all motionless.", "seated, doing nothing"]
flop onto a sofa:
  programs: ["body sit_down fast > body sit reclined"]
  texts: ["The knees buckle, the hips drop backward onto a seat, and the trunk falls against the cushions.", "Let yourself drop into the couch."]
lower oneself onto a stool:
  programs: ["body sit_down slow; trunk lean forward"]
  texts: ["From upright, the trunk tips forward while the hips and knees flex, until the weight rests on a seat.", "The body goes down and back and stays there, seated."]
get out of an armchair:
  programs: ["body stand_up; trunk lean forward"]
  texts: ["Starting seated, lean the chest over the feet, push through the legs and extend the hips until fully upright.", "The body rises off the seat and ends standing."]
chair stand test:
  programs: ["body stand_up repeated > body sit_down repeated; arms hold other_shoulder"]
  texts: ["With the arms crossed on the chest, stand fully and sit again, five times.", "up from the chair, down again, repeat"]
keel over backward:
  programs: ["body fall backward"]
  texts: ["Balance is lost, the arms fly out, and the body lands on its back and stays down.", "A sudden drop to the rear, ending flat on the floor."]
crumple to the floor:
  programs: ["body fall down slow"]
  texts: ["The legs give way and the person sinks in a heap.", "knees buckle, body ends on the ground"]
sleep like a soldier:
  programs: ["body lie supine; arms rest; legs rest"]
  texts: ["Flat on the back, legs straight and close together, arms lying along the sides of the trunk.", "The shoulder blades, buttocks and heels bear the weight evenly; nothing is bent."]
sprawl like a starfish:
  programs: ["body lie supine; arms hold side head_high; legs spread"]
  texts: ["Face up with the arms flung out and away from the body and the legs wide apart.", "On the back, all four limbs spread."]
sunbathe with the hands under the head:
  programs: ["body lie supine; arms hold head_top; legs rest"]
  texts: ["The person lies face up with both hands tucked beneath the head, elbows out, legs long.", "supine, fingers laced behind the skull"]
lie with one arm as a pillow:
  programs: ["body lie supine; left_arm hold head_top; right_arm rest"]
  texts: ["On the back, with the left hand under the head and the right arm down by the side.", "Face up; the left elbow is folded up by the ear while the other arm lies straight."]
lie with the hands on the stomach:
  programs: ["body lie supine; arms hold belly; legs rest"]
  texts: ["Lying face up, the forearms rest on the abdomen so that only the elbows touch the bed.", "supine, hands folded over the navel"]
lie with both knees up:
  programs: ["body lie supine; legs bend; arms rest"]
  texts: ["On the back with the knees raised and the soles planted, so the calves and thighs are off the mattress.", "hook-lying, arms by the sides"]
lie with the right knee up:
  programs: ["body lie supine; right_leg bend; left_leg rest"]
  texts: ["Face up, the right leg is bent with its foot flat while the left stays extended.", "supine; R knee flexed, L leg straight"]
lie with the ankles crossed:
  programs: ["body lie supine; left_leg cross; arms rest"]
  texts: ["The person is on the back with the left ankle laid over the right.", "face up, legs long, left foot on top of the other"]
sleep like a log on the left:
  programs: ["body lie on_left; arms rest; legs rest"]
  texts: ["The body rests on its left shoulder and hip in a straight line, one leg on top of the other, arms down.", "left lateral, legs extended"]
sleep reaching out on the right:
  programs: ["body lie on_right; arms hold front chest_high; legs bend small"]
  texts: ["Lying on the right flank with both arms out in front and the knees slightly flexed.", "The right shoulder, hip and thigh press into the bed; the hands lie ahead of the chest."]
sleep curled on the left:
  programs: ["body lie on_left curled; legs bend large; arms hold face"]
  texts: ["On the left side with the spine rounded, the knees pulled toward the chest and the hands near the face.", "tight ball, left side down"]
sleep on the front:
  programs: ["body lie prone; arms hold head_high side bent; head turn left"]
  texts: ["Chest and stomach are against the mattress, the head is turned and the arms are bent up around the pillow.", "face down, elbows out"]
lie tipped slightly to the right:
  programs: ["body lie on_right rolled small"]
  texts: ["Mostly on the back, but tilted about 30 degrees toward the right by a cushion under the left side.", "supine with a slight roll to the right"]
lie tipped well to the left:
  programs: ["body lie on_left rolled large"]
  texts: ["The trunk is rotated about 60 degrees onto the left side and leans back on a wedge.", "mostly on the left side, though not fully, supported from behind"]
lie with the bed head slightly raised:
  programs: ["body lie supine reclined small"]
  texts: ["On the back with the head of the bed lifted about 20 degrees, so a little more weight falls on the hips.", "supine on a gentle incline"]
sit up in a raised bed:
  programs: ["body lie supine reclined large"]
  texts: ["The backrest is steeply raised, to about 70 degrees, with the legs straight ahead and the weight on the buttocks.", "almost sitting in bed, legs flat"]
turn over in bed:
  programs: ["body lie supine > body roll left > body lie on_left"]
  texts: ["From the back, the shoulders and hips rotate until the person lies on the left side.", "roll from supine onto your left"]
trace a loop to the right:
  programs: ["right_arm circle clockwise frontal front chest_high"]
  texts: ["With the right arm out in front, the hand goes up, over to the right, down and round to the left, closing one ring.", "The right fingertip follows a clock face from twelve through three, six and nine."]
trace a loop to the left:
  programs: ["right_arm circle anticlockwise frontal front chest_high"]
  texts: ["The right hand starts at the top, curves to the left, dips, and comes up on the right to finish a round.", "One ring in the air ahead, against the direction of a clock, right hand."]
outline a house shape:
  programs: ["left_arm trace cornered frontal front chest_high"]
  texts: ["The left hand moves in straight segments, pausing at each corner, until it is back where it began.", "up on a slant, down on a slant, straight across: left hand, in the air"]
cross something out:
  programs: ["right_arm trace crossing frontal front chest_high"]
  texts: ["The right hand cuts from upper left to lower right, lifts, then cuts from upper right to lower left.", "Two slanted strokes through one another in front of the chest."]
sweep crumbs to the left:
  programs: ["right_arm move left waist_high front"]
  texts: ["The right hand starts out on the right and brushes horizontally across to the left side of the body.", "one level pass, right to left, right arm"]
brush a curtain aside:
  programs: ["right_arm move right chest_high front"]
  texts: ["The right hand begins in front of the left shoulder and travels horizontally out to the right.", "From across the body, the right arm sweeps back to its own side."]
left-handed sweep inward:
  programs: ["left_arm move right chest_high front"]
  texts: ["Raised to chest level, the left hand glides from its own side over toward the right.", "L hand, horizontal, left to right"]
rap on a window:
  programs: ["right_arm tap front head_high small fast repeated"]
  texts: ["Raise the right fist to about shoulder or face level and make a few short forward raps from the wrist and elbow.", "The knuckles strike a vertical surface three times."]
snatch something from the air:
  programs: ["right_arm reach front chest_high fast > right_arm move backward"]
  texts: ["The right arm darts out, the fingers close on a flying object, and the hand is drawn back to the body.", "quick one-handed grab ahead, right"]
bar the way:
  programs: ["arms hold front chest_high joined bent"]
  texts: ["The forearms are lifted and laid over each other in a cross before the chest, fists closed.", "Make an X with your arms to say no."]
wait with folded arms:
  programs: ["arms hold other_arm"]
  texts: ["Both forearms come up and settle one over the other against the chest, each hand by the opposite elbow.", "The arms are brought in, interlocked across the torso, and kept there."]
give a round of applause:
  programs: ["arms tap other_hand front chest_high fast repeated"]
  texts: ["The hands are raised before the chest and the palms are brought together and apart in quick succession.", "Both forearms swing in until the hands collide, several times."]
warm the hands:
  programs: ["arms wave other_hand small fast repeated"]
  texts: ["Palms pressed together in front, the hands slide quickly back and forth over each other.", "brisk rubbing of one palm on the other"]
greet from afar:
  programs: ["left_arm wave side_to_side overhead large repeated"]
  texts: ["The left arm goes high above the head and sweeps broadly from side to side.", "big overhead wave with the left"]
shoot at a hoop:
  programs: ["arms reach head_high front bent; body bounce > arms move up forward overhead fast"]
  texts: ["Knees dip as both hands bring a ball to the forehead; then the legs and arms extend upward and the wrist flicks.", "Lift the ball, push it up and away in an arc, and hold the follow-through."]
swing a bat at a pitch:
  programs: ["arms reach own_shoulder joined; trunk twist right > arms swing left chest_high joined fast large; trunk twist left"]
  texts: ["Hands together by the rear shoulder, the batter rotates hips and torso and sweeps both arms round in a level arc.", "A hard two-handed horizontal swing that wraps around the body."]
roll a ball down a lane:
  programs: ["right_arm swing backward low straight > right_arm swing forward low straight; left_leg lunge forward; trunk lean forward"]
  texts: ["The right arm swings far behind, then comes through close to the floor as the player slides into a low stride.", "Step, bend, and release underhand along the ground."]
hit a forehand drive:
  programs: ["right_arm reach side waist_high; trunk twist right > right_arm swing forward inward fast large; trunk twist left"]
  texts: ["The right arm is taken back to the side, then swept forward and across the body, finishing by the left shoulder.", "Turn, swing the racket through at waist level, follow through high."]
serve a ball overarm:
  programs: ["left_arm move up overhead; right_arm reach head_top > right_arm swing forward down overhead fast large"]
  texts: ["The left hand tosses upward while the right drops behind the back, then stretches high and snaps down in front.", "Throw it up with one hand and hit it at full reach with the right."]
look over the left shoulder:
  programs: ["head turn left; trunk twist left small"]
  texts: ["The head and upper body rotate to the left to see behind, then face front again.", "Check what is behind you on the left."]
scan the room:
  programs: ["head shake slow large"]
  texts: ["The head turns slowly one way and then the other while the body stays put.", "looking left and right"]
doze off in a chair:
  programs: ["body sit; head tilt down slow"]
  texts: ["Seated, the chin sinks gradually to the chest.", "The head droops while sitting."]
