# The commonest activities again, told joint by joint and under more names. Model-labelled.
walk:
  programs: ["body walk forward"]
  aliases: ["take a walk", "normal gait", "walking around outdoors"]
  texts: ["Swing one leg forward, set the heel down, roll onto the toes, and repeat with the other leg, the arms moving in opposition.", "Steady alternating steps carry the upright body across level ground, with slight turns now and then.", "The hips and knees flex and extend in a regular left-right rhythm with a mild vertical bob."]
treadmill walk:
  programs: ["body walk in_place"]
  aliases: ["walk in place", "stepping on the spot"]
  texts: ["Step left and right at a fixed, even tempo on a flat moving surface, arms swinging lightly.", "The legs keep a perfectly regular walking cycle and the upright trunk never changes heading."]
inclined treadmill walk:
  programs: ["body walk up in_place"]
  aliases: ["walking on a slope machine"]
  texts: ["Lean a little into the slope and step at a constant pace, lifting the knees higher and pushing harder than on the flat.", "Regular uphill strides on a tilted belt, with the torso inclined forward and the hips more flexed."]
run:
  programs: ["body run forward"]
  aliases: ["fast running"]
  texts: ["Drive the knees forward and push off strongly, left then right, with the elbows bent and pumping.", "Fast, forceful strides with large impacts; both feet are briefly off the ground."]
treadmill run:
  programs: ["body run in_place"]
  aliases: ["running in place"]
  texts: ["The feet kick up alternately at a high cadence and the forearms pump, while the body bounces above one spot.", "Quickly lift one knee and then the other, springing off the toes without travelling."]
jog:
  programs: ["body run forward slow"]
  aliases: ["light run"]
  texts: ["A relaxed bouncing gait, quicker than a walk, with short strides and bent arms."]
climb stairs:
  programs: ["body stairs up"]
  aliases: ["walking upstairs", "going up steps", "stairs up"]
  texts: ["Raise one knee, plant the foot on the next tread, straighten that leg to lift the body, and follow with the other.", "The thighs lift high alternately and the body moves up and forward with each push."]
descend stairs:
  programs: ["body stairs down"]
  aliases: ["walking downstairs", "going down steps", "stairs down"]
  texts: ["Reach one foot down, bend the supporting knee, land on the ball of the foot, and alternate, the body sinking each time.", "Quick controlled drops from leg to leg with a jolt at each landing and an upright trunk."]
stair machine:
  programs: ["body stairs up in_place"]
  aliases: ["stepper", "step trainer"]
  texts: ["Standing upright, press one foot down as the other knee rises, in a smooth vertical rhythm, hands on the rails.", "The legs pump up and down alternately on pedals with no impact and no travel."]
elliptical trainer:
  programs: ["body walk in_place; arms wave back_and_forth chest_high alternating repeated"]
  aliases: ["cross trainer", "orbital machine"]
  texts: ["The feet glide round in long flat loops while the arms push and pull the levers in opposition.", "Smooth whole-body striding in one place; the soles never leave the platforms."]
ride a bicycle:
  programs: ["body pedal; arms hold front waist_high; trunk lean forward"]
  aliases: ["biking", "upright exercise bike", "riding"]
  texts: ["Sit upright, hold the handlebars, and push the feet down and round in turn.", "The trunk and arms are quiet while the thighs rise and fall in a continuous circular rhythm beneath the hips."]
recumbent bike:
  programs: ["body pedal reclined"]
  aliases: ["horizontal cycling"]
  texts: ["Sit back with the legs stretched ahead and push the pedals away in alternating circles.", "The torso rests against a backrest as the knees bend and extend out in front, one after the other."]
rowing machine:
  programs: ["body sit on_floor; legs press repeated; arms move backward chest_high repeated"]
  aliases: ["rowing", "row a boat"]
  texts: ["Slide forward with the knees bent and arms long, drive the legs straight, swing the trunk back and pull the hands to the chest; repeat.", "Seated, both legs push together and both arms pull in a slow, strong cycle while the torso rocks."]
stand still:
  programs: ["body stand; arms rest"]
  aliases: ["standing", "idle", "doing nothing"]
  texts: ["Remain upright with straight legs and the arms at the sides.", "The trunk and legs are vertical and there is almost no movement."]
ride a lift:
  programs: ["body stand"]
  aliases: ["standing in an elevator"]
  texts: ["Stand motionless while the floor rises or sinks, with only brief vertical jolts.", "Upright and quiet, the body is carried up and down without any limb moving."]
fidget while standing:
  programs: ["body stand unsteady"]
  aliases: ["moving about on the spot"]
  texts: ["Shift from foot to foot, take a small step now and then, and turn a little.", "Upright, with irregular slight motions of the arms, legs and trunk."]
