# Each class as several writers freely worded it, one line each. Model-labelled from the names alone.
bend your knee while raising your leg:
  - "One leg lifts in front with the knee bent, then lowers to the floor."
  - "The person balances on one leg and lifts the other knee, usually the right, bent in front toward hip height, then lowers it."
  - "Balance on one foot and lift your favourite knee, usually the right, up in front of you with the leg bent, then set it down."
bend your other knee while raising your leg:
  - "The opposite leg, usually the left, lifts in front with the knee bent, then lowers."
  - "The person shifts onto the opposite leg and lifts the other knee, usually the left, bent in front toward hip height, then lowers it."
  - "Switch legs and lift your other knee, usually the left, up in front of you with the leg bent, then set it down."
bow:
  - "The head and torso tip forward from the hips, then return upright."
  - "The person bends forward at the waist, dipping the head and chest with the feet planted, then straightens up."
  - "Keep your feet still, tip your head and chest forward from the waist, and then come back up tall."
climb an imaginary ladder:
  - "The hands alternately reach overhead and pull down while the knees lift in turn."
  - "The person reaches overhead and pulls down with each hand in turn while lifting the knees alternately, as though going up rungs."
  - "Reach overhead with one hand after the other and pull down, lifting your knees in turn as though stepping up rungs."
do a forward lunge:
  - "One leg steps far forward and both knees bend, then the body rises back."
  - "The person takes a long step forward and sinks by bending both knees, then pushes back to standing."
  - "Take one big step forward, bend both knees to sink down with your chest tall, then push back to standing."
do two jumping jacks:
  - "The person jumps twice to spread the legs and swing both arms overhead, closing each time."
  - "The person jumps the feet apart while swinging both arms out and overhead, then jumps them together as the arms drop, doing this twice."
  - "Hop your feet apart as both arms swing out and overhead, hop back together with arms down, and do it once more."
draw a circle:
  - "One hand traces a smooth round loop in the air in front of the body."
  - "The person holds one hand out in front and moves it around a smooth, round loop in the air."
  - "Reach one hand out in front and sweep it around in one smooth, round loop while the rest of you stays still."
draw a square:
  - "One hand traces four straight sides in the air, turning at right angles."
  - "The person traces four straight sides in the air with one hand, moving across, down, back and up with sharp corners."
  - "With one hand out in front, trace four straight sides in the air, going across, down, back and up with sharp corners."
draw a triangle:
  - "One hand traces two slanted sides and a flat base in the air."
  - "The person traces three straight lines in the air with one hand, two slanting to a peak and one across the bottom."
  - "With one hand out in front, trace three straight lines in the air, slanting down, going across and slanting back up to the tip."
draw the letter a:
  - "One hand traces two slanted lines meeting at the top, then a short crossbar."
  - "The person moves one hand in the air up a slant and down the opposite slant, then adds a short stroke across the middle."
  - "Use one hand to trace a slanted line up to a point and another back down, then add a short stroke across the middle."
draw the letter c:
  - "One hand traces an open curve in the air, from the top around to the bottom."
  - "The person sweeps one hand through an open curve in the air, from the top around to the left and along the bottom."
  - "Start with one hand high in front of you and curve it to the left, down and back to the right in one open arc."
draw the letter k:
  - "One hand traces a vertical line, then two diagonals branching from its middle."
  - "The person draws one hand straight down in the air, then makes a diagonal stroke in to the middle and another down and away."
  - "Trace a straight line down in the air with one hand, then slant in from the top to its middle and out again to the bottom."
draw the letter m:
  - "One hand zigzags up, down, up and down while moving sideways through the air."
  - "The person moves one hand up, down, up and down again while drifting sideways, tracing two peaks in the air."
  - "Move one hand up, down, up and down again as it travels sideways, tracing two peaks in the air."
draw the letter x:
  - "One hand traces two crossing diagonal strokes in front of the body."
  - "The person slashes one hand diagonally down in front, lifts it, and crosses that line with the opposite diagonal."
  - "Sweep one hand down on a slant in front of you, lift it, and sweep down the opposite slant so the lines cross."
