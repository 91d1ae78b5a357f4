# Everyday locomotion and posture changes as atomic motions. Model-labelled.
walk:
  programs: ["body walk forward"]
  aliases: ["walking", "go on foot", "level walking"]
  texts: ["The legs step forward in turn at a steady pace while the arms swing gently in opposition.", "Upright, the person advances by placing one foot ahead of the other on flat ground.", "Go down the corridor at your normal pace."]
stroll:
  programs: ["body walk forward slow"]
  aliases: ["slow walk", "amble", "wander"]
  texts: ["Take unhurried alternate steps ahead with the trunk upright and little arm swing.", "The body drifts forward at a low cadence, one foot always on the ground.", "Saunter through the park with time to spare."]
brisk walk:
  programs: ["body walk forward fast"]
  aliases: ["power walking", "fast walk", "hurrying"]
  texts: ["The legs stride ahead rapidly, one foot always in contact, while the arms pump.", "Quick forward steps without any flight phase.", "Walk as if late for the bus."]
walk backward:
  programs: ["body walk backward"]
  aliases: ["reverse walking", "backing up"]
  texts: ["Each foot in turn reaches behind the body, toe first, carrying the person rearward.", "Facing ahead, the person retreats step by step.", "Back away without turning round."]
sidestep to the left:
  programs: ["body walk left"]
  aliases: ["walk left", "lateral walk left"]
  texts: ["The left foot steps out sideways and the right closes to it, moving the body leftward.", "Travelling toward the left by successive steps.", "Edge to your left along a row of seats."]
walk in a circle to the right:
  programs: ["body walk forward; body turn right"]
  aliases: ["clockwise walk", "veer right"]
  texts: ["Step forward continuously while the whole body keeps rotating toward the right.", "The walking path curves steadily rightward.", "Go round the table, always bearing right."]
walk uphill:
  programs: ["body walk up"]
  aliases: ["incline walking", "ascend a ramp", "hike up a slope"]
  texts: ["The legs push up a gradient in alternate steps, each foot landing higher than the last.", "Steadily gaining height on a smooth incline at walking pace.", "Trudge up a steep street."]
walk downhill:
  programs: ["body walk down"]
  aliases: ["decline walking", "descend a ramp"]
  texts: ["Alternate steps land progressively lower on a slope, the knees braking the body.", "The person loses height gradually along a smooth gradient.", "Come down the hill on foot."]
treadmill walk:
  programs: ["body walk in_place"]
  aliases: ["walking on the spot", "walking pad"]
  texts: ["The legs cycle in a regular walking rhythm while the body stays in the same place.", "Even strides with no forward progress.", "Get your steps in on a moving belt."]
inclined treadmill walk:
  programs: ["body walk up in_place"]
  aliases: ["uphill treadmill", "incline trainer"]
  texts: ["The legs take steady climbing steps on a slope while the body goes nowhere.", "Stationary walking against a gradient.", "Tilt the belt up and keep walking."]
march on the spot:
  programs: ["body walk in_place; legs lift alternating repeated"]
  aliases: ["marching", "mark time"]
  texts: ["Lift each knee in turn to hip level and set the foot back in the same place.", "The thighs rise alternately in a stationary walk.", "March like a soldier without going anywhere."]
jog:
  programs: ["body run forward slow"]
  aliases: ["jogging", "easy run", "trot"]
  texts: ["The legs bound ahead in short relaxed strides with a brief flight, elbows bent and swinging.", "A gentle bouncing run carries the person forward.", "Go for an easy lap at talking pace."]
run:
  programs: ["body run forward"]
  aliases: ["running", "go for a run"]
  texts: ["Push off each leg in turn so that both feet leave the ground, while the bent arms pump.", "The body travels ahead in springing strides with an airborne phase.", "Run down the road."]
sprint:
  programs: ["body run forward fast large"]
  aliases: ["dash", "run flat out"]
  texts: ["Long, very rapid strides drive the body ahead with high knees and forceful arm action.", "At top speed the legs reach far forward and barely touch the ground.", "Race a hundred metres."]
treadmill run:
  programs: ["body run in_place"]
  aliases: ["jog in place", "running on the spot"]
  texts: ["The feet spring off the ground alternately with bent arms pumping, but the body stays put.", "A running rhythm without any travel.", "Keep jogging while you wait at the lights."]
backpedal:
  programs: ["body run backward"]
  aliases: ["run backwards", "reverse jog"]
  texts: ["Quick springy steps on the toes carry the body rearward.", "The person runs in the direction that the back is facing.", "Drop back in defence with your eyes on the ball."]
climb stairs:
  programs: ["body stairs up"]
  aliases: ["going upstairs", "ascending stairs", "walk up steps"]
  texts: ["Each knee lifts in turn, the foot lands on a higher step, and the leg straightens to raise the body.", "The person gains height tread by tread with alternating legs.", "Take the staircase to the floor above."]