sit still:
  programs: ["body sit"]
  aliases: ["sitting", "seated rest"]
  texts: ["The thighs are horizontal, the shins vertical and the trunk upright, with no movement.", "Rest on a seat with the knees bent and the feet on the floor."]
take a seat:
  programs: ["body sit_down"]
  aliases: ["sitting down", "stand to sit"]
  texts: ["Stand in front of a chair, bend the hips and knees, and lower the body until it rests on the seat.", "The pelvis moves back and down, the torso leans forward and then straightens, and the person remains seated.", "The thighs rotate from vertical to horizontal once and stay there."]
rise from a chair:
  programs: ["body stand_up"]
  aliases: ["standing up", "sit to stand"]
  texts: ["Begin seated, lean forward, press through the feet and straighten the knees and hips to come upright.", "The pelvis lifts off the seat and moves forward and up until the legs are straight.", "The thighs rotate from horizontal to vertical once and stay there."]
lie down:
  programs: ["body lie_down"]
  aliases: ["going to bed"]
  texts: ["Lower the body to sit, then tip the trunk back and swing the legs up until horizontal."]
get out of bed:
  programs: ["body get_up"]
  aliases: ["getting up"]
  texts: ["From flat on the back, raise the trunk, swing the legs down and rise to the feet."]
trip and fall:
  programs: ["body walk forward > body fall forward fast"]
  aliases: ["falling", "fall down"]
  texts: ["The body tips suddenly, the knees collapse, and the trunk hits the floor and stays there.", "Lose your balance and drop to the ground, hands out."]
stagger:
  programs: ["body walk unsteady"]
  aliases: ["staggering", "drunk walk"]
  texts: ["Take uneven, lurching steps while the torso sways and the arms go out for balance."]
jump up:
  programs: ["body jump up"]
  aliases: ["vertical jump", "jumping"]
  texts: ["Bend the knees, swing the arms, push off with both legs and land on both feet.", "The whole body dips, shoots upward off the floor and comes back down."]
bounce on two feet:
  programs: ["body jump up small repeated"]
  aliases: ["jumping on the spot"]
  texts: ["Push off and land again and again, with a strong vertical jolt every time.", "Both knees flex and extend together so that the feet keep leaving the ground."]
hop on one leg:
  programs: ["body hop repeated"]
  aliases: ["hopping", "one foot jumping"]
  texts: ["Hold one foot off the ground and spring up and down on the other.", "With one knee bent up, the person bounces repeatedly on the standing leg."]
turn around:
  programs: ["body turn"]
  aliases: ["spin around", "turning in a circle"]
  texts: ["Take small steps to rotate the whole body about its vertical axis.", "The feet, hips and shoulders pivot together until the person faces another way."]
march on the spot:
  programs: ["body walk in_place; legs lift alternating repeated"]
  aliases: ["marching in place"]
  texts: ["Lift the left knee high, put it down, lift the right, and swing the opposite arms."]
crawl:
  programs: ["body crawl"]
  aliases: ["crawling"]
  texts: ["With the trunk level and hands and knees on the floor, advance opposite limbs in turn."]
bodyweight squat:
  programs: ["body squat repeated; arms reach front chest_high straight", "body squat repeated"]
  aliases: ["squatting", "squat down", "knee bends"]
  texts: ["Push the hips back and bend both knees until the thighs are parallel to the floor, then straighten the legs to stand.", "The body lowers and rises over planted feet, the trunk tilting slightly forward."]
forward lunge:
  programs: ["right_leg lunge forward"]
  aliases: ["lunging"]
  texts: ["Take a long step ahead, bend the front knee to lower the body, then push off it to come back.", "One leg strides out and takes the weight, deeply flexed, while the other stretches behind."]
jumping jacks:
  programs: ["body jump repeated; legs spread; arms swing outward up overhead straight repeated"]
  aliases: ["star jump", "side straddle hop"]
  texts: ["Jump while spreading the legs and raising both arms overhead, then jump back with the feet together and arms down.", "The arms flap from the thighs to above the head in time with the feet hopping apart and closed."]
push-up:
  programs: ["body plank repeated"]
  aliases: ["press-ups"]
  texts: ["Face down with the body straight, bend the elbows to lower the chest and straighten them to rise."]
biceps curl:
  programs: ["arms curl repeated"]
  aliases: ["arm curls", "lifting dumbbells"]
  texts: ["Keep the upper arms still and bend both elbows to raise the hands to the shoulders, then lower them.", "The forearms swing up toward the chest and back down, palms up."]
shoulder press:
  programs: ["arms reach own_shoulder bent > arms move up overhead repeated"]
  aliases: ["lifting weights overhead"]
  texts: ["Start with the hands at the shoulders, straighten the arms upward, and bend them again."]
