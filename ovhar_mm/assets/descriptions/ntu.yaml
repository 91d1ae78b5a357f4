# NTU RGB+D 120 (Liu et al., 2019). Descriptions are model-labelled from the class names.
drink water:
  - Raise the right hand to the mouth, tilt the head back, pause, then lower the hand.
  - The right elbow bends and lifts outward while the hand tips up at the lips, then the forearm returns slowly to waist height.
eat meal/snack:
  - Move the right hand from chest height to the mouth and back, repeatedly, with the head slightly bowed.
  - The left hand stays in front of the chest while the right hand travels between it and the lips in short, unhurried trips.
brushing teeth:
  - Hold the right hand at the mouth and move it rapidly back and forth in short strokes.
  - With the right elbow raised outward, the forearm shakes sideways in front of the lips continuously while the head stays still.
brushing hair:
  - Raise the right hand to the top of the head and stroke it backward and down, repeatedly.
  - With the right elbow high, the hand sweeps from the forehead over the side of the head several times while the head tilts slightly.
drop:
  - Hold the right hand in front at waist height, open it, then let the arm fall.
  - Standing nearly still, the right forearm makes one small releasing movement and lowers to the side while the head glances down.
pickup:
  - Bend the trunk and knees, reach the right hand to the floor, then stand up.
  - The upper body stoops forward once with the right arm stretching down near the feet, then straightens while the hand rises to the waist.
throw:
  - Raise the right hand behind the shoulder, then swing it quickly forward and down.
  - The trunk twists and the weight shifts forward while the right arm whips from beside the head to straight ahead in one arc.
sitting down:
  - From standing, bend the knees and hips, lowering the body backward until seated.
  - The trunk tips forward while the hips sink back to knee height, then it straightens and stays seated with the thighs level.
standing up (from sitting position):
  - From sitting, lean the trunk forward, then straighten the knees and hips to stand.
  - The hips rise forward and upward from knee height while the feet stay planted, ending upright on straight legs.
clapping:
  - Bring both hands together and apart in front of the chest, quickly and repeatedly.
  - With both elbows bent, the forearms swing inward until the palms strike, then rebound, in a fast rhythm.
reading:
  - Hold both hands still in front of the chest, slightly apart, with the head bowed.
  - Both forearms stay raised forward while the head looks down, the right hand occasionally flipping across toward the left.
writing:
  - With the head bowed, make small continuous strokes with the right hand while the left stays still beside it.
  - The left forearm stays level before the lower chest while the right hand wiggles just above it, drifting slowly rightward.
tear up paper:
  - Hold both hands together at chest height, then jerk them apart, repeatedly.
  - With the elbows bent, one hand pulls sharply down and away from the other, then they rejoin and separate again.
wear jacket:
  - Push one arm out sideways, then the other behind the back, then pull both hands to the chest.
  - The hands swing around the shoulders, each arm bends and extends in turn, then the shoulders shrug while the hands tug down the front.
take off jacket:
  - Pull both hands apart from the chest, slide the arms down behind the back, then draw each forward.
  - The shoulders roll back while both arms reach behind the hips, then each elbow pulls free in turn and the hands meet in front.
wear a shoe:
  - Bend forward, bring both hands to one raised foot, tug at the heel, then set the foot down.
  - Stooping or seated, push one foot forward and down while both hands work around the ankle for a while, then straighten up.
take off a shoe:
  - Bend forward, lift one foot, reach a hand to the heel, then pull the hand away.
  - Stooping or seated, raise one knee while the hands tug down and forward off the foot, then lower the leg and straighten up.
wear on glasses:
  - Raise both hands from the chest to the eyes, slide them back to the temples, then lower them.
  - The hands move slightly apart at waist height, rise to either side of the face while the head dips, adjust briefly, then drop.
