# Everyday gym and calisthenics as atomic motions. Model-labelled.
bodyweight squat:
  programs: ["body squat repeated; arms reach front chest_high straight", "body squat repeated"]
  aliases: ["squats", "air squat", "deep knee bend"]
  texts: ["Bend hips and knees until the thighs are level while both arms extend forward, then rise, repeatedly.", "The pelvis sinks and returns again and again, with straight arms reaching ahead.", "Sit back into an invisible chair with your arms out, and stand; do ten."]
barbell squat:
  programs: ["body squat repeated; arms hold own_shoulder bent"]
  aliases: ["back squat", "weighted squat"]
  texts: ["With both hands fixed by the shoulders, lower the hips deeply and drive up again.", "The knees flex and extend repeatedly while the bent arms stay at the shoulders.", "Bar on your back, down to parallel and up."]
goblet squat:
  programs: ["body squat repeated; arms hold chest joined"]
  aliases: ["kettlebell squat", "front loaded squat"]
  texts: ["Keep both hands together at the chest while squatting and rising.", "Repeated deep knee bends with the hands clasped at the breastbone.", "Cradle the weight and sit between your heels."]
sumo squat:
  programs: ["body squat repeated; legs spread"]
  aliases: ["wide squat", "plie squat"]
  texts: ["With the feet far apart, lower and raise the hips over and over.", "Wide-stance knee bends are repeated.", "Go wide, toes out, and sink like a wrestler."]
jump squat:
  programs: ["body squat > body jump up fast"]
  aliases: ["squat jump", "explosive squat"]
  texts: ["Sink into a squat, then spring off the floor with both feet.", "A deep knee bend turns into a quick vertical leap.", "Get low and explode upward."]
wall sit:
  programs: ["body sit; arms rest"]
  aliases: ["wall squat", "invisible chair"]
  texts: ["Hold the thighs horizontal and the trunk vertical with the arms hanging.", "A seated shape is maintained, hands by the sides.", "Slide your back down the wall and stay there."]
forward lunge:
  programs: ["right_leg lunge forward"]
  aliases: ["lunge", "front lunge"]
  texts: ["Take a long step ahead with the right foot, bend both knees deeply, then push back.", "The right leg strides out and the hips drop between the feet.", "Right foot forward, back knee toward the floor."]
alternating lunges:
  programs: ["legs lunge forward alternating repeated"]
  aliases: ["lunges", "walking lunges"]
  texts: ["Each leg in turn steps far ahead and bends deeply.", "Deep forward strides alternate between left and right.", "Lunge, switch legs, and keep going."]
reverse lunge:
  programs: ["leg lunge backward"]
  aliases: ["backward lunge", "step-back lunge"]
  texts: ["One foot reaches far behind and its knee lowers toward the floor.", "The hips sink as a leg strides rearward.", "Step back and drop your knee."]
side lunge:
  programs: ["right_leg lunge outward"]
  aliases: ["lateral lunge", "cossack squat"]
  texts: ["Step wide with the right foot and bend that knee while the other leg stays long.", "The weight sinks sideways over the right leg.", "Sit into your right hip, out to the side."]
jumping jacks:
  programs: ["body jump repeated; legs spread; arms swing outward up overhead straight repeated"]
  aliases: ["star jumps", "side straddle hop"]
  texts: ["Jump the feet apart while both arms sweep sideways overhead, then jump them shut, repeatedly.", "With every bounce the legs open or close and the straight arms flap up over the head.", "Warm up by jumping out into a star and back in."]
push-up:
  programs: ["body plank repeated"]
  aliases: ["press-up", "pushups"]
  texts: ["Face down on hands and toes, bend the elbows to lower the rigid body, then press up again.", "The straight horizontal body sinks and rises on the arms repeatedly.", "Drop and give me twenty."]
hold a plank:
  programs: ["body plank"]
  aliases: ["plank", "front support"]
  texts: ["The body is kept straight and still, face down, supported on the arms and toes.", "A rigid horizontal line from head to heels is propped off the floor.", "Brace your core and do not let the hips sag."]