lateral raise:
  programs: ["arms swing outward up side chest_high straight repeated"]
  aliases: ["side arm raises"]
  texts: ["Lift both straight arms away from the body to shoulder height, then lower them slowly."]
high knees:
  programs: ["body run in_place; legs lift alternating large fast repeated"]
  aliases: ["knee lifts"]
  texts: ["Bring the knees up to the waist one after the other at a quick tempo."]
butt kicks:
  programs: ["body run in_place; legs curl alternating repeated"]
  aliases: ["heel flicks"]
  texts: ["Flick the heels back to the seat alternately while jogging on the spot."]
jump rope:
  programs: ["body jump small fast repeated; arms circle side waist_high small repeated"]
  aliases: ["skipping rope"]
  texts: ["Make small quick hops on both feet while the wrists circle beside the hips."]
touch the toes:
  programs: ["trunk bend forward large; arms reach foot straight"]
  aliases: ["toe touch", "bending down"]
  texts: ["Keep the knees straight, fold forward from the hips and reach both hands to the feet, then rise."]
side bend:
  programs: ["trunk bend right; right_arm reach knee"]
  aliases: ["lean to the side"]
  texts: ["Slide one hand down the outside of the thigh so that the trunk curves sideways, then straighten."]
trunk rotation:
  programs: ["trunk twist repeated"]
  aliases: ["body twist", "torso turn"]
  texts: ["With the feet fixed, rotate the shoulders and chest to one side and then to the other."]
wave hello:
  programs: ["right_arm wave side_to_side head_high bent repeated"]
  aliases: ["waving a hand", "greeting"]
  texts: ["Lift one hand beside the head, palm out, and swing it left and right from the elbow.", "The raised forearm rocks from side to side a few times and is lowered."]
beckon:
  programs: ["right_arm curl front chest_high repeated"]
  aliases: ["come here gesture"]
  texts: ["Stretch one arm forward, palm up, and curl the hand toward the body several times."]
point ahead:
  programs: ["right_arm reach front chest_high straight"]
  aliases: ["pointing with a finger"]
  texts: ["Raise one arm, straighten the elbow and aim the index finger at something in front, holding briefly."]
applaud:
  programs: ["arms tap other_hand front chest_high repeated"]
  aliases: ["clapping", "hand clap", "clap hands"]
  texts: ["Lift both hands in front of the chest and strike the palms together repeatedly.", "The hands move apart and meet again, quickly, at the midline."]
fold the arms:
  programs: ["arms hold other_arm chest_high"]
  aliases: ["cross arms", "arms crossed"]
  texts: ["Bend both elbows and lay one forearm over the other against the chest.", "Each hand travels to the opposite upper arm and rests there."]
forearms in an X:
  programs: ["arms reach other_shoulder bent"]
  aliases: ["crossed hands stop sign"]
  texts: ["Raise both forearms and overlap them diagonally in front of the body."]
palms together:
  programs: ["arms hold chest joined"]
  aliases: ["praying", "namaste"]
  texts: ["Bring the two hands flat against each other before the chest, fingers up, and hold."]
salute:
  programs: ["right_arm reach face bent fast > right_arm hold face bent"]
  aliases: ["military salute"]
  texts: ["Snap the straight right hand up to the brow with the elbow out, hold, and drop it."]
thumbs up:
  programs: ["arm reach front chest_high bent"]
  aliases: ["thumbs down", "OK sign", "victory sign", "peace sign"]
  texts: ["Bring one hand up in front of the chest, form a sign with the fingers, and hold it still."]
fist pump:
  programs: ["right_arm move up overhead fast repeated"]
  aliases: ["celebrate"]
  texts: ["Clench one hand, raise it and pull the elbow sharply down."]
cheer:
  programs: ["arms reach overhead straight fast"]
  aliases: ["cheering", "hooray", "victory pose"]
  texts: ["Throw both arms up above the head and shake the fists."]
shrug:
  programs: ["trunk shrug; arms reach side waist_high bent"]
  aliases: ["shrugging"]
  texts: ["Lift both shoulders toward the ears, turn the palms up, and drop them."]
nod yes:
  programs: ["head nod repeated"]
  aliases: ["nodding"]
  texts: ["The chin dips and lifts a few times while the body is still."]
shake the head:
  programs: ["head shake repeated"]
  aliases: ["saying no"]
  texts: ["The face turns left and right several times."]
push gesture:
  programs: ["right_arm move forward chest_high"]
  aliases: ["pushing", "push away"]
  texts: ["Bring the palms to the chest and extend the elbows to drive them straight ahead."]
pull gesture:
  programs: ["right_arm reach front chest_high straight > right_arm move backward chest_high"]
  aliases: ["pulling"]
  texts: ["Reach out, close the hand and bend the elbow to bring it in to the body."]
