# Kinder-Gator (Aloba et al., 2018). Descriptions are model-labelled from the class names.
bend your knee while raising your leg:
  - Lift the right knee forward to hip height with the shin hanging, then lower it.
  - Balance on the left leg while the right thigh rises to horizontal with the knee bent, pause, then put the foot down.
  - Standing upright, slowly bend the right knee and draw that foot up off the floor once while the arms stay low.
bend your other knee while raising your leg:
  - Lift the left knee forward to hip height with the shin hanging, then lower it.
  - Balance on the right leg while the left thigh rises to horizontal with the knee bent, pause, then put the foot down.
  - Standing upright, slowly bend the left knee and draw that foot up off the floor once while the arms stay low.
bow:
  - Bend the trunk forward at the hips with the legs straight, then rise upright.
  - Lower the head and chest toward waist height while the arms stay close to the body, pause, then straighten up.
  - Fold the right forearm across the belly while tipping the upper body forward once, then return to standing.
climb an imaginary ladder:
  - Reach each hand overhead and pull it down in turn while lifting the knees alternately.
  - Standing in place, raise one arm above the head with the opposite knee, then switch sides, repeatedly.
  - The hands move up and down alternately in front of the face, from chest to overhead, while the feet take high steps on the spot.
do a forward lunge:
  - Take a long step forward with the right foot, bend both knees deeply, then step back.
  - With the trunk upright, stride one leg forward and sink until the rear knee nears the floor, then return to standing.
  - The hips move forward and down over the bent front leg while the other leg stretches behind, then rise and return.
do two jumping jacks:
  - Jump the feet apart while swinging both arms sideways overhead, then jump back together, twice.
  - Both straight arms sweep from the thighs to above the head and down two times while the legs hop open and closed.
  - Bounce quickly into a wide stance with the hands meeting overhead, then into a narrow stance with the arms down, and repeat once.
draw a circle:
  - With the right arm forward, trace one smooth round loop in front of the chest.
  - Standing, move the right hand from head height around to one side, down, and up the other side to its starting point.
  - The right arm circles once in front of the body without pausing while the left arm hangs still.
draw a square:
  - With the right arm forward, trace four straight strokes, across, down, back across, then up.
  - Standing, move the right hand along alternating horizontal and vertical lines between head and chest height, pausing at four corners.
  - The right hand outlines a closed box in front of the body with right-angled turns while the left arm hangs still.
draw a triangle:
  - With the right arm forward, trace three straight strokes, diagonally down, horizontally across, then diagonally up.
  - Standing, move the right hand slanting up to a peak at head height, slanting down, then level back to the start.
  - The right hand outlines a closed shape with three sharp corners and a level base in front of the chest while the left arm hangs still.
draw the letter a:
  - With the right arm forward, trace a diagonal up, a diagonal down, then a short horizontal stroke between them.
  - Standing, move the right hand from head height down to the left, return, move it down to the right, then across the middle.
  - The right hand outlines a tall peak in front of the body, then rises halfway and crosses it sideways, while the left arm hangs still.
draw the letter c:
  - With the right arm forward, trace one open curve from upper right, around the left, to lower right.
  - Standing, arc the right hand leftward at head height, down, then rightward at lower chest height, and drop the arm.
  - The right hand makes a single counter-clockwise half circle in front of the body while the left arm hangs still.
draw the letter k:
  - With the right arm forward, trace a vertical line down, then diagonals in to its middle and out again.
  - Standing, move the right hand straight down from head height, lift it to the upper right, slant it down left, then down right.
  - The right hand makes one long downward stroke, then two short slanting strokes branching to its right, while the left arm hangs still.
draw the letter m:
  - With the right arm forward, trace a zigzag up, down, up, then down, moving left to right.
  - Standing, lift the right hand from chest to head height, slant it down, slant it up, then drop it straight down.
  - The right hand outlines two peaks side by side in front of the body while the left arm hangs still.
draw the letter x:
  - With the right arm forward, trace two crossing diagonal downward strokes in front of the chest.
  - Standing, move the right hand from upper left to lower right, lift it, then move it from upper right to lower left.
  - The right hand slashes diagonally down from head height, rises, then slashes down the opposite diagonal, while the left arm hangs still.