side plank:
  programs: ["body lie on_right reclined; left_arm hold hip"]
  aliases: ["side bridge", "lateral plank"]
  texts: ["On the right side, prop the upper body up at a slope with the left hand on the hip.", "The person stays inclined on the right elbow, left palm on the pelvis.", "Up on your right forearm, top hand on your waist, and hold."]
mountain climbers:
  programs: ["body plank; legs lift alternating fast repeated"]
  aliases: ["plank knee drives", "running plank"]
  texts: ["Propped on hands and toes, drive the knees toward the chest in rapid alternation.", "The legs run beneath a horizontal trunk supported by the arms.", "From a push-up position, sprint your knees in."]
burpee:
  programs: ["body crouch > body plank > body jump up; arms reach overhead"]
  aliases: ["squat thrust", "burpees"]
  texts: ["Drop to a crouch, shoot the legs back to a plank, then leap up with the arms overhead.", "The body folds down, stretches out on the hands, and finishes with a reaching jump.", "Hit the floor, kick out, and jump for the ceiling."]
sit-up:
  programs: ["body lie supine; legs bend; trunk bend forward repeated"]
  aliases: ["situps", "curl-up"]
  texts: ["Lying on the back with knees up, raise the whole trunk toward the thighs and lower it, repeatedly.", "The torso folds up from the floor and unrolls again, legs bent.", "Feet flat on the mat, come all the way up to your knees."]
crunch:
  programs: ["body lie supine; legs bend; arms hold head_top; trunk lean forward small repeated"]
  aliases: ["abdominal crunches", "ab curls"]
  texts: ["On the back with knees bent and hands behind the head, lift the shoulders slightly, again and again.", "Small repeated curls of the upper trunk in a face-up position, hands at the skull.", "Squeeze your abs to peel your shoulder blades off the mat."]
bicycle crunch:
  programs: ["body lie supine; legs press alternating repeated; trunk twist repeated; arms hold head_top"]
  aliases: ["air bike", "elbow to knee crunch"]
  texts: ["Face up with hands at the head, draw in alternate knees while the torso twists each way.", "The legs pump in turn and the shoulders rotate, lying on the back.", "Pedal in the air and take elbow to opposite knee."]
lying leg raises:
  programs: ["body lie supine; legs raise forward straight repeated"]
  aliases: ["double leg lift", "leg lowers"]
  texts: ["Flat on the back, lift both straight legs to vertical and lower them repeatedly.", "The extended legs go up and down together while the trunk stays supine.", "Work your lower abs by pointing your feet at the ceiling."]
flutter kicks:
  programs: ["body lie supine; legs swing alternating small fast repeated"]
  aliases: ["scissor kicks", "leg flutters"]
  texts: ["Lying face up, beat the legs in small, quick, alternating strokes.", "The feet rapidly pass each other just above the floor, back down.", "On your back, kick like a swimmer."]
russian twist:
  programs: ["body sit on_floor reclined; trunk twist repeated; arms hold front chest_high joined"]
  aliases: ["seated twists", "oblique twists"]
  texts: ["Sitting on the floor and leaning back, rotate the torso left and right with hands clasped.", "The joined hands follow the shoulders from side to side in a tilted floor seat.", "Lean back and take the medicine ball from hip to hip."]
superman hold:
  programs: ["body lie prone; arms hold overhead straight; legs raise backward straight"]
  aliases: ["prone back extension", "superman"]
  texts: ["Face down, lift both straight legs and keep the arms stretched past the head.", "All four limbs hover, extended, while the belly stays on the floor.", "Lie on your tummy and pretend to fly."]
biceps curl:
  programs: ["arms curl repeated"]
  aliases: ["dumbbell curls", "arm curls"]
  texts: ["With the upper arms by the ribs, bend both elbows to bring the hands to the shoulders, then lower.", "The two forearms rise and fall repeatedly about fixed elbows.", "Curl the weights up and let them down."]
single arm curl:
  programs: ["right_arm curl repeated"]
  aliases: ["one arm dumbbell curl", "hammer curl"]
  texts: ["The right forearm folds up to the shoulder and unfolds, several times.", "Repeated flexion and extension of the right elbow.", "Pump the dumbbell in your right hand."]