clockwise air circle:
  programs: ["right_arm circle clockwise frontal front"]
  aliases: ["draw a circle clockwise"]
  texts: ["Hold the hand out in front and move it round one full loop, passing from the top to the right, bottom and left."]
anticlockwise air circle:
  programs: ["right_arm circle anticlockwise frontal front"]
  aliases: ["draw a circle counterclockwise"]
  texts: ["Hold the hand out in front and move it round one full loop, passing from the top to the left, bottom and right."]
trace a square:
  programs: ["arm trace cornered frontal front large"]
  aliases: ["draw a box"]
  texts: ["The hand goes across, down, back across and up in four straight lines before the body."]
trace a triangle:
  programs: ["right_arm trace cornered frontal front"]
  aliases: ["three-sided figure"]
  texts: ["The extended hand makes three straight strokes joined at sharp corners, returning to its start."]
trace a cross:
  programs: ["right_arm trace crossing frontal front"]
  aliases: ["crossing out"]
  texts: ["The hand makes one slanting downward stroke, rises, and makes a second on the opposite slant."]
trace an eight:
  programs: ["right_arm trace figure_eight frontal front"]
  aliases: ["draw an eight"]
  texts: ["The hand weaves two connected loops in the air."]
blow a kiss:
  programs: ["right_arm reach mouth > right_arm swing forward head_high"]
  aliases: ["blowing kisses"]
  texts: ["Touch the fingertips to the lips, then sweep the hand forward and away."]
shush:
  programs: ["arm hold mouth"]
  aliases: ["be quiet gesture"]
  texts: ["Raise one finger to the lips and keep it there."]
drink from a cup:
  programs: ["right_arm reach mouth slow; head tilt up small"]
  aliases: ["drinking", "drink water", "take a sip"]
  texts: ["Grasp a glass, bend the elbow to bring it to the mouth, tip it with the head slightly back, and lower it."]
eat with a spoon:
  programs: ["body sit; right_arm reach front waist_high > right_arm reach mouth repeated"]
  aliases: ["eating", "having a meal"]
  texts: ["One hand scoops near the waist and lifts to the mouth, over and over."]
brush the teeth:
  programs: ["right_arm wave side_to_side mouth small fast repeated"]
  aliases: ["tooth brushing"]
  texts: ["Hold one hand at the mouth with the elbow raised and scrub in short, rapid strokes."]
comb the hair:
  programs: ["right_arm move backward down head_top repeated"]
  aliases: ["brushing hair"]
  texts: ["Lift one hand to the top of the head and draw it back and down several times."]
wash the face:
  programs: ["arms circle face small repeated; trunk lean forward"]
  aliases: ["wiping the face"]
  texts: ["Both palms rub over the cheeks and forehead in small circles."]
wash the hands:
  programs: ["arms wave back_and_forth other_hand waist_high small repeated"]
  aliases: ["rubbing hands"]
  texts: ["The two hands roll and slide over each other in front of the waist."]
apply make-up:
  programs: ["arm tap face small repeated"]
  aliases: ["putting on face cream"]
  texts: ["The fingertips dab and rub small circles on the cheeks."]
apply deodorant:
  programs: ["left_arm hold overhead; right_arm wave up_down other_shoulder small repeated"]
  aliases: ["spray under the arm"]
  texts: ["Lift one arm while the other hand moves at the armpit."]
put on glasses:
  programs: ["arms reach face slow"]
  aliases: ["wearing spectacles"]
  texts: ["Both hands rise from the chest to the eyes and slide back toward the ears."]
take off glasses:
  programs: ["arm reach face > arm move forward down chest_high"]
  aliases: ["removing spectacles"]
  texts: ["A hand goes to the temple, pulls forward away from the face and comes down."]
put on a hat:
  programs: ["right_arm reach head_top"]
  aliases: ["wearing a cap"]
  texts: ["Lift the hands above the head and press down on the crown."]
take off a hat:
  programs: ["right_arm reach head_top > right_arm move down front waist_high"]
  aliases: ["removing a cap"]
  texts: ["Reach to the top of the head, lift, and bring the hand down in front."]
put on headphones:
  programs: ["arms reach ear"]
  aliases: ["wearing a headset"]
  texts: ["Both hands lift over the head and settle on the ears."]
put on a jacket:
  programs: ["right_arm move outward side chest_high > left_arm reach behind low > arms reach chest; trunk shrug"]
  aliases: ["getting dressed"]
  texts: ["Push one arm through a sleeve, reach behind for the other, and pull the front together."]
take off a jacket:
  programs: ["arms reach chest > arms move backward down behind low; trunk shrug"]
  aliases: ["undressing"]
  texts: ["Open the front, roll the shoulders back and pull each arm out behind the body."]