take off glasses:
  - Raise the right hand to the temple, draw it forward away from the eyes, then lower it.
  - One or both hands rise from the sides to eye level, pull slowly out from the face, then stop in front of the chest.
put on a hat/cap:
  - Lift both hands from the waist to above the head, press down, then lower them.
  - The right hand arcs from in front of the body onto the crown while the head dips, adjusts at the forehead, then drops.
take off a hat/cap:
  - Raise the right hand to the forehead, lift it up and forward, then lower it.
  - One arm rises from the side to the top of the head, pulls away in a short upward arc, then comes down to waist height.
cheer up:
  - Thrust both hands quickly above the head and pump them up and down.
  - Both bent arms shoot upward energetically from the shoulders once or several times while the body bounces slightly.
hand waving:
  - Raise the right hand to head height and swing it from side to side repeatedly.
  - One or both forearms rock left and right above the shoulders several times while the trunk stays still, then lower.
kicking something:
  - Swing the right foot back, then quickly forward at shin height, and put it down.
  - Standing on the left leg, snap the right leg forward once, low, while the arms swing slightly for balance.
reach into pocket:
  - Slide the right hand down against the hip, pause, then draw it up and forward.
  - The right elbow bends backward and outward while the hand pushes down at the top of the thigh, rummages, then lifts out.
hopping (one foot jumping):
  - Bounce repeatedly on one leg while the other stays bent off the floor.
  - With one foot held up behind, the supporting knee dips and springs in a quick rhythm, bobbing the whole body.
jump up:
  - Bend both knees, spring straight up off both feet, then land.
  - The hips dip while the arms swing back, then both legs extend quickly, lifting the body into the air before a bent-knee landing.
make a phone call/answer phone:
  - Raise the right hand to the ear and hold it there with the elbow bent.
  - The right hand pauses in front of the chest, then rises to the side of the head and stays while the head tilts toward it.
playing with phone/tablet:
  - Hold both hands close together before the chest, head bowed, making tiny tapping movements.
  - With the elbows against the ribs, the left hand stays raised and still while the right flicks lightly over it and the head looks down.
typing on a keyboard:
  - Seated with both forearms level in front, tap both hands rapidly in tiny movements.
  - Both hands hover side by side, palms down at waist height, jittering alternately while the trunk leans slightly forward.
pointing to something with finger:
  - Raise the straight right arm forward to shoulder height, hold it, then lower it.
  - One person stands or sits still while the right hand extends briskly ahead or diagonally outward and pauses, the head facing the same way.
taking a selfie:
  - Stretch the right arm forward and up to face height, and hold while tilting the head.
  - The right hand stays far in front, slightly above the eyes with the elbow softly bent, while the head turns toward it and poses.
check time (from watch):
  - Lift the left forearm across the chest, look down at the wrist, then lower it.
  - The left elbow bends outward and the wrist turns up at chest height, pausing while the head bows toward it.
rub two hands together:
  - Press both hands together before the chest and slide them back and forth quickly.
  - With the elbows bent, the touching palms move in short opposite strokes or roll over each other continuously without separating.
nod head/bow:
  - Tip the head and upper trunk forward, then rise upright, with the arms at the sides.
  - The chin drops or the whole trunk bends forward from the hips, then returns, while the legs stay straight.
shake head:
  - Turn the head left and right repeatedly while the body stays still.
  - The face swings from side to side several times while the shoulders stay level and the arms rest down.
wipe face:
  - Raise the right hand to the face and rub it across the forehead and cheeks.
  - One or both hands sweep over the face in broad sideways and downward strokes, then drop.
salute:
  - Snap the right hand to the brow with the elbow out sideways, hold, then lower it.
  - Standing rigidly upright, the right upper arm lifts to horizontal and the forearm slants to the temple while the left arm stays down.
put the palms together:
  - Bring both palms together in front of the chest and hold them still.
  - Both forearms rise and slant inward until the upright hands meet below the chin, pausing while the head dips slightly.
