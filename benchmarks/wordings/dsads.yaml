# Each class as several writers freely worded it, one line each. Model-labelled from the names alone.
sitting:
  - "The person rests on a seat, torso upright, knees bent, limbs nearly still."
  - "The person rests on a seat with the trunk upright, hips and knees bent, and the arms and legs barely moving."
  - "Settle into a chair with your back upright, knees bent and feet on the floor, and let your arms rest quietly."
  - "You're just resting in a chair with your feet on the floor and your hands in your lap, hardly moving."
standing:
  - "The person stays upright on straight legs, arms hanging, with only slight sway."
  - "The person stays upright on both feet with straight legs and arms hanging down, swaying only slightly."
  - "Stay up tall on both feet with your legs straight and your arms hanging loose, keeping nice and still."
  - "You stay on your feet in one spot with your arms hanging loose, like waiting in a queue."
lying on the back:
  - "The body lies flat and face up, with arms and legs at rest."
  - "The person lies flat and face up, with the legs stretched out and the arms resting motionless beside the body."
  - "Stretch out flat on your back, face to the ceiling, and let your arms and legs rest without moving."
  - "You're stretched out flat and still, looking up at the ceiling."
lying on the right side:
  - "The body lies still on its right side, left limbs resting on top."
  - "The person lies still on the right shoulder and hip, with the left arm and leg resting on top."
  - "Lie down on your right side with your left leg resting on top of your right, and just relax and stay still."
  - "You lie as if napping, with your right shoulder and hip on the bed and your knees a little bent."
ascending stairs:
  - "The legs alternately lift with bent knees and push the body up each step."
  - "The person leans a little forward and lifts each knee in turn, pushing the body up from one step to the next."
  - "Lean forward a little, lift one knee high and push your body up onto the next step, changing legs in a steady rhythm."
  - "You climb a staircase, lifting each knee in turn and pushing yourself up onto the next step."
descending stairs:
  - "The legs alternately drop to the next lower step, landing with a small jolt."
  - "The person steps down with one foot after the other, bending the supporting knee and landing each time with a small jolt."
  - "Keep your chest tall and lower one foot after the other to the step below, landing with a quick little bump each time."
  - "You head downstairs, letting your weight drop onto one foot after the other with a small bump each time."
standing in an elevator:
  - "The person stands still while the whole body briefly accelerates up or down."
  - "The person stands still with the arms down while the whole body is carried smoothly up or down, with a gentle lurch at each start and stop."
  - "Stand still with your arms by your sides while the floor carries you up or down, feeling a gentle nudge as it starts and stops."
  - "You stand quietly in a lift as it carries you between floors, feeling a slight lurch when it starts and stops."
moving around in an elevator:
  - "The person shuffles and turns in a small space while being carried up or down."
  - "The person shuffles, turns and shifts weight in a small space, taking a few irregular steps as the floor rises or sinks."
  - "Take a few small, slow steps, turn and shift your weight now and then while the floor carries you up or down."
  - "While the lift goes up or down, you shuffle about, turning and taking a small step here and there."
walking in a parking lot:
  - "The person strides over level ground at a natural pace, swinging the arms and sometimes turning."
  - "The person strides over level ground at an easy pace, swinging the arms opposite to the legs and turning now and then."
  - "Stroll across level ground at your own easy pace, one foot after the other, swinging your arms and turning once in a while."
  - "You stroll across a car park at an everyday pace, arms swinging, changing direction now and then."
walking on a flat treadmill:
  - "The legs step in an even rhythm on a level belt, arms swinging gently."
  - "The person takes even, steady steps on a level moving belt, with the trunk upright and the arms swinging gently."
  - "Take even, steady steps straight ahead on the level belt, staying upright and letting your arms swing gently."
  - "You keep up an even walk on a level moving belt, with your arms swaying by your sides."
walking on an inclined treadmill:
  - "The person steps steadily uphill on a belt, leaning forward and lifting the knees higher."
  - "The person trudges steadily up a sloping belt, leaning forward, lifting the knees higher and pushing off firmly with each foot."
  - "Lean slightly into the slope and take steady uphill steps on the belt, lifting your knees a bit more as your arms swing."
  - "You trudge along on a treadmill tilted like a hill, leaning into the slope and picking your knees up a bit more."
running on a treadmill:
  - "The legs take fast, bouncing strides on a belt while the bent arms pump."
  - "The person runs with quick, regular strides, bouncing and landing hard on each foot while the bent arms pump back and forth."
  - "Spring quickly from one foot to the other on the belt, pumping your bent arms as your whole body bounces with each stride."
  - "You pound along on the moving belt with quick, springy strides, elbows bent and arms pumping."
exercising on a stepper:
  - "The feet alternately press pedals down and rise again while the torso stays upright."
  - "The person stands on two pedals and presses them down alternately, bending and straightening the knees as the body bobs gently."
  - "Stand tall and press one pedal down as the other knee rises, pumping your legs smoothly up and down on the spot."
  - "You stand on two pedals and press them down one at a time, like climbing stairs that never end."
exercising on a cross trainer:
  - "The feet glide in smooth ellipses while the arms alternately push and pull handles."
  - "The person glides the feet around smooth oval paths while upright, with the arms pushing and pulling long handles in turn."
  - "Glide your feet around in long, smooth ovals while your arms push and pull the handles back and forth in time."
  - "Your feet glide round in smooth ovals on the pedals while your arms push and pull the long handles."
cycling in a horizontal position:
  - "The person sits reclined, pedalling in circles with the legs out in front."
  - "The person sits leaning back and pedals in steady circles with the legs out in front, while the trunk and arms stay still."
  - "Sit back with your legs out in front of you and pedal in smooth circles, keeping your upper body and arms still."
  - "You lean back in the low seat of an exercise bike and pedal with your legs out in front of you."
cycling in a vertical position:
  - "The person sits upright, pedalling in circles below the hips, hands steady on the handlebars."
  - "The person sits upright on a saddle with the hands on the handlebars, the knees rising and falling as the feet pedal in circles below."
  - "Sit up on the saddle with your hands on the bars and push the pedals round and round beneath you, knees rising in turn."
  - "You sit upright on an exercise bike holding the handlebars while your legs spin the pedals underneath you."
rowing:
  - "Seated, the person straightens both legs, leans back and pulls the arms in, then slides forward."
  - "The seated person pushes back with both legs, leans back and pulls both hands to the ribs, then reaches and slides forward again."
  - "From your seat, push both legs straight, lean back and pull your hands to your ribs, then reach forward, bend your knees and go again."
  - "Sitting on a sliding seat, you shove off with your legs, lean back and haul the handle to your ribs, then slide forward and do it again."
jumping:
  - "Both legs repeatedly bend and spring the body off the ground, landing hard."
  - "The person repeatedly bends the knees and springs straight up off both feet, landing with a sharp jolt each time."
  - "Bend your knees and spring straight up off both feet, landing softly and bouncing right back up again and again."
  - "You bend your knees and spring off the ground with both feet, landing and bouncing up over and over."
playing basketball:
  - "The person runs, stops, turns and leaps irregularly while the arms dribble, pass and shoot."
  - "The person runs, stops, turns and leaps in irregular bursts, while the arms bounce, pass and shoot a ball."
  - "Run, stop, turn and hop in quick bursts, using your arms to bounce, pass and shoot the ball as you go."
  - "You dash around the court dribbling the ball, stopping and turning suddenly, passing and leaping up to shoot."