tie shoelaces:
  programs: ["body crouch; arms fiddle foot"]
  aliases: ["putting on shoes"]
  texts: ["Bend down or lift a foot, and work with both hands at the heel and laces."]
shoulder a bag:
  programs: ["right_arm reach low > right_arm reach own_shoulder"]
  aliases: ["putting on a backpack"]
  texts: ["Lift a strap with one hand and slip it over the shoulder."]
check the time:
  programs: ["left_arm hold front chest_high bent; head tilt down"]
  aliases: ["looking at a watch"]
  texts: ["Bend one elbow to bring the wrist before the chest, turn it, and look down."]
reach into a pocket:
  programs: ["right_arm fiddle hip"]
  aliases: ["taking something from a pocket"]
  texts: ["One hand slides down to the hip, dips in, and comes out again."]
cough:
  programs: ["right_arm hold mouth; trunk lean forward small fast repeated"]
  aliases: ["coughing"]
  texts: ["The hand covers the mouth as the head and chest jerk forward a few times."]
blow the nose:
  programs: ["arms hold face joined; head tilt down small"]
  aliases: ["using a tissue"]
  texts: ["Both hands press a tissue to the middle of the face while the head dips."]
yawn:
  programs: ["arm reach mouth slow; head tilt up"]
  aliases: ["yawning"]
  texts: ["The head tips back and one hand rises slowly to cover the open mouth."]
morning stretch:
  programs: ["arms reach overhead straight slow; trunk lean backward"]
  aliases: ["stretching"]
  texts: ["Reach both arms up and out as far as they go, arch the back, and relax."]
scratch the head:
  programs: ["arm wave head_top small fast repeated"]
  aliases: ["thinking"]
  texts: ["One hand goes up to the scalp and the fingers rub in small strokes."]
fan oneself:
  programs: ["arm wave face fast repeated"]
  aliases: ["feeling hot"]
  texts: ["One hand flaps quickly toward the face and neck."]
headache:
  programs: ["arms hold face; head tilt down"]
  aliases: ["holding the head"]
  texts: ["A hand presses the forehead or temple and stays there, head lowered."]
backache:
  programs: ["arm hold lower_back; trunk lean forward"]
  aliases: ["back pain"]
  texts: ["Reach one hand behind to the lower spine and rub it, stooping a little."]
stomach ache:
  programs: ["arms hold belly; trunk bend forward"]
  aliases: ["belly pain"]
  texts: ["Press the hands to the abdomen and curl forward."]
chest pain:
  programs: ["right_arm hold chest; trunk lean forward"]
  aliases: ["clutching the heart"]
  texts: ["One hand grips the breastbone as the shoulders hunch."]
sore neck:
  programs: ["right_arm wave neck small slow repeated; head tilt left"]
  aliases: ["neck pain"]
  texts: ["A hand holds the side or back of the neck while the head tilts."]
retch:
  programs: ["trunk bend forward repeated; arm hold mouth"]
  aliases: ["vomiting", "nausea"]
  texts: ["Lurch forward from the waist with a hand at the mouth and heave."]
make a phone call:
  programs: ["right_arm hold ear"]
  aliases: ["talking on the phone"]
  texts: ["Bend one elbow to hold the hand against the ear and keep it there."]
send a text:
  programs: ["arms fiddle front chest_high joined; head tilt down"]
  aliases: ["using a smartphone"]
  texts: ["Look down at the hands, held together before the chest, while the thumbs tap."]
take a selfie:
  programs: ["right_arm hold front head_high straight; head tilt left small"]
  aliases: ["selfie"]
  texts: ["Extend one arm up and forward and hold it while looking at the hand."]
take a photograph:
  programs: ["arms hold front head_high bent"]
  aliases: ["using a camera"]
  texts: ["Raise both hands to the eyes, hold steady and press with a finger."]
type on a keyboard:
  programs: ["body sit; arms fiddle front waist_high"]
  aliases: ["typing", "computer work"]
  texts: ["The forearms stay level in front while the fingers of both hands tap quickly."]
write by hand:
  programs: ["body sit; right_arm fiddle front waist_high; head tilt down"]
  aliases: ["writing", "drawing on paper"]
  texts: ["The head is bowed and one hand makes small continuous strokes on a surface."]
read a book:
  programs: ["body sit; arms hold front chest_high bent; head tilt down"]
  aliases: ["reading"]
  texts: ["Hold both hands up in front with bent elbows and keep the head tilted down, nearly still."]
cut with scissors:
  programs: ["right_arm fiddle front waist_high; left_arm hold front waist_high"]
  aliases: ["snipping"]
  texts: ["One hand holds a sheet while the fingers of the other open and close along it."]
tear paper:
  programs: ["arms hold front chest_high joined > arms move outward chest_high fast"]
  aliases: ["ripping"]
  texts: ["Pinch with both hands close together and pull them in opposite directions."]