descend stairs:
  programs: ["body stairs down"]
  aliases: ["going downstairs", "walk down steps"]
  texts: ["One foot after the other reaches to a lower step while the supporting knee bends to lower the body.", "The body drops tread by tread with a small impact each time.", "Take the staircase to the cellar."]
run up stairs:
  programs: ["body stairs up fast"]
  aliases: ["stair sprint", "dash upstairs"]
  texts: ["The knees drive up rapidly in turn, bounding from one step to the next higher one.", "A very quick ascent of a flight of steps.", "Race upstairs to answer the phone."]
hurry down stairs:
  programs: ["body stairs down fast"]
  aliases: ["run downstairs", "trot down steps"]
  texts: ["The feet patter quickly onto successively lower steps.", "A rapid descent of a flight, legs alternating.", "Rush down to the platform for your train."]
stair machine:
  programs: ["body stairs up in_place"]
  aliases: ["stepper", "stair climber", "step mill"]
  texts: ["The legs press down and lift alternately as in climbing, while the body remains at one height.", "Endless stair-climbing strides on the spot.", "Work out on the revolving staircase at the gym."]
elliptical trainer:
  programs: ["body walk in_place; arms wave back_and_forth chest_high alternating repeated"]
  aliases: ["cross trainer", "elliptical machine"]
  texts: ["The feet glide in stationary strides while the hands push and pull alternately at chest level.", "Arms go to and fro in opposition as the legs stride smoothly without travel.", "Stand on the gliding pedals and work the two long handles."]
ride a bicycle:
  programs: ["body pedal; arms hold front waist_high; trunk lean forward"]
  aliases: ["cycling", "biking", "exercise bike"]
  texts: ["Seated and leaning forward with hands fixed ahead, the legs turn in alternating circles.", "The knees rise and fall in a rotary rhythm while the inclined trunk and arms stay steady.", "Hold the handlebars and pedal along."]
recumbent bike:
  programs: ["body pedal reclined"]
  aliases: ["reclined cycling", "pedal boat"]
  texts: ["Sitting with the trunk tilted back, the legs circle alternately out in front.", "The feet revolve ahead of the hips while the back rests on a slope.", "Lean into the backrest and pedal."]
spin sprint:
  programs: ["body pedal fast; trunk bend forward"]
  aliases: ["racing bike", "fast cycling"]
  texts: ["The legs whirl rapidly while the seated trunk is folded low.", "High-cadence pedalling with the chest near horizontal.", "Get down on the drops and spin hard."]
rowing machine:
  programs: ["body sit on_floor; legs press repeated; arms move backward chest_high repeated"]
  aliases: ["rowing", "ergometer", "rower"]
  texts: ["Seated low, extend both legs while pulling the hands to the ribs, then slide in again and repeat.", "The knees fold and straighten rhythmically as both arms draw back to the chest, close to the floor.", "Drive with the legs and pull the handle, stroke after stroke."]
stand still:
  programs: ["body stand; arms rest"]
  aliases: ["standing", "idle", "stand upright"]
  texts: ["The body stays upright on both feet with the arms hanging and no limb moving.", "An erect, motionless posture with hands by the sides.", "Just wait where you are, on your feet."]
ride a lift:
  programs: ["body stand"]
  aliases: ["standing in an elevator", "on an escalator"]
  texts: ["Remain upright with the feet planted, taking no steps.", "The person is carried along while standing quietly.", "Wait in the elevator for your floor."]
fidget while standing:
  programs: ["body stand unsteady"]
  aliases: ["shifting weight", "standing on a bus", "restless waiting"]
  texts: ["Upright, the weight drifts irregularly from foot to foot with small corrections.", "The standing body wobbles and shuffles a little.", "Keep your balance on a moving train."]
sit still:
  programs: ["body sit"]
  aliases: ["sitting", "seated", "sit on a chair"]
  texts: ["Hips and knees are bent at right angles with the trunk upright, and nothing moves.", "The person rests on a seat, feet on the floor.", "Stay in your chair quietly."]
slouch in an armchair:
  programs: ["body sit reclined"]
  aliases: ["lounging", "lean back in a chair", "watching television"]
  texts: ["Seated, the trunk rests tilted backward and stays relaxed.", "A motionless sitting posture with the back sloping away.", "Sink into the sofa for a film."]
sit cross-legged:
  programs: ["body sit on_floor; legs cross"]
  aliases: ["tailor sitting", "sit on the ground"]
  texts: ["The buttocks are on the floor, with the shins crossed in front and the trunk erect.", "Seated at ground level with folded, overlapping legs.", "Sit on the carpet like a child at story time."]
