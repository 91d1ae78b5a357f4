# Daily and Sports Activities (Barshan and Altun). Descriptions are model-labelled from the class names.
sitting:
  - Sit still with the trunk upright, the knees bent and the hands resting on the thighs.
  - Remain seated with the thighs horizontal, shins vertical and feet on the floor while the arms rest, barely moving.
  - The hips and knees stay bent at right angles while the trunk leans back slightly and the forearms lie motionless in the lap.
standing:
  - Stand still and upright, with the legs straight and the arms hanging at the sides.
  - Remain on both feet in one spot, trunk and thighs vertical, with only a faint sway.
  - The body stays erect and motionless with the weight on both straight legs while the hands rest beside the hips.
lying on the back:
  - Lie still, flat on the back, with the legs straight and the arms along the sides.
  - The trunk and both legs rest horizontally, chest and knees facing upward, without moving.
  - Remain stretched out face up and motionless while the hands rest beside the hips or on the belly.
lying on the right side:
  - Lie still on the right side, with the knees slightly bent and the arms resting in front.
  - The trunk rests horizontally on the right shoulder and hip, the left leg on top of the right, without moving.
  - Remain lying turned to the right, the right arm bent near the head while the left arm rests along the body.
ascending stairs:
  - Step forward and upward with alternating legs, lifting each knee high, then straightening it to raise the body.
  - With the trunk leaning slightly forward, place each foot higher than the last and push up, repeatedly, while the arms swing gently.
  - The thighs lift steeply in turn and the body rises step by step at a steady pace, with soft landings.
descending stairs:
  - Step forward and downward with alternating legs, bending the supporting knee to lower the body.
  - With the trunk upright, reach each foot below the last and land with a jolt, repeatedly, while the arms hang loosely.
  - The body drops step by step in a brisk rhythm, with short strides, little thigh lift and sharp landings on the forefoot.
standing in an elevator:
  - Stand still with the arms down while the whole body is carried smoothly up or down.
  - Remain upright on straight legs without stepping while the body briefly speeds up vertically, glides, then slows to a stop.
  - The trunk and limbs stay motionless in a standing posture, sharing occasional gentle upward or downward accelerations.
moving around in an elevator:
  - Take small, irregular steps and turns in one spot while the whole body is carried up or down.
  - Standing upright, shuffle slowly forward, backward and sideways, pausing and turning, while the arms move loosely.
  - Shift the weight from leg to leg, step briefly, then turn and stop, without steady rhythm, while the body occasionally accelerates vertically.
walking in a parking lot:
  - Walk forward on level ground at a natural pace, swinging the arms opposite to the legs.
  - The legs stride alternately, carrying the upright body ahead with occasional turns, while the hanging arms swing freely.
  - Travel forward with relaxed heel-to-toe steps, the speed and heading varying slightly, while the hands swing at hip height.
walking on a flat treadmill:
  - Walk upright at a constant, moderate pace without advancing, while the arms swing gently.
  - Each foot swings forward, lands, then slides back level under the body in a very regular rhythm, the trunk staying in one place.
  - The legs take even, unhurried strides with no turning while the trunk stays vertical and the hands swing slightly beside the hips.
walking on an inclined treadmill:
  - Walk steadily uphill without advancing, leaning forward and lifting the knees while the arms swing.
  - Each foot lands raised in front with the knee bent, then pushes back and down, in a regular rhythm, while the trunk tilts forward.
  - The legs take even, effortful climbing strides with extra hip and ankle bend while the forward-leaning trunk stays in one place.
running on a treadmill:
  - Run at a steady pace without advancing, pumping the bent arms opposite to the legs.
  - The legs stride quickly in turn with brief flight and hard landings while the trunk bounces and the forearms swing at waist height.
  - Jog in a fast, regular rhythm, each heel kicking up behind and each knee driving forward, with the elbows bent at right angles.
exercising on a stepper:
  - Standing in place, press one foot down while the other rises, alternating smoothly and repeatedly.
  - The knees bend and straighten in turn, moving the feet vertically without impact, while the upright trunk sways slightly sideways.
  - Pump the legs up and down alternately in short, steady strokes, shifting the weight between them, while the arms stay almost still.
exercising on a cross trainer:
  - Standing, glide the feet in alternating ovals while the arms push and pull at chest height.
  - The legs slide forward and back in smooth, long loops without impact while each hand moves forward and back opposite to its leg.
  - With the trunk upright and gently bobbing, the bent arms reach and retract in turn while the feet circle continuously in a steady rhythm.
cycling in a horizontal position:
  - Sit leaning back with the legs out in front, pedalling in continuous alternating circles.
  - Reclined and seated, push each foot forward near hip height, then draw its knee toward the chest, repeatedly, while the arms rest low.
  - The nearly horizontal legs bend and straighten in turn in a smooth rhythm while the backward-tilted trunk and the hands stay still.
cycling in a vertical position:
  - Sit upright with the hands held forward, pedalling the feet in alternating circles below the hips.
  - Seated and leaning slightly forward, push each foot downward, then lift its knee, repeatedly, while both arms stay stretched in front.
  - The thighs rise and fall in turn as the feet circle smoothly beneath the body while the trunk and forward-reaching hands stay still.
rowing:
  - Seated, straighten both legs and lean back while pulling both hands to the ribs, then slide forward, repeatedly.
  - Sit low with the knees tucked and arms reaching forward, drive the hips backward, bend the elbows, then extend the arms and fold up again.
  - Both knees bend and extend together in slow, long strokes while the seated trunk rocks forward and back and the hands travel horizontally.
jumping:
  - Spring straight up off both feet and land with bending knees, repeatedly.
  - Both legs bend, then extend quickly together, lifting the whole body into the air, followed by a hard landing, again and again.
  - Bounce vertically on the spot in a fast rhythm, feet together and trunk upright, while the arms move slightly at the sides.
playing basketball:
  - Run, stop and turn irregularly while pumping the right hand at waist height, then jump with both arms overhead.
  - Move in quick, changing steps with bent knees while the right forearm pushes down repeatedly, sometimes thrusting both hands upward.
  - The whole body mixes sprints, sidesteps, pivots and leaps without steady rhythm while the arms reach down, forward and above the head.