open a jar:
  programs: ["left_arm hold front waist_high; right_arm twist other_hand"]
  aliases: ["unscrewing a bottle"]
  texts: ["One hand grips while the other twists on top of it."]
deal cards:
  programs: ["body sit; right_arm move forward outward waist_high small fast repeated"]
  aliases: ["counting banknotes"]
  texts: ["One hand holds a stack and the other flicks items off it quickly."]
drive a car:
  programs: ["body sit; arms hold front chest_high bent"]
  aliases: ["driving"]
  texts: ["Seated, both hands hold a wheel ahead and turn it slightly left and right."]
knock on a door:
  programs: ["right_arm wave back_and_forth front head_high small fast repeated"]
  aliases: ["knocking"]
  texts: ["Raise one fist in front at about shoulder height and rap it forward several times from the wrist.", "The bent forearm makes short, quick forward taps."]
grab an object:
  programs: ["right_arm reach front waist_high fast > right_arm reach chest"]
  aliases: ["catching", "grasping"]
  texts: ["Shoot one hand out, close the fingers around something and bring it back in."]
pick something up:
  programs: ["trunk bend forward; right_arm reach floor"]
  aliases: ["picking up", "lifting from the floor"]
  texts: ["Bend at the waist and knees, extend an arm to the ground, grasp, and straighten up."]
pick up and throw:
  programs: ["trunk bend forward; right_arm reach floor > right_arm swing forward head_high fast"]
  aliases: ["grab and toss"]
  texts: ["Stoop, take an object from the ground, stand, draw the arm back and hurl it forward."]
put something on a table:
  programs: ["arm move forward down waist_high slow"]
  aliases: ["placing an object", "dropping something"]
  texts: ["Extend one hand forward at waist level, open it and withdraw."]
throw away rubbish:
  programs: ["arm move forward down low small"]
  aliases: ["tossing in a bin"]
  texts: ["A short underhand flick of one hand sends something forward and down."]
bow:
  programs: ["trunk bend forward; arms rest"]
  aliases: ["bowing"]
  texts: ["Tilt the head and trunk forward from the hips, then return upright."]
shake hands:
  programs: ["right_arm reach front waist_high > right_arm wave up_down front waist_high small repeated"]
  aliases: ["handshake"]
  texts: ["Extend the right forearm, grip, and bob it up and down."]
hug:
  programs: ["arms reach side chest_high > arms swing inward front chest_high bent"]
  aliases: ["hugging"]
  texts: ["Open both arms, lean in and close them round someone."]
shove someone:
  programs: ["arms move forward chest_high fast; right_leg step forward"]
  aliases: ["pushing a person"]
  texts: ["Step in and thrust both palms forward at chest height."]
slap:
  programs: ["right_arm swing inward head_high fast"]
  aliases: ["slapping"]
  texts: ["Draw one open hand out to the side and whip it across at head height."]
pat on the back:
  programs: ["right_arm tap front chest_high repeated"]
  aliases: ["patting"]
  texts: ["Reach one hand out at shoulder level and tap lightly a few times."]
stamp a foot:
  programs: ["right_leg tap large fast"]
  aliases: ["stomping"]
  texts: ["Lift one knee and drive the sole hard into the floor."]
throw a ball:
  programs: ["right_arm reach behind head_high bent > right_arm swing forward head_high fast"]
  aliases: ["throwing", "overarm throw"]
  texts: ["Draw one hand back beside the head with the elbow bent, then whip it forward and straighten the arm to let go.", "The arm cocks behind the shoulder and accelerates ahead, following through downward."]
underarm toss:
  programs: ["arm swing forward low straight"]
  aliases: ["underhand throw"]
  texts: ["Let the arm swing back by the thigh and then forward and up, opening the hand."]
toss straight up:
  programs: ["right_arm move up front chest_high fast"]
  aliases: ["flipping a coin"]
  texts: ["Flick one hand upward from the waist and catch in the same place."]
catch with two hands:
  programs: ["arms reach front chest_high fast > arms move backward chest joined"]
  aliases: ["catching a ball"]
  texts: ["Extend both arms forward, bring the hands together on a ball and draw them to the chest."]
swing a bat:
  programs: ["arms hold own_shoulder joined > arms swing left chest_high joined fast; trunk twist left"]
  aliases: ["batting", "hitting a baseball"]
  texts: ["Hold both hands together over one shoulder, then rotate the trunk and sweep them across the front of the body to the other side."]
golf drive:
  programs: ["trunk twist right; arms swing up right joined > trunk twist left; arms swing down left joined fast large"]
  aliases: ["golf swing"]
  texts: ["Lean over, take both arms back and up to one side, then swing them down and through to the other."]