fly like a bird:
  - Stretch both arms out sideways and flap them up and down together, repeatedly.
  - Standing, raise both arms laterally above the shoulders, then lower them toward the hips, in several smooth beats.
  - Both outstretched hands rise and fall symmetrically at the sides with soft elbows while the feet stay on the floor.
fly like an airplane:
  - Hold both arms straight out sideways while tilting the trunk slowly left and right.
  - With both arms rigid at shoulder height, lean from side to side so that one hand dips while the other rises.
  - Spread both arms wide and keep them there while the upper body leans slightly forward, banks and turns.
jump:
  - Bend the knees slightly, spring straight up off both feet, then land.
  - Make one small vertical hop with the feet together while the arms stay near the sides.
  - Both legs dip, then extend quickly, lifting the upright body a little off the floor before a soft landing.
jump as high as you can:
  - Crouch deeply, then leap high off both feet while swinging both arms upward, and land with bent knees.
  - Swing both arms back while squatting, then explode straight up with the hands reaching overhead, landing heavily.
  - The hips drop low, then the whole body shoots far off the floor once, knees tucking, before sinking into a deep landing.
kick a ball:
  - Swing the right foot back slightly, then forward to shin height, and put it down.
  - Standing on the left leg, bend the right knee, then straighten it in one easy, low forward kick.
  - The right leg swings forward once at moderate speed while the trunk stays upright and the arms stay low.
kick a ball as far as you can:
  - Draw the right leg far back, then swing it forcefully forward to hip height while the arms fly out.
  - Step onto the left foot, then whip the right leg forward and high while the trunk leans back.
  - The right foot makes one large, very fast arc from behind the body to high in front while the left arm swings forward.
kick a ball as far as you can with the other leg:
  - Draw the left leg far back, then swing it forcefully forward to hip height while the arms fly out.
  - Step onto the right foot, then whip the left leg forward and high while the trunk leans back.
  - The left foot makes one large, very fast arc from behind the body to high in front while the right arm swings forward.
kick a ball with the other leg:
  - Swing the left foot back slightly, then forward to shin height, and put it down.
  - Standing on the right leg, bend the left knee, then straighten it in one easy, low forward kick.
  - The left leg swings forward once at moderate speed while the trunk stays upright and the arms stay low.
lift your leg to one side:
  - Raise the straight right leg out sideways, then lower it.
  - Balance on the left leg while the right foot moves outward and up to knee height, pause, then bring the feet together.
  - The right leg swings slowly away from the midline once while the trunk tilts slightly left.
lift your leg to the other side:
  - Raise the straight left leg out sideways, then lower it.
  - Balance on the right leg while the left foot moves outward and up to knee height, pause, then bring the feet together.
  - The left leg swings slowly away from the midline once while the trunk tilts slightly right.
make the letter a:
  - Raise both arms overhead, join the hands in a point, and hold with the feet apart.
  - Standing, slant both nearly straight arms inward above the head until the hands touch, pause, then lower them.
  - Spread the legs while both hands meet in a peak over the head, elbows slightly outward, and stay still.
make the letter c:
  - Curve both arms to one side, one over the head and one at waist height, and hold.
  - Arch the right arm over the head toward the left while the left arm curves out lower and the trunk bends left, then pause.
  - Both rounded arms reach the same way sideways, one hand well above the other, while the upper body leans toward them and stays still.
make the letter k:
  - Stretch one arm diagonally up and the same-side leg diagonally out, and hold.
  - Standing straight, point both arms to the same side, one slanting upward and the other slanting downward, then pause.
  - Hold one arm straight overhead while the other arm slants up sideways and the leg beneath it extends out to the side.
make the letter m:
  - Raise both elbows high and outward, with the hands pointing down onto the head, and hold.
  - Standing, lift both bent arms and rest the hands on the shoulders, elbows up at either side, then pause.
  - Both arms form symmetric arches with the elbows raised and the hands dipping inward together in front of the chest, staying still.
make the letter p:
  - Stand straight and curve one arm into a loop beside the head, hand touching the head, and hold.
  - With the legs together, round both arms to one side at shoulder height until the hands meet in a ring, then pause.
  - One elbow bends out sideways with its hand returning to the upper body while the other arm stays straight and the body still.