fly like a bird:
  - "Both arms stretch out to the sides and flap up and down repeatedly."
  - "The person stretches both arms out to the sides and flaps them up and down repeatedly like wings."
  - "Spread both arms out to your sides and flap them up and down together, over and over, like wings."
fly like an airplane:
  - "Both arms stay straight out to the sides while the torso tilts and turns."
  - "The person holds both arms straight out at shoulder height and tilts and turns the trunk from side to side as if gliding."
  - "Hold both arms straight out at shoulder height and gently tilt your body from side to side as though gliding."
jump:
  - "The knees bend and both feet spring briefly off the floor, then land."
  - "The person dips at the knees, hops a little off the floor with both feet and lands in the same spot."
  - "Give your knees a little bend, hop straight up off both feet and land softly in the same spot."
jump as high as you can:
  - "The person crouches deeply, swings the arms up and leaps with full force."
  - "The person crouches deeply, swings the arms upward and springs far off the floor, then lands on bent knees."
  - "Crouch deep, swing your arms up and spring off the floor with all your might, bending your knees as you land."
kick a ball:
  - "One leg, usually the right, swings back and then forward while the other supports the body."
  - "The person draws one foot back, usually the right, and swings it forward in a low, quick kick while balancing on the other."
  - "Stand on one leg and swing your favourite foot, usually the right, forward in an easy kick, then put it down."
kick a ball as far as you can:
  - "One leg winds far back and swings hard and high forward, arms out for balance."
  - "The person winds one leg far back, usually the right, and whips it forward and high, leaning the trunk and flinging the arms out for balance."
  - "Draw your favourite leg, usually the right, way back and whip it forward hard and high, with your arms out for balance."
kick a ball as far as you can with the other leg:
  - "The opposite leg, usually the left, winds far back and swings forward with full force."
  - "The person winds the opposite leg far back, usually the left, and whips it forward and high, leaning the trunk and flinging the arms out for balance."
  - "Draw your other leg, usually the left, way back and whip it forward hard and high, with your arms out for balance."
kick a ball with the other leg:
  - "The opposite leg, usually the left, swings back and then forward in a light kick."
  - "The person draws the opposite foot back, usually the left, and swings it forward in a low, quick kick."
  - "Switch sides and swing your other foot, usually the left, forward in an easy kick, then put it down."
lift your leg to one side:
  - "One straight leg, usually the right, rises out sideways from the hip and lowers."
  - "The person raises one straight leg, usually the right, out sideways while leaning slightly away, then sets it down."
  - "Stay tall and lift one straight leg, usually the right, out sideways, then lower it beside the other."
lift your leg to the other side:
  - "The opposite leg, usually the left, rises straight out sideways and lowers again."
  - "The person raises the opposite straight leg, usually the left, out sideways while leaning slightly away, then sets it down."
  - "Stay tall and lift your other straight leg, usually the left, out sideways, then bring your feet back together."
make the letter a:
  - "The person stands with feet apart and joins the hands overhead in a peak."
  - "The person stands with the feet apart and brings both hands together overhead, holding the arms in a pointed peak."
  - "Stand with your feet apart and bring your hands together above your head so your arms form a point, and hold it."
make the letter c:
  - "Both arms curve to one side, one overhead and one low, holding an open arc."
  - "The person curves one arm overhead and the other lower down toward the same side, bending the trunk into an open arc."
  - "Curve both arms out to the same side, one over your head and one lower down, and lean into that rounded shape."
make the letter k:
  - "One arm points diagonally up while the leg on that side extends diagonally down."
  - "The person stands on one leg and holds an arm slanting upward and the free leg slanting downward, both out to the same side."
  - "Balance tall and reach one arm up on a slant while the leg on the same side points down and out, and hold it."
make the letter m:
  - "Both arms bend symmetrically, elbows high and hands pointing down, to form two peaks."
  - "The person raises both elbows high and wide and points the hands down onto the head or shoulders, holding two peaks."
  - "Lift both elbows high and wide and tuck your fingertips down onto your head or shoulders to hold two peaks."
make the letter p:
  - "The person stands straight and curves the arms into a loop beside the head."
  - "The person stands straight with the legs together and curves the arms into a closed loop on one side of the head and chest."
  - "Stand straight with your feet together and curve your arm into a loop beside your head, holding it there."