forehand:
  programs: ["right_arm reach behind waist_high > right_arm swing forward inward waist_high fast; trunk twist left"]
  aliases: ["tennis stroke", "racket swing"]
  texts: ["Take the arm back at the side, then swing it forward and up across the body while the torso turns."]
backhand:
  programs: ["right_arm reach across waist_high > right_arm swing forward outward chest_high fast; trunk twist right"]
  aliases: ["backhand stroke"]
  texts: ["Bring the arm across to the opposite hip and sweep it outward and forward."]
serve with a racket:
  programs: ["left_arm reach overhead; right_arm reach behind head_high bent > right_arm swing forward down overhead fast"]
  aliases: ["serving"]
  texts: ["Toss with one hand, lift the other behind the head, reach up and swing it down and across."]
ten-pin bowling:
  programs: ["right_arm swing backward low straight > right_arm swing forward low straight; left_leg lunge forward; trunk lean forward"]
  aliases: ["bowling"]
  texts: ["Step forward and bend low as the straight arm swings back and then forward near the floor."]
shoot a basket:
  programs: ["body bounce; arms reach head_high bent > arms move up forward overhead"]
  aliases: ["free throw", "basketball shot"]
  texts: ["Raise a ball to the forehead with bent elbows, then extend the arm up and forward and snap the wrist."]
dribble a basketball:
  programs: ["right_arm wave up_down waist_high repeated; trunk lean forward"]
  aliases: ["bouncing a ball"]
  texts: ["One forearm pushes down at waist level over and over, knees slightly bent."]
play basketball:
  programs: ["body run; right_arm wave up_down waist_high repeated > body jump up; arms reach overhead"]
  aliases: ["basketball game"]
  texts: ["Run, stop, change direction and jump at irregular moments while the arms dribble, catch and shoot."]
kick a ball:
  programs: ["right_leg kick forward fast"]
  aliases: ["kicking", "soccer kick"]
  texts: ["Shift onto one leg, swing the other back and then quickly forward."]
front kick:
  programs: ["right_leg lift > right_leg kick forward fast large"]
  aliases: ["snap kick"]
  texts: ["Raise the knee, snap the lower leg out ahead, retract it and step down."]
side kick:
  programs: ["right_leg kick outward fast; trunk lean left"]
  aliases: ["kicking sideways"]
  texts: ["Lift one knee and thrust the foot out to the side as the trunk leans the other way."]
straight punch:
  programs: ["right_arm move forward chest_high fast; trunk twist left"]
  aliases: ["punching", "hitting"]
  texts: ["From beside the chin, drive one fist straight out and pull it back."]
shadow boxing:
  programs: ["arms move forward chest_high alternating fast repeated; body bounce repeated"]
  aliases: ["boxing", "sparring"]
  texts: ["Keep both fists up by the face and punch forward with one and then the other."]
front crawl:
  programs: ["body lie prone; arms circle sagittal forward alternating large repeated; legs swing alternating small repeated"]
  aliases: ["swimming"]
  texts: ["The arms wheel forward alternately, each reaching ahead and pulling back to the hip."]
play the drums:
  programs: ["arms swing down front waist_high alternating fast repeated"]
  aliases: ["drumming"]
  texts: ["Both hands beat downward alternately in front of the waist."]
strum a guitar:
  programs: ["left_arm hold side chest_high bent; right_arm wave up_down belly small repeated"]
  aliases: ["air guitar"]
  texts: ["One arm is held out to the side and the other hand strokes up and down at the belly."]
play the piano:
  programs: ["body sit; arms tap front waist_high small alternating repeated"]
  aliases: ["piano playing"]
  texts: ["Both hands hover at waist level, fingers pressing, and drift left and right."]
dance freely:
  programs: ["body bounce repeated; trunk sway side_to_side repeated; arms wave chest_high alternating repeated"]
  aliases: ["dancing"]
  texts: ["The arms, hips and feet all move rhythmically, with bounces, sways and steps."]
flap like a bird:
  programs: ["arms wave up_down side straight large repeated"]
  aliases: ["flying"]
  texts: ["Stretch both arms to the sides and beat them up and down."]
hula hoop:
  programs: ["trunk circle fast repeated; arms hold side chest_high"]
  aliases: ["hula hooping"]
  texts: ["The hips circle steadily while the arms are held clear of the body."]
flex the biceps:
  programs: ["arms hold side head_high bent; legs spread"]
  aliases: ["showing muscles", "strongman pose"]
  texts: ["Raise the upper arms sideways to shoulder level, bend the elbows and clench the fists."]
sweep the floor:
  programs: ["arms swing left low joined repeated; trunk lean forward"]
  aliases: ["sweeping"]
  texts: ["Hold a long handle with both hands and make short low strokes to one side."]