alternating curls:
  programs: ["arms curl alternating repeated"]
  aliases: ["alternate biceps curls", "seesaw curls"]
  texts: ["One elbow bends as the other straightens, over and over.", "The forearms take turns rising to the shoulders.", "Curl one dumbbell, then the other."]
overhead triceps extension:
  programs: ["arms curl overhead joined repeated"]
  aliases: ["french press", "triceps extension"]
  texts: ["With the upper arms vertical, lower the joined hands behind the head and straighten again.", "Both elbows bend and extend above the head repeatedly.", "Hold one dumbbell in both hands and dip it behind your neck."]
triceps kickback:
  programs: ["trunk bend forward; right_arm curl behind repeated"]
  aliases: ["dumbbell kickback", "rear arm extension"]
  texts: ["Bent over, straighten the right elbow behind the body and fold it again, repeatedly.", "The right forearm swings rearward from a raised upper arm, torso near level.", "Hinge over and kick the weight back with your right arm."]
cable pushdown:
  programs: ["arms move down front low repeated"]
  aliases: ["triceps pushdown", "rope pressdown"]
  texts: ["Both hands press from the chest down to the thighs in front, again and again.", "Repeated downward strokes of the two forearms end below the waist.", "Pin your elbows and push the bar down."]
shoulder press:
  programs: ["arms reach own_shoulder bent > arms move up overhead repeated"]
  aliases: ["overhead press", "military press"]
  texts: ["Start with both hands at the shoulders and push them vertically until the elbows lock, repeatedly.", "From shoulder level the two arms extend above the head and return.", "Press the dumbbells to the ceiling."]
lateral raise:
  programs: ["arms swing outward up side chest_high straight repeated"]
  aliases: ["side raises", "dumbbell side lift"]
  texts: ["Lift both straight arms sideways to shoulder level and lower them, over and over.", "The extended arms rise out from the thighs to horizontal repeatedly.", "Raise the weights out like wings."]
front raise:
  programs: ["arms swing forward up front chest_high straight repeated"]
  aliases: ["front dumbbell raise", "forward arm lifts"]
  texts: ["Both straight arms rise ahead to shoulder level and drop back, repeatedly.", "The hands arc from the thighs to horizontal in front on locked elbows.", "Lift the plate out before you to chest height."]
upright row:
  programs: ["arms move up chest bent repeated"]
  aliases: ["high pull", "barbell upright row"]
  texts: ["Draw both hands up along the body to the chest with the elbows flaring, then lower.", "Repeated vertical pulls of bent arms end at the breastbone.", "Zip the bar up to your collarbones."]
bent-over row:
  programs: ["trunk bend forward; arms move backward belly bent repeated"]
  aliases: ["barbell row", "dumbbell rows"]
  texts: ["With the trunk hinged forward, pull both hands to the belly and let them down again.", "The elbows drive back repeatedly beside a near-horizontal torso.", "Flat back, row the bar to your navel."]
seated cable row:
  programs: ["body sit; arms move backward waist_high repeated"]
  aliases: ["low row", "band row"]
  texts: ["Seated, draw both hands from far ahead back to the waist, repeatedly.", "The arms retract to the ribs again and again while sitting.", "Sit tall and pull the handle to your stomach."]
lat pulldown:
  programs: ["body sit; arms reach overhead > arms move down chest_high repeated"]
  aliases: ["pulldown machine", "wide grip pulldown"]
  texts: ["Sitting, reach both arms overhead and pull the hands down to the shoulders, several times.", "From full height the elbows are drawn toward the ribs in a seated posture.", "Bring the bar down to your chest."]
pull-up:
  programs: ["arms hold overhead > arms move down own_shoulder bent slow repeated"]
  aliases: ["chin-up", "pullups"]
  texts: ["Begin with both arms overhead, then bend the elbows until the hands are by the shoulders, repeatedly.", "From a hang, the arms fold slowly and lengthen again.", "Get your chin over the bar."]