take a seat:
  programs: ["body sit_down"]
  aliases: ["sit down", "stand to sit", "sitting down"]
  texts: ["From upright, bend the hips and knees and lower the pelvis backward onto a seat.", "The body descends from standing until the thighs are level and supported.", "Settle into the chair behind you."]
rise from a chair:
  programs: ["body stand_up"]
  aliases: ["stand up", "sit to stand", "get out of a seat"]
  texts: ["From sitting, tip the trunk forward, then extend the knees and hips until upright.", "The pelvis lifts off the seat and the body straightens to full height.", "Get up out of your chair."]
sit down on the ground:
  programs: ["body sit_down on_floor"]
  aliases: ["lower to the floor", "sit on the grass"]
  texts: ["Fold the legs deeply from standing until the buttocks reach the floor.", "The person sinks all the way to a ground-level seat.", "Join the picnic on the blanket."]
stand up from the ground:
  programs: ["body stand_up on_floor"]
  aliases: ["rise from the floor", "get off the mat"]
  texts: ["From sitting on the floor, tuck the feet under and push up to standing.", "The body rises from a ground-level seat to fully erect.", "Get on your feet after sitting on the rug."]
lie down:
  programs: ["body lie_down"]
  aliases: ["go to bed", "stand to lie", "lying down onto a bed"]
  texts: ["Lower the body in a controlled way from upright until trunk and legs are horizontal.", "The person goes from vertical to stretched out flat.", "Get into bed."]
sit to lie:
  programs: ["body sit > body lie_down supine"]
  aliases: ["recline from sitting", "lie back"]
  texts: ["Starting seated, lower the trunk backward and lift the legs until flat on the back.", "A sitting posture changes to a face-up horizontal one.", "From the edge of the couch, lie back for the doctor."]
get out of bed:
  programs: ["body get_up"]
  aliases: ["rise from lying", "lie to stand", "getting up"]
  texts: ["From horizontal, raise the trunk, bring the feet under the body and stand.", "The person goes from lying to upright.", "The alarm has rung, so up you get."]
lie to sit:
  programs: ["body lie supine > body sit"]
  aliases: ["sit up in bed", "rise to sitting"]
  texts: ["Begin flat on the back, then bring the trunk up to vertical and stay seated.", "A face-up lying posture turns into sitting.", "Sit up for breakfast in bed."]
trip and fall:
  programs: ["body walk forward > body fall forward fast"]
  aliases: ["fall forward", "tripping over"]
  texts: ["While stepping ahead, the body suddenly pitches forward and lands face down.", "A walk ends in an abrupt forward drop to the ground.", "Catch your toe on the kerb and go sprawling."]
slip and fall:
  programs: ["body fall backward fast"]
  aliases: ["fall backward", "slip on ice"]
  texts: ["The feet shoot ahead and the body drops rapidly onto its back.", "A sudden rearward topple from standing to the floor.", "Skid on a banana skin."]
fall sideways:
  programs: ["body fall right"]
  aliases: ["lateral fall", "topple to the right"]
  texts: ["The upright body tips to the right and lands on the hip and shoulder.", "Balance is lost rightward, ending on the ground.", "Keel over onto your right side."]
faint:
  programs: ["body stand unsteady > body fall down"]
  aliases: ["collapse", "pass out"]
  texts: ["The body sways on the spot, then the knees give way and it crumples to the floor.", "After some wobbling, the person drops straight down.", "Get dizzy and black out."]
fall off a chair:
  programs: ["body sit > body fall"]
  aliases: ["slide off a seat", "fall from sitting"]
  texts: ["From a seated posture the body tips over and drops to the ground.", "The person is sitting, then ends up abruptly on the floor.", "Doze off and tumble from your stool."]
stagger:
  programs: ["body walk unsteady"]
  aliases: ["drunken walk", "stumbling", "lurching"]
  texts: ["Take irregular steps of uneven length while the body veers and sways.", "An off-balance gait that wanders from its line.", "Weave home after too many drinks."]
limp:
  programs: ["body walk forward unsteady slow"]
  aliases: ["hobble", "walk with a sore leg"]
  texts: ["Slow uneven steps go ahead, with less time spent on one leg.", "A halting, lopsided forward gait.", "Get along on a sprained ankle."]
shuffle:
  programs: ["body walk forward small slow"]
  aliases: ["shuffling gait", "tiny steps"]
  texts: ["The feet slide ahead slowly in very short steps, hardly leaving the floor.", "Forward progress is made a few centimetres at a time.", "Inch along in a queue in your slippers."]
walk on tiptoe:
  programs: ["body walk forward slow; body tiptoe"]
  aliases: ["sneak", "toe walking"]
  texts: ["With heels lifted, take slow steps ahead on the balls of the feet.", "The person creeps forward raised up on the toes.", "Get past a sleeping baby."]