make the letter t:
  - "Both arms are held straight out at shoulder height, with the legs together."
  - "The person stands tall with the feet together and holds both arms straight out to the sides at shoulder height."
  - "Keep your feet together and hold both arms straight out to the sides, level with your shoulders."
make the letter x:
  - "The legs spread and the arms are held diagonally, making a cross shape."
  - "The person spreads the legs wide and stretches both arms diagonally up and out, holding the limbs in a cross."
  - "Plant your feet wide and stretch both arms up and out on a slant, holding yourself like a big cross."
make the letter y:
  - "Both arms are held up and apart in a V, with the legs together."
  - "The person keeps the legs together and raises both straight arms overhead into a wide V, holding them there."
  - "Keep your legs together and stretch both arms up and apart in a wide V above your head, and hold it."
point at the camera:
  - "One arm rises and points straight ahead at shoulder height, pauses, then drops."
  - "The person lifts one arm straight ahead at shoulder height with a finger extended, holds it briefly and lowers it."
  - "Lift one arm straight out in front at shoulder height, aim your finger ahead for a moment, then lower it."
punch:
  - "One fist shoots quickly forward from the chest and snaps back."
  - "The person drives one fist sharply forward from the chest, turning the shoulder into it, and snaps it back."
  - "Bring your fist up by your chest, shoot it straight forward fast, and snap it back again."
push an imaginary button in front of you:
  - "One hand rises to chest height, presses a short way forward and withdraws."
  - "The person raises one hand to chest height, presses it gently a short way forward and draws it back."
  - "Raise one hand to about chest height, give a short, gentle press forward, and draw it back."
put your hands on your hips and lean to the other side:
  - "With hands on hips, the torso bends to the opposite side, usually left, and straightens."
  - "The person rests both hands on the hips with the elbows out and tips the trunk the opposite way, usually to the left, then straightens."
  - "Rest both hands on your hips and tip your upper body sideways the opposite way, usually left, then straighten up."
put your hands on your hips and lean to the side:
  - "With hands on hips, the torso bends to one side, usually right, and straightens."
  - "The person rests both hands on the hips with the elbows out and tips the trunk sideways, usually to the right, then straightens."
  - "Rest both hands on your hips and tip your upper body to one side, usually right, then straighten up."
put your hands on your hips and twist:
  - "With hands on hips and feet planted, the torso rotates left and right."
  - "The person keeps both hands on the hips and the feet planted while rotating the shoulders and waist left and right."
  - "With your hands on your hips and feet planted, turn your shoulders and chest left and right from the waist."
raise your arm to one side:
  - "One straight arm, usually the right, lifts sideways to shoulder height and lowers."
  - "The person lifts one straight arm, usually the right, out sideways to about shoulder height and lowers it."
  - "Lift one straight arm, usually the right, out sideways to about shoulder height, then let it come down."
raise your arm to the other side:
  - "The opposite arm, usually the left, lifts sideways to shoulder height and lowers."
  - "The person lifts the opposite straight arm, usually the left, out sideways to about shoulder height and lowers it."
  - "Lift your other straight arm, usually the left, out sideways to about shoulder height, then let it come down."
raise your hand:
  - "One hand, usually the right, reaches above the head, pauses and comes down."
  - "The person reaches one hand, usually the right, up above the head, holds it a moment and brings it down."
  - "Reach one hand, usually the right, high above your head as if asking a question, pause, and lower it."
raise your other hand:
  - "The opposite hand, usually the left, reaches above the head, pauses and comes down."
  - "The person reaches the opposite hand, usually the left, up above the head, holds it a moment and brings it down."
  - "Reach your other hand, usually the left, high above your head, pause there, and lower it."
run in place:
  - "The legs bounce quickly from foot to foot on the spot, bent arms swinging."
  - "The person jogs on the spot, bouncing from foot to foot with the knees lifting and the bent arms swinging."
  - "Jog on the spot, bouncing lightly from foot to foot while your bent arms swing back and forth."
run in place as fast as you can:
  - "The legs sprint on the spot at top speed while the arms pump hard."
  - "The person sprints on the spot, with the feet pounding very rapidly and the bent arms pumping hard."
  - "Sprint on the spot, driving your knees and pumping your bent arms as quickly and as hard as you can."