cross hands in front (say stop):
  - Raise both forearms and cross them in an X before the chest, then hold.
  - Both hands swing briskly up and inward until the wrists cross at neck height, away from the body, pause, then drop.
sneeze/cough:
  - Raise the right hand to the mouth while the head and trunk jerk forward.
  - With one or both hands covering the mouth, the upper body jolts down sharply once or several times, then straightens.
staggering:
  - Take uneven, crossing steps while the trunk sways and lurches from side to side.
  - The body stumbles irregularly forward and sideways on buckling knees while the arms swing loosely for balance.
falling:
  - From standing, the knees buckle and the whole body drops quickly to the floor.
  - The trunk topples forward or sideways while the hands reach down, ending lying low and still.
touch head (headache):
  - Raise a hand to the forehead or temple and hold it there with the head bowed.
  - One or both hands press and slowly rub the sides of the head while the neck droops and the shoulders hunch.
touch chest (stomachache/heart pain):
  - Press a hand against the chest or belly and hold it while hunching forward.
  - One or both forearms fold onto the front of the trunk and stay there while the upper body curls slowly down.
touch back (backache):
  - Reach a hand behind to the lower back and hold or rub it there.
  - One or both elbows point backward with the hands pressed behind the waist while the trunk arches or stoops slightly.
touch neck (neckache):
  - Raise the right hand to the back of the neck and rub while tilting the head.
  - With the elbow folded in front of the shoulder, one hand kneads the side of the neck while the head rolls slowly.
nausea or vomiting condition:
  - Bend the trunk far forward and heave, with one hand at the mouth and the other on the belly.
  - The head drops toward waist height and the upper body convulses several times while a hand moves from the chest to the mouth.
use a fan (with hand or paper)/feeling warm:
  - Flap the right hand quickly toward the face at neck height, repeatedly.
  - With the elbows bent and low, one or both hands flutter in short, rapid strokes beside the neck while the chin lifts.
punching/slapping other person:
  - Swing the right hand quickly forward at another person's head while they recoil.
  - One person draws an arm back, then strikes at shoulder height with a trunk twist, while the other leans or steps away.
kicking other person:
  - Swing the right leg quickly forward toward another person while they step back.
  - One person lifts a knee and thrusts the foot out at thigh height, leaning backward, while the other flinches away.
pushing other person:
  - Thrust both hands forward at another person's chest while they stumble backward.
  - One person steps in and straightens both arms sharply at shoulder height, then the other staggers several steps away.
pat on back of other person:
  - Reach the right hand to another person's upper back and tap it several times.
  - Standing behind or beside the other, one person lifts an arm to shoulder height and makes light beats while the other turns the head.
point finger at the other person:
  - Extend the right arm toward another person's face and hold it while they stand still.
  - Two people face each other at a distance while one lifts an arm to shoulder height and jabs it forward without touching.
hugging other person:
  - Step toward another person, wrap both arms around their back, and hold.
  - Two people open their arms, close in until their chests meet, then stay together with their hands behind each other's shoulders.
giving something to other person:
  - Extend the right hand at waist height toward another person, who reaches to meet it, then withdraw it.
  - One person holds the arms forward, then the other reaches out, and after a brief touch draws the hands back to the body.
touch other person's pocket:
  - Approach another person from behind, reach the right hand to their hip, then pull it back.
  - One person leans in slowly with an arm stretched low toward the other's hip, then withdraws quickly, while the other stands still.
handshaking:
  - Join right hands with another person at waist height and pump them up and down.
  - Two facing people each extend the right arm forward, clasp, shake the forearms several times, then let go.
walking towards each other:
  - Two people walk forward face to face, closing the distance between them.
  - Starting far apart, both take alternating steps with swinging arms, then stop close together.
walking apart from each other:
  - Two people turn and walk in opposite directions, widening the distance between them.
  - Starting close together, both take alternating steps away with swinging arms, ending far apart.