wipe a table:
  programs: ["right_arm circle horizontal front waist_high repeated"]
  aliases: ["cleaning a surface"]
  texts: ["Lean forward and rub one hand in wide arcs at waist height."]
chop vegetables:
  programs: ["right_arm wave up_down front waist_high small fast repeated; left_arm hold front waist_high"]
  aliases: ["cutting food"]
  texts: ["One hand steadies while the other moves up and down rapidly at counter height."]
stir a pot:
  programs: ["right_arm circle horizontal clockwise front waist_high small repeated"]
  aliases: ["stirring", "cooking"]
  texts: ["One hand goes round in small flat circles in front of the waist."]
hammer a nail:
  programs: ["right_arm swing down front waist_high bent fast repeated; left_arm hold front waist_high"]
  aliases: ["hammering"]
  texts: ["Raise the forearm and bring it down sharply, again and again."]
dig:
  programs: ["right_leg press; arms hold front waist_high > trunk bend forward; arms swing up front waist_high joined"]
  aliases: ["digging"]
  texts: ["Push down with both hands, lean, lift and turn to throw."]
carry a box:
  programs: ["body walk forward; arms hold front waist_high bent"]
  aliases: ["carrying"]
  texts: ["Walk with both arms bent around a load held at the belly."]
lift a box:
  programs: ["body squat; arms reach floor > arms move up waist_high slow"]
  aliases: ["lifting something heavy"]
  texts: ["Squat, grip with both hands, and straighten the legs and back."]
climb a ladder:
  programs: ["body stairs up slow; arms reach overhead alternating repeated"]
  aliases: ["climbing"]
  texts: ["Reach up with one hand and lift the opposite knee, then change sides."]
shoulder flexion:
  programs: ["right_arm swing forward up overhead straight slow"]
  aliases: ["forward arm raise"]
  texts: ["Keeping the elbow straight, lift the arm in front of the body until it points up, then lower it."]
shoulder abduction:
  programs: ["right_arm swing outward up side overhead straight slow"]
  aliases: ["arm raise to the side"]
  texts: ["Lift the straight arm out sideways, away from the trunk, up toward the ear, and lower it."]
shoulder external rotation:
  programs: ["right_arm swing outward waist_high bent repeated"]
  aliases: ["outward rotation"]
  texts: ["Keep the elbow bent at a right angle and tucked in, and turn the forearm away from the stomach."]
shoulder internal rotation:
  programs: ["right_arm swing inward belly bent repeated"]
  aliases: ["inward rotation"]
  texts: ["With the elbow fixed at the side and bent, pull the forearm in across the stomach."]
pendulum exercise:
  programs: ["trunk bend forward; right_arm circle horizontal low straight small repeated"]
  aliases: ["codman exercise"]
  texts: ["Bend forward, let one arm dangle, and swing it gently in small circles."]
scapular squeeze:
  programs: ["arms move backward side waist_high bent small repeated"]
  aliases: ["shoulder blade retraction"]
  texts: ["Draw both bent elbows back and pinch the shoulder blades together, then release."]
forward arm circles:
  programs: ["arms circle sagittal forward straight large repeated"]
  aliases: ["arm circles", "arm rotations"]
  texts: ["Swing both straight arms round from the shoulders in wide loops."]
single leg balance:
  programs: ["right_leg lift; arms hold side chest_high"]
  aliases: ["standing on one foot"]
  texts: ["Lift one foot off the floor and stay steady on the other."]
lie on the back:
  programs: ["body lie supine"]
  aliases: ["supine", "lying"]
  texts: ["The trunk and legs are horizontal and motionless, with the chest facing up.", "Rest flat, face to the ceiling, and do not move."]
lie on the right side:
  programs: ["body lie on_right"]
  aliases: ["right lateral"]
  texts: ["The body is horizontal and still, with the right shoulder and hip underneath.", "Rest sideways so that the left arm and leg are on top."]
lie on the front:
  programs: ["body lie prone"]
  aliases: ["prone"]
  texts: ["The body is horizontal with the chest down and the back uppermost."]
curl up on the right:
  programs: ["body lie on_right curled"]
  aliases: ["right fetal position"]
  texts: ["On the right side, round the back, tuck the chin and draw both knees toward the chest."]
sprawl on the back:
  programs: ["body lie supine; arms hold side overhead; legs spread"]
  aliases: ["star position", "spread-eagle"]
  texts: ["Lie face up with the arms and legs spread wide, away from the trunk."]
cloud watching:
  programs: ["body lie supine; arms hold head_top bent"]
  aliases: ["hands under the head"]
  texts: ["Lie on the back with both elbows bent outward and the hands beneath the head."]
half sitting in bed:
  programs: ["body lie supine reclined"]
  aliases: ["inclined bed"]
  texts: ["Lie on the back with the upper half of the bed raised to about 45 degrees."]