make the letter t:
  - Raise both straight arms sideways to shoulder height and hold still with the feet together.
  - Standing upright, spread both arms into one horizontal line, pause, then lower them.
  - Both hands rise from the thighs to far out at either side, level with the shoulders, and stay there while the trunk remains vertical.
make the letter x:
  - Spread the legs wide and stretch both arms diagonally overhead, and hold.
  - Step the feet far apart while both straight arms reach up and outward, pause, then return to standing.
  - Cross both forearms diagonally in front of the chest or face, hands pointing upward, and hold still.
make the letter y:
  - Raise both straight arms diagonally overhead in a V and hold with the feet together.
  - Standing upright with the legs closed, reach both hands up and outward, wider than the shoulders, pause, then lower them.
  - Both arms sweep up symmetrically to halfway between horizontal and vertical and stay there while the legs remain still.
point at the camera:
  - Raise the straight right arm forward to shoulder height, hold it, then lower it.
  - Standing still, extend the right hand directly ahead with the wrist straight and pause there while the left arm hangs.
  - The right arm lifts smoothly from the side until horizontal in front, stays steady for a moment, then drops.
punch:
  - Thrust the right hand quickly forward at shoulder height, then snap it back.
  - Bend the right elbow to bring the fist to the chest, then straighten the arm sharply ahead while the trunk twists left.
  - With both hands raised near the chin, drive the right fist forward in one fast straight line, then retract it.
push an imaginary button in front of you:
  - Lift the right hand to chest height, press it a short way forward, then draw it back.
  - Standing still, bend the right elbow, extend the hand gently ahead once, retract it, then lower the arm.
  - The raised right hand makes one small, controlled forward poke in front of the shoulder while the left arm hangs.
put your hands on your hips and lean to the other side:
  - Place both hands on the hips, bend the trunk sideways to the left, then straighten.
  - With the elbows out and hands at the waist, tilt the head and shoulders leftward, pause, then return upright.
  - The left shoulder drops and the right rises in one side bend while the hands stay on the hips and the feet planted.
put your hands on your hips and lean to the side:
  - Place both hands on the hips, bend the trunk sideways to the right, then straighten.
  - With the elbows out and hands at the waist, tilt the head and shoulders rightward, pause, then return upright.
  - The right shoulder drops and the left rises in one side bend while the hands stay on the hips and the feet planted.
put your hands on your hips and twist:
  - Place both hands on the hips, then rotate the upright trunk left and right.
  - With the elbows out and hands at the waist, turn the shoulders one way, then the other, while the feet stay planted.
  - One elbow swings forward while the other swings back, alternately, as the waist swivels with the hands on the hips.
raise your arm to one side:
  - Lift the straight right arm out sideways to shoulder height, then lower it.
  - Standing still, move the right hand from the thigh outward until the arm is horizontal, and pause, while the left arm hangs.
  - The right arm swings smoothly away from the body once, holds pointing to the right, then returns.
raise your arm to the other side:
  - Lift the straight left arm out sideways to shoulder height, then lower it.
  - Standing still, move the left hand from the thigh outward until the arm is horizontal, and pause, while the right arm hangs.
  - The left arm swings smoothly away from the body once, holds pointing to the left, then returns.
raise your hand:
  - Lift the right hand straight up above the head, hold it still, then lower it.
  - Standing, stretch the right arm vertically beside the ear and pause while the left arm hangs.
  - The right elbow bends and rises until the hand is at head height or higher, stays steady, then drops to the side.
raise your other hand:
  - Lift the left hand straight up above the head, hold it still, then lower it.
  - Standing, stretch the left arm vertically beside the ear and pause while the right arm hangs.
  - The left elbow bends and rises until the hand is at head height or higher, stays steady, then drops to the side.
run in place:
  - Bounce from foot to foot on the spot at a steady pace while swinging the bent arms.
  - Jog without moving forward, the feet leaving the floor alternately while the forearms swing at waist height.
  - The legs spring up in turn in an easy running rhythm while the upright body bobs and the elbows stay bent.
run in place as fast as you can:
  - Sprint on the spot, driving the knees up very rapidly while pumping the bent arms hard.
  - The feet hammer the floor alternately at top speed without advancing while the trunk leans forward and the hands pump to chest height.
  - Both legs take extremely quick, bouncing steps in place while the bent arms whip forward and back and the whole body shakes.