bench press:
  programs: ["body lie supine; arms move forward chest_high repeated"]
  aliases: ["chest press", "floor press"]
  texts: ["Lying on the back, push both hands away from the chest until the arms are straight, then lower.", "Face up, the elbows repeatedly extend to drive the hands toward the ceiling.", "Lie on the bench and press the bar."]
chest fly:
  programs: ["arms swing inward front chest_high straight repeated"]
  aliases: ["pec deck", "cable fly"]
  texts: ["From wide apart, sweep both long arms together in front of the chest and reopen.", "The extended arms close horizontally, again and again.", "Hug a big tree with the cables."]
reverse fly:
  programs: ["trunk bend forward; arms swing outward side chest_high repeated"]
  aliases: ["rear delt fly", "bent-over lateral raise"]
  texts: ["Hinged forward, open both arms out to shoulder level and lower them repeatedly.", "The hanging arms spread sideways under a horizontal trunk.", "Bend over and squeeze your shoulder blades, flapping the weights."]
band pull-apart:
  programs: ["arms move outward chest_high straight repeated"]
  aliases: ["chest expander", "band stretch"]
  texts: ["Both straight arms separate from the front to the sides at shoulder level, repeatedly.", "The hands travel apart horizontally on locked elbows and return.", "Stretch the elastic across your chest."]
deadlift:
  programs: ["trunk bend forward repeated; arms hold low straight; body squat small repeated"]
  aliases: ["barbell lift", "romanian deadlift"]
  texts: ["Hinge at the hips with slightly bending knees and straight hanging arms, then stand tall, repeatedly.", "The torso folds and rises while the long arms stay low.", "Flat back, lift the bar from the floor to your hips."]
good morning:
  programs: ["trunk bend forward repeated; arms hold head_top"]
  aliases: ["hip hinge", "waiter's bow"]
  texts: ["With hands behind the head, fold the trunk to horizontal and return, several times.", "Repeated deep bows from the hips, hands staying on the skull.", "Fingers laced behind your head, push your hips back."]
kettlebell swing:
  programs: ["arms swing forward up chest_high joined straight repeated; trunk bend forward repeated"]
  aliases: ["russian swing", "hip swings with a weight"]
  texts: ["The hips hinge and snap while the joined straight arms swing from between the legs to chest level.", "Repeated trunk folds send both hands arcing up in front.", "Hike the bell back and pop it up."]
clean and jerk:
  programs: ["body squat; arms reach floor > arms move up own_shoulder fast > arms move up overhead fast"]
  aliases: ["olympic lift", "clean and press"]
  texts: ["Squat to reach the floor, pull both hands quickly to the shoulders, then drive them overhead.", "The hands go from ground to shoulders to full height in two bursts.", "Rip the bar up, rack it, and punch it over your head."]
thruster:
  programs: ["body squat; arms hold own_shoulder > arms move up overhead fast"]
  aliases: ["squat to press", "wall ball"]
  texts: ["Squat with hands at the shoulders, then rise and thrust both arms overhead.", "A deep knee bend flows into a fast upward push of the hands.", "Use your legs to launch the dumbbells up."]
medicine ball slam:
  programs: ["arms reach overhead joined > arms swing down low joined fast; trunk bend forward"]
  aliases: ["ball slams", "overhead slam"]
  texts: ["Raise both hands together overhead, then hurl them down as the trunk folds.", "From full stretch the joined arms and torso whip toward the floor.", "Smash the ball into the ground."]
battle ropes:
  programs: ["arms wave up_down front waist_high alternating fast repeated; body crouch"]
  aliases: ["rope waves", "alternating waves"]
  texts: ["In a half squat, pump the hands up and down in quick alternation.", "The forearms drum rapidly ahead of a crouched body.", "Stay low and send waves down the ropes."]
jump rope:
  programs: ["body jump small fast repeated; arms circle side waist_high small repeated"]
  aliases: ["skipping rope", "rope jumping"]
  texts: ["Make quick low jumps while both hands turn small circles beside the hips.", "The wrists revolve at the waist as the feet rebound together.", "Skip like a boxer."]
high knees:
  programs: ["body run in_place; legs lift alternating large fast repeated"]
  aliases: ["knee-up run", "running high knees"]
  texts: ["Run on the spot, driving each knee rapidly up to the waist.", "The thighs pump high in turn with no travel.", "Knees up, fast feet!"]