put on headphone:
  - Lift both hands apart over the head, bring them down onto the ears, then lower them.
  - The hands start together at the waist, spread while rising to either side of the head, adjust at the ears, then drop.
take off headphone:
  - Raise both hands to the ears, pull them outward and up, then lower them together in front.
  - Both arms rise from the sides to the head, lift forward over the crown, then come down with the hands close at waist height.
shoot at the basket:
  - Raise both hands to the forehead, then extend the arms upward and forward, flicking the right wrist.
  - The knees dip with the hands together at the chest, then the body springs up while both arms push high overhead.
bounce ball:
  - Push the right hand down and up at waist height repeatedly, leaning slightly forward.
  - With the knees soft and the head looking down, the right forearm pumps rhythmically, palm down, in front of the hip.
tennis bat swing:
  - Draw the right arm back at waist height, then sweep it forward and across to the left shoulder.
  - With the knees bent, the trunk turns right, then rotates left while the right arm swings in a wide rising arc.
juggling table tennis balls:
  - Hold the right forearm forward at waist height and flick it upward in small, quick, repeated beats.
  - The right hand bobs lightly, palm up, in front of the lower chest while the head watches it and the feet shuffle slightly.
hush (quiet):
  - Raise the right hand upright to the lips and hold it still.
  - With the elbow low and close to the chest, one hand rises to the centre of the mouth and pauses while the head leans slightly forward.
flick hair:
  - Raise the right hand beside the head and sweep it quickly backward while tossing the head.
  - One hand brushes once from the forehead or neck past the ear and outward, then drops, while the head jerks sideways.
thumb up:
  - Lift the right fist forward to chest height with the thumb up, and hold.
  - The right elbow bends and the hand makes a short upward, forward push before the chest, pauses, then drops.
thumb down:
  - Extend the right fist forward at chest height, turn the thumb down, and push it downward.
  - The right elbow lifts outward while the forearm rotates inward, then the hand dips briefly in front of the body and lowers.
make ok sign:
  - Raise the right hand to shoulder height, thumb and index finger forming a ring, and hold.
  - The right forearm lifts upright in front of the shoulder, palm forward with three fingers spread, pauses, then drops.
make victory sign:
  - Raise the right hand beside the face with two fingers spread in a V, and hold.
  - The right hand lifts briskly to head height, palm forward with two fingers up, pauses while the head tilts, then drops.
staple book:
  - Hold both hands close at waist height, then press the right hand down firmly once or twice.
  - With the head bowed, the left hand stays still in front while the right moves next to it and squeezes in short pulses.
counting money:
  - Hold both hands together before the lower chest while the right makes quick, small, repeated flicks.
  - With the head bowed and the elbows in, the right hand peels a short way from the left and returns in an even rhythm.
cutting nails:
  - Hold the right hand against the left fingertips before the chest, making tiny squeezes, with the head bowed.
  - The left hand stays raised and still while the right pinches at its tip, shifts slightly, then pinches again under a close downward gaze.
cutting paper (using scissors):
  - Hold the left hand still in front while the right opens and closes, advancing slowly beside it.
  - With the head bowed and both forearms raised, the right hand creeps forward at lower chest height in small repeated squeezes.
snapping fingers:
  - Raise the right hand to shoulder height and flick the wrist sharply, once or repeatedly.
  - With the right elbow bent, the forearm makes small abrupt beats while the thumb and middle finger snap and the left arm hangs.
open bottle:
  - Hold the left hand still before the chest while the right twists just above it, then lifts away.
  - With the hands stacked in front and the right elbow out, the right wrist turns several times, then the hands separate.
sniff (smell):
  - Raise a hand to just below the nose while the head leans forward, pause, then lower it.
  - The head dips toward one or both hands held near the face, bobbing slightly with each breath, then draws back.