signal someone to come here:
  - "One arm reaches forward and the hand repeatedly curls back toward the chest."
  - "The person reaches one arm forward and repeatedly curls the hand and forearm back toward the chest, beckoning."
  - "Hold one hand out in front and curl it back toward your chest a few times by bending your elbow."
signal someone to stop:
  - "One arm extends forward with the palm facing out and holds still."
  - "The person thrusts one arm out in front with the palm upright and facing forward, and holds it still."
  - "Put one arm firmly out in front with your palm up and facing forward like a wall, and hold it still."
swim:
  - "The arms take turns reaching forward and sweeping back in large circular strokes."
  - "The person stands leaning slightly forward and circles the arms in large repeated strokes, reaching ahead and pulling back as if through water."
  - "Stay on your feet and circle your arms in big strokes, reaching forward and pulling back as though moving through water."
swipe across an imaginary screen in front of you from left to right:
  - "One raised hand sweeps horizontally in front of the chest from left to right."
  - "The person lifts one hand in front of the left side of the chest and sweeps it horizontally across to the right."
  - "Hold one hand out at chest height on your left and slide it across to your right in one level sweep."
swipe across an imaginary screen in front of you from right to left:
  - "One raised hand sweeps horizontally in front of the chest from right to left."
  - "The person lifts one hand in front of the right side of the chest and sweeps it horizontally across to the left."
  - "Hold one hand out at chest height on your right and slide it across to your left in one level sweep."
throw a ball:
  - "One arm, usually the right, draws back above the shoulder and swings forward."
  - "The person draws one hand, usually the right, back beside the head and swings it forward in an easy overarm toss."
  - "Bring your favourite hand, usually the right, back by your ear and swing it forward in an easy toss."
throw a ball as far as you can:
  - "One arm winds far back and whips forward as the torso twists and steps in."
  - "The person winds one arm far back, usually the right, then steps, twists the trunk and hurls it forward with a big follow-through."
  - "Wind your favourite arm, usually the right, far back, then step, turn your body and hurl it forward with all your strength."
throw a ball as far as you can with the other arm:
  - "The opposite arm, usually the left, winds far back and whips forward with a strong torso twist."
  - "The person winds the opposite arm far back, usually the left, then steps, twists the trunk and hurls it forward with a big follow-through."
  - "Wind your other arm, usually the left, far back, then step, turn your body and hurl it forward with all your strength."
throw a ball with your other arm:
  - "The opposite arm, usually the left, draws back above the shoulder and swings forward."
  - "The person draws the opposite hand, usually the left, back beside the head and swings it forward in an easy overarm toss."
  - "Bring your other hand, usually the left, back by your ear and swing it forward in an easy toss."
touch your toes:
  - "The torso folds forward until both hands reach the feet, then rises again."
  - "The person folds deeply at the hips with nearly straight legs, reaches both hands down to the feet and rises again."
  - "Keep your legs fairly straight, fold forward and reach both hands all the way down to your feet, then stand back up."
walk in place:
  - "The feet lift in turn on the spot at an easy pace, arms swinging gently."
  - "The person steps on the spot at an easy pace, lifting each foot in turn while the arms swing gently."
  - "March gently on the spot, lifting one foot and then the other as your arms swing easily."
walk in place as fast as you can:
  - "The feet step rapidly on the spot, one always grounded, with brisk arm swings."
  - "The person marches on the spot with very quick steps and briskly swinging arms, always keeping one foot on the floor."
  - "March on the spot with very quick steps and brisk arm swings, always keeping one foot on the floor."
wave your hand:
  - "One hand, usually the right, rises to head height and swings from side to side."
  - "The person raises one hand, usually the right, to about head height and swings it from side to side several times."
  - "Lift one hand, usually the right, up beside your head and swing it from side to side to say hello."
wave your other hand:
  - "The opposite hand, usually the left, rises to head height and swings from side to side."
  - "The person raises the opposite hand, usually the left, to about head height and swings it from side to side several times."
  - "Lift your other hand, usually the left, up beside your head and swing it from side to side to say hello."