butt kicks:
  programs: ["body run in_place; legs curl alternating repeated"]
  aliases: ["heel flicks", "bum kicks"]
  texts: ["Jog in place while the heels fold up to the buttocks in turn.", "Alternate knees flex fully behind during a stationary run.", "Kick your own backside as you jog."]
calf raises:
  programs: ["body tiptoe repeated"]
  aliases: ["heel raises", "rise on toes"]
  texts: ["Lift both heels as high as possible and lower them, again and again.", "The body bobs up onto the balls of the feet with straight knees.", "Up on your toes, and down."]
box jump:
  programs: ["body jump up forward large; arms swing up"]
  aliases: ["plyo jump", "jump onto a platform"]
  texts: ["Swing the arms up and leap high and ahead off both feet.", "A big two-footed spring upward and forward with an arm drive.", "Land softly on top of the box."]
tuck jump:
  programs: ["body jump up; legs lift"]
  aliases: ["knee tuck jump", "knees to chest jump"]
  texts: ["Spring up and pull both knees toward the chest in the air.", "Both thighs rise during a vertical leap.", "Make a cannonball in mid-air."]
side-to-side jumps:
  programs: ["body jump left > body jump right"]
  aliases: ["lateral jumps", "ski hops"]
  texts: ["Spring off both feet to the left, then back to the right.", "Two-footed bounds go leftward and rightward.", "Jump over the line and back."]
step-ups:
  programs: ["right_leg lift > body stairs up in_place"]
  aliases: ["box step-up", "step aerobics"]
  texts: ["Raise the right knee, then step up and down on the spot.", "Led by the right leg, the body repeatedly climbs one level.", "Right foot on the bench, and up you go."]
leg press:
  programs: ["body sit reclined; legs press repeated"]
  aliases: ["leg press machine", "sled press"]
  texts: ["Reclining, draw both knees to the chest and push the feet away, repeatedly.", "The legs fold and extend together from a tilted seat.", "Push the platform away with your feet."]
hamstring curl machine:
  programs: ["body lie prone; legs curl repeated"]
  aliases: ["lying leg curl", "prone knee bends"]
  texts: ["Face down, fold both heels to the buttocks and lower them, over and over.", "Both knees flex repeatedly in a prone position.", "On your stomach, pull the pad up with your heels."]
donkey kick:
  programs: ["body kneel; trunk bend forward; right_leg kick backward repeated"]
  aliases: ["glute kickback", "quadruped hip extension"]
  texts: ["On the knees with the trunk level, drive the right foot back and up repeatedly.", "The right leg thrusts rearward again and again from all fours.", "From hands and knees, stamp your right sole on the ceiling."]
triceps dips:
  programs: ["body sit; arms curl behind low repeated"]
  aliases: ["bench dips", "chair dips"]
  texts: ["In a seated shape with hands behind the hips, bend and straighten both elbows.", "The arms flex and extend repeatedly, low behind a sitting body.", "Grip the edge of the bench and dip."]
cable woodchop:
  programs: ["arms swing down left joined large; trunk twist left"]
  aliases: ["diagonal chop", "wood chopper"]
  texts: ["The joined hands sweep from above the right shoulder to the left knee as the torso turns.", "A long two-handed diagonal, down and leftward, with trunk rotation.", "Pull the cable from high right to low left."]
farmer's carry:
  programs: ["body walk forward; arms hold side low straight"]
  aliases: ["loaded carry", "carry two suitcases"]
  texts: ["Walk ahead while both arms hang straight and still at the sides.", "A forward gait with no arm swing, hands low.", "Take a heavy weight in each hand for a walk."]
cross toe touches:
  programs: ["trunk bend forward; trunk twist repeated; arms reach foot alternating repeated; legs spread"]
  aliases: ["windmill exercise", "alternate toe touch"]
  texts: ["With feet wide and trunk folded, twist to bring each hand in turn to a foot.", "The bent-over torso rotates as alternate hands go down to the toes.", "Touch opposite toes like a windmill."]