squat down:
  - Bend both knees deeply, lowering the hips close to the heels, and stay crouched.
  - From standing, the body sinks straight down over planted feet while the trunk leans forward and the arms rest near the knees.
toss a coin:
  - Flick the right hand upward from waist height, pause, then catch in front of the chest.
  - The right forearm jerks up once while the head follows up and down, then the hands close together.
fold paper:
  - Bring both hands together before the chest, then slide one sideways along the other, repeatedly.
  - With the head bowed, the hands start apart, turn over to meet, then press and smooth in slow, small movements.
ball up paper:
  - Bring both hands together before the chest and squeeze and roll them around each other quickly.
  - The hands close in from shoulder width, then knead tightly together in short irregular pulses with the elbows out.
play magic cube:
  - Hold both hands close before the chest and twist the wrists alternately, with the head bowed.
  - Both forearms stay raised while the nearly touching hands make quick quarter turns in opposite directions, with brief pauses.
apply cream on face:
  - Touch the hands together, then raise them to the cheeks and rub in small circles.
  - The right hand dabs at the left in front of the chest, then pats and circles over the face repeatedly.
apply cream on hand back:
  - Hold the left hand level before the chest while the right rubs in circles on top of it.
  - With the head bowed, the right palm strokes slowly back and forth over the back of the steady left hand.
put on bag:
  - Swing one hand up to the shoulder, then thread the other arm backward and shrug.
  - The trunk twists while the hands lift from low in front to the shoulders, each elbow bending back in turn, then settle at the chest.
take off bag:
  - Raise a hand to the shoulder, slip each arm backward, then swing the hands down to the front.
  - One shoulder dips and the trunk twists while the hands slide from the shoulders down the side, ending low beside the legs.
put something into a bag:
  - Hold the left hand still at waist height while the right moves over it and dips down.
  - With the head bowed, the right hand travels from out in front, down beside the left hand, releases, then withdraws.
take something out of a bag:
  - Dip the right hand down beside the left at waist height, rummage, then lift it up and away.
  - With the head bowed, the left arm stays steady while the right elbow rises, drawing the hand from low in front to chest height.
open a box:
  - Hold both hands together at waist height, then lift them upward and apart while looking down.
  - With the trunk leaning forward, the left hand stays low while the right arcs up and outward from beside it.
move heavy objects:
  - Squat with both arms reaching down, rise slowly, then take short steps with the hands held low.
  - With the knees bent and the trunk stooped, both stiff arms lift or drag low in front while the feet shuffle slowly.
shake fist:
  - Raise the right fist to head height and shake it forward and back rapidly.
  - With the right elbow bent in front, the upright forearm makes several short, forceful pumps, then lowers.
throw up cap/hat:
  - Swing the right hand quickly upward from the waist to overhead while looking up.
  - One or both hands dip in front, then fling high above the head while the body stretches and the head tilts back.
hands up (both hands):
  - Raise both hands above the head together and hold them still.
  - Both arms lift symmetrically from the sides until the forearms are vertical beside or above the head, palms forward, and stay there.
cross arms:
  - Fold both forearms across the chest and hold them still.
  - Both elbows bend and each hand tucks against the opposite upper arm, the level forearms overlapping close to the body.
arm circles:
  - Rotate both straight arms in circles from the shoulders, repeatedly.
  - Standing in place, both outstretched hands loop forward, up, back and down at the sides in a continuous rhythm.
arm swings:
  - Swing both straight arms forward and backward from the shoulders, repeatedly.
  - Standing in place, both arms sweep rhythmically to and fro in wide arcs, past the hips or across the chest and out again.
running on the spot:
  - Bounce quickly from foot to foot in place, lifting the knees while pumping the bent arms.
  - The legs spring up alternately in front without advancing while the body bobs and the forearms swing at waist height.
butt kicks (kick backward):
  - Flick each heel backward up to the buttocks in turn, staying in place.
  - The knees fold sharply and alternately while the thighs stay vertical and the upright trunk bounces lightly.