walk with a frame:
  programs: ["body walk forward slow; arms hold front waist_high; trunk lean forward"]
  aliases: ["using a walker", "rollator"]
  texts: ["Step ahead slowly with the trunk inclined while both hands stay fixed in front at waist level.", "A stooped slow gait with the arms braced ahead.", "Lean on your walking frame and go carefully."]
walk with poles:
  programs: ["body walk forward; arms swing backward waist_high alternating repeated"]
  aliases: ["nordic walking", "trekking"]
  texts: ["While striding ahead, each arm in turn presses back past the waist.", "Alternating rearward arm drives accompany a forward walk.", "Plant your hiking sticks and push off them."]
turn around:
  programs: ["body turn"]
  aliases: ["about face", "pivot", "u-turn"]
  texts: ["The feet step round on the spot until the whole body faces the other way.", "A rotation of the entire person about the vertical axis.", "Face the wall behind you."]
turn to the left:
  programs: ["body turn left small"]
  aliases: ["left turn", "quarter turn left"]
  texts: ["Rotate feet, hips and shoulders together a quarter of the way toward the left.", "The whole body swivels a little leftward.", "Left face!"]
jump up:
  programs: ["body jump up"]
  aliases: ["vertical jump", "jumping", "leap"]
  texts: ["Dip at the knees, then extend explosively so that both feet leave the floor and land in place.", "The body springs straight upward off two legs.", "See how high you can get off the ground."]
bounce on two feet:
  programs: ["body jump up small repeated"]
  aliases: ["pogo jumps", "jumping in place"]
  texts: ["Both feet leave the ground together in low, continuous rebounds.", "Little two-footed springs follow one another on the spot.", "Bob like a pogo stick."]
leap ahead:
  programs: ["body jump forward large; arms swing forward"]
  aliases: ["broad jump", "standing long jump"]
  texts: ["Swing both arms ahead while pushing off both feet to land far in front.", "A long two-legged forward bound, helped by an arm throw.", "Clear a wide puddle from a standstill."]
jump off a ledge:
  programs: ["body jump down"]
  aliases: ["drop jump", "jump down"]
  texts: ["Both feet leave a raised surface and land lower, the knees absorbing the impact.", "The body springs downward to a lower level.", "Hop off the wall onto both feet."]
hop on one leg:
  programs: ["body hop repeated"]
  aliases: ["hopping", "single leg hops"]
  texts: ["With one foot held off the floor, spring repeatedly on the other.", "Take-offs and landings are all on the same leg.", "Bounce along with one shoe off."]
skip along:
  programs: ["body hop forward repeated; legs lift alternating repeated"]
  aliases: ["skipping gait", "gallop"]
  texts: ["Step and hop forward on each foot in turn as the opposite knee rises.", "Alternate knees lift during a bouncing one-footed advance.", "Skip to school like a happy child."]
crawl:
  programs: ["body crawl"]
  aliases: ["on all fours", "creeping"]
  texts: ["On hands and knees, advance opposite arm and leg in turn with the trunk level.", "The person travels low on four limbs.", "Move across the carpet like a baby."]
kneel:
  programs: ["body kneel"]
  aliases: ["kneeling", "on the knees"]
  texts: ["Both knees rest on the floor with the trunk upright above them.", "The weight stays on the shins, torso vertical.", "Get on your knees and stay there."]
crouch:
  programs: ["body crouch"]
  aliases: ["hunker down", "stay squatting"]
  texts: ["Knees and hips are fully bent, holding the pelvis near the heels.", "The body is kept low and folded over the feet.", "Hide behind a low wall."]
step over an obstacle:
  programs: ["right_leg lift large > right_leg step forward"]
  aliases: ["high step", "clear a hurdle"]
  texts: ["Raise the right knee high, then put that foot down ahead.", "The right thigh comes well up before the leg reaches forward.", "Get over the baby gate, right leg first."]
climb a ladder:
  programs: ["body stairs up slow; arms reach overhead alternating repeated"]
  aliases: ["ladder climbing", "scale a wall"]
  texts: ["The hands reach above the head in turn while the legs slowly step upward.", "Alternate overhead grabs accompany a gradual ascent.", "Go up rung by rung to the roof."]
get into a car:
  programs: ["trunk lean forward; right_leg step outward > body sit_down"]
  aliases: ["enter a vehicle", "climb into the seat"]
  texts: ["Stoop while the right leg steps sideways, then lower the body onto a seat.", "A ducking side step with the right foot is followed by sitting.", "Duck under the roof, right foot in, and drop into the car."]
propel a wheelchair:
  programs: ["body sit; arms swing forward side low repeated"]
  aliases: ["wheeling", "pushing wheel rims"]
  texts: ["Seated, both hands sweep forward beside the hips and return, again and again.", "Low forward arm strokes at the sides are repeated while sitting.", "Push on the rims to roll your chair along."]