signal someone to come here:
  - Reach the right hand forward, then curl it back toward the chest, repeatedly.
  - Standing with the right arm raised in front, palm up, bend the elbow to sweep the hand toward the shoulder several times.
  - The right forearm makes quick inward beckoning strokes at chest height while the left arm hangs still.
signal someone to stop:
  - Push the right hand forward at shoulder height with the palm upright, and hold it still.
  - Raise the right arm briskly in front with the wrist bent back, stop abruptly at face height, pause, then lower it.
  - One or both hands rise to the chest, then press ahead with the palms facing outward and freeze there.
swim:
  - Circle the arms alternately overhead, forward and down, while leaning the trunk slightly forward.
  - Standing, reach one arm far ahead and pull it down past the hip while the other comes over the shoulder, repeatedly.
  - Push both hands forward together from the chest, sweep them outward and back, then bring them in again, repeatedly.
swipe across an imaginary screen in front of you from left to right:
  - Raise the right hand across to the left at chest height, then sweep it horizontally to the right.
  - Standing, move the forward-reaching right hand in one level stroke from the left shoulder outward past the right shoulder, then lower it.
  - The right arm starts across the body and swings outward once at shoulder height while the left arm hangs.
swipe across an imaginary screen in front of you from right to left:
  - Raise the right hand on the right at chest height, then sweep it horizontally to the left.
  - Standing, move the forward-reaching right hand in one level stroke from outside the right shoulder to the left shoulder, then lower it.
  - The right arm starts out to the side and swings inward across the body once at shoulder height while the left arm hangs.
throw a ball:
  - Raise the right hand beside the head, then swing it forward and down at moderate speed.
  - With the feet planted, bend the right elbow over the shoulder, then extend the arm ahead in one easy overhand toss.
  - The right hand lifts behind the ear, flicks forward at head height, then drops while the trunk stays upright.
throw a ball as far as you can:
  - Draw the right arm far back, then whip it overhead and forward while stepping and twisting the trunk.
  - Lean back with the right hand behind the shoulder, stride onto the left foot, then hurl the arm forward and down across the body.
  - The trunk winds to the right, then unwinds and bends forward while the right arm makes one large, very fast overhand arc.
throw a ball as far as you can with the other arm:
  - Draw the left arm far back, then whip it overhead and forward while stepping and twisting the trunk.
  - Lean back with the left hand behind the shoulder, stride onto the right foot, then hurl the arm forward and down across the body.
  - The trunk winds to the left, then unwinds and bends forward while the left arm makes one large, very fast overhand arc.
throw a ball with your other arm:
  - Raise the left hand beside the head, then swing it forward and down at moderate speed.
  - With the feet planted, bend the left elbow over the shoulder, then extend the arm ahead in one easy overhand toss.
  - The left hand lifts behind the ear, flicks forward at head height, then drops while the trunk stays upright.
touch your toes:
  - Bend far forward with straight legs, reach both hands down to the feet, then stand up.
  - Fold deeply at the hips until the head is near the knees and both arms hang to the floor, pause, then rise.
  - Both hands travel down past the shins to the toes while the trunk drops below horizontal, then the body straightens.
walk in place:
  - Step slowly on the spot, lifting each foot in turn while the arms swing gently at the sides.
  - March upright at an easy pace without moving forward, one foot always on the floor.
  - The knees rise a little, alternately and evenly, while the arms hang loosely and the head stays level.
walk in place as fast as you can:
  - Step rapidly on the spot without bouncing, while the arms swing briskly.
  - March upright at a hurried pace without moving forward, taking quick, low steps with one foot always on the floor.
  - The knees rise alternately in a fast rhythm while the slightly bent arms swing quickly and the head stays level.
wave your hand:
  - Raise the right hand to head height and swing it from side to side repeatedly.
  - Standing with the right elbow bent, rock the upright forearm left and right several times, then lower it.
  - The right hand oscillates quickly sideways above the shoulder while the left arm hangs still.
wave your other hand:
  - Raise the left hand to head height and swing it from side to side repeatedly.
  - Standing with the left elbow bent, rock the upright forearm left and right several times, then lower it.
  - The left hand oscillates quickly sideways above the shoulder while the right arm hangs still.