cross toe touch:
  - With the feet wide, bend and twist to reach each hand to the opposite foot in turn.
  - The trunk folds forward and rotates, one straight arm reaching down across the body while the other points up behind, then switches sides.
side kick:
  - Lift one leg and thrust it out sideways while the trunk leans the opposite way.
  - Balancing on the left leg, swing the right foot quickly outward toward hip height, then bring it back down.
yawn:
  - Raise a hand slowly to cover the mouth while the head tilts back, then lower it.
  - The chest and shoulders lift and the chin rises while the right hand lingers or pats at the lips, then the body sags.
stretch oneself:
  - Slowly extend both arms overhead and outward while arching the back, then lower them.
  - Both bent arms rise past the shoulders and reach high while the trunk leans backward, hold, then sweep down at the sides.
blow nose:
  - Raise both hands to the nose and hold them there while the head dips in short jerks.
  - With the elbows tucked in and the head bowed, the hands press at the centre of the face, wipe briefly, then lower.
hit other person with something:
  - Raise the right arm high, then swing it down at another person while they duck.
  - One person winds the hand above the shoulder and chops toward the other's upper body while the other cowers with raised arms.
wield knife towards other person:
  - Step toward another person and jab or slash the right hand at their trunk while they back away.
  - One person draws the right elbow back, then thrusts the hand forward at belly height, stopping short, while the other dodges.
knock over other person (hit with body):
  - Move quickly into another person, shoulder first, making them stumble away.
  - One person steps in with the arms low and rams the trunk sideways into the other, who lurches off balance.
grab other person's stuff:
  - Reach quickly to another person's hands, then yank the arm back and move away.
  - One person lunges and snatches at waist height, pulling sharply toward the body, while the other is tugged forward.
shoot at other person with a gun:
  - Raise the arms straight toward another person at shoulder height, hold, then jerk the hands slightly upward.
  - One person aims one or both arms steadily from a distance while the other raises the hands or recoils.
step on foot:
  - Lift one foot and press it down on another person's foot while they flinch back.
  - Standing close, one person makes a short forward stamp, then the other jerks a leg away and bends toward it.
high-five:
  - Raise the right hand above the head and slap another person's raised hand.
  - Two facing people each swing an arm up and forward until the palms meet briefly at head height, then lower it.
cheers and drink:
  - Reach the right hand to meet another person's at chest height, then bring it to the mouth.
  - Two people extend their forearms until the hands touch, then each lifts the hand to the lips while tilting the head back.
carry something with other person:
  - Two people bend down facing each other, rise together, then step sideways with both hands held low.
  - Both people keep their arms forward at hip height and shuffle slowly the same way, staying a fixed distance apart.
take a photo of other person:
  - Hold both hands still in front of the face toward another person while they pose.
  - One person lifts both bent arms to eye level and pauses, leaning slightly, while the other stands still at a distance.
follow other person:
  - Walk behind another person in the same direction, keeping a steady distance.
  - Two people step forward in single file, the rear one matching the path and pace of the one ahead.
whisper in other person's ear:
  - Lean the head toward another person's ear with one hand raised beside the mouth.
  - Standing close, one person bends in and holds a cupped hand at face height while the other tilts the head toward them.
exchange things with other person:
  - Two people reach their hands toward each other at waist height together, then both draw them back.
  - Facing each other, each person extends one arm to give while the other arm reaches to take, then both bend their elbows.
support somebody with hand:
  - Hold another person's arm with both hands while walking slowly beside them.
  - One person stoops and limps, leaning sideways, while the other stays close with an arm under theirs or around their back.
finger-guessing game (playing rock-paper-scissors):
  - Two facing people pump their right fists up and down together, then thrust them forward and hold.
  - Each person beats the bent right forearm about three times at chest height, then stops with the hand extended, without touching.
