# Paths in the air, oscillations and joint rotations, described in free words. Model-labelled.
upright loop from the top via the right:
  programs: ["right_arm circle clockwise frontal"]
  aliases: []
  texts: ["In the frontal plane the right hand leaves the top of a circle, passes the performer's right, the bottom and the left, and closes it.", "Draw a ring on the wall ahead with your right hand: start high, curve to your right, down, over to the left, and back up.", "Her right hand goes round an upright hoop facing her, from twelve o'clock through three, six and nine, as she sees it."]
upright loop from the top via the left:
  programs: ["right_arm circle anticlockwise frontal"]
  aliases: []
  texts: ["In the frontal plane the right hand leaves the top of a circle, passes the performer's left, the bottom and the right, and closes it.", "Draw a ring on the wall ahead with your right hand: start high, curve to your left, down, over to the right, and back up.", "Her right hand goes round an upright hoop facing her, from twelve o'clock through nine, six and three, as she sees it."]
upright loop from the bottom via the left:
  programs: ["right_arm circle clockwise frontal front"]
  aliases: []
  texts: ["Anterior to the body, the right hand rises from the lowest point along the left of a circle, crosses the top and descends on the right.", "Start at the bottom in front of you, and take the right hand round: up on your left, over the top, down on your right.", "In the air ahead he draws an O with his right hand, beginning underneath, climbing on his left side and coming down the other."]
upright loop from the bottom via the right:
  programs: ["right_arm circle anticlockwise frontal front"]
  aliases: []
  texts: ["Anterior to the body, the right hand rises from the lowest point along the right of a circle, crosses the top and descends on the left.", "Start at the bottom in front of you, and take the right hand round: up on your right, over the top, down on your left.", "In the air ahead he draws an O with his right hand, beginning underneath, climbing on his right side and coming down the other."]
upright loop from the left over the top:
  programs: ["right_arm circle clockwise frontal large"]
  aliases: []
  texts: ["The right hand follows a wide vertical circle that begins on the subject's left, passes upward, then rightward, and returns along the bottom.", "Make a big round shape with your right hand, going from left to right across the top and from right to left underneath.", "She sweeps her right hand in one huge ring: left, up, right, down, and back to where she began."]
upright loop from the right over the top:
  programs: ["right_arm circle anticlockwise frontal large"]
  aliases: []
  texts: ["The right hand follows a wide vertical circle that begins on the subject's right, passes upward, then leftward, and returns along the bottom.", "Make a big round shape with your right hand, going from right to left across the top and from left to right underneath.", "She sweeps her right hand in one huge ring: right, up, left, down, and back to where she began."]
small clockwise rings at chest height:
  programs: ["right_arm circle clockwise frontal chest_high small repeated"]
  aliases: []
  texts: ["The right hand makes repeated clockwise revolutions of small radius in the frontal plane, centred at chest level.", "Keep polishing that window at chest height with your right hand, clockwise, in tight little circles.", "Round and round goes his right hand on an invisible wall, chest high, the way a clock runs, in rings the size of a coin."]
large clockwise rings at chest height:
  programs: ["right_arm circle clockwise frontal chest_high large repeated"]
  aliases: []
  texts: ["The right hand makes repeated clockwise revolutions of large radius in the frontal plane, centred at chest level.", "Keep polishing that window at chest height with your right hand, clockwise, in great wide circles.", "Round and round goes his right hand on an invisible wall, chest high, the way a clock runs, in rings the size of a cartwheel."]
slow counterclockwise rings at head height:
  programs: ["right_arm circle anticlockwise frontal head_high slow repeated"]
  aliases: []
  texts: ["At head level the right hand revolves counterclockwise in the coronal plane at low angular velocity for several cycles.", "Circle your right hand against the clock on a mirror at eye level, slowly, and keep on going.", "She keeps drawing upright rings level with her face, her right hand going the opposite way to a clock at a crawl."]
fast counterclockwise rings at head height:
  programs: ["right_arm circle anticlockwise frontal head_high fast repeated"]
  aliases: []
  texts: ["At head level the right hand revolves counterclockwise in the coronal plane at high angular velocity for several cycles.", "Circle your right hand against the clock on a mirror at eye level, quickly, and keep on going.", "She keeps drawing upright rings level with her face, her right hand going the opposite way to a clock at top speed."]
flat loop passing right after the far point:
  programs: ["right_arm circle clockwise horizontal waist_high"]
  aliases: []
  texts: ["In the transverse plane at waist level, the right hand passes the farthest point, then the right, the nearest point, and the left.", "On a waist-high table, circle your right hand away from you, round to the right, in towards you, and round to the left.", "He stirs once with his right hand at waist height, and seen from above it goes the same way as a clock."]
flat loop passing left after the far point:
  programs: ["right_arm circle anticlockwise horizontal waist_high"]
  aliases: []
  texts: ["In the transverse plane at waist level, the right hand passes the farthest point, then the left, the nearest point, and the right.", "On a waist-high table, circle your right hand away from you, round to the left, in towards you, and round to the right.", "He stirs once with his right hand at waist height, and seen from above it goes the opposite way to a clock."]
flat rings overhead:
  programs: ["right_arm circle horizontal overhead fast repeated"]
  aliases: []
  texts: ["The right hand revolves rapidly and continuously in a horizontal plane located above the head.", "Keep whirling your right hand in quick flat circles, parallel to the floor, up over your head.", "Her right hand whizzes round and round on the level, high above her as though with a lasso."]
flat rings below the waist:
  programs: ["right_arm circle horizontal low fast repeated"]
  aliases: []
  texts: ["The right hand revolves rapidly and continuously in a horizontal plane located below the waist.", "Keep whirling your right hand in quick flat circles, parallel to the floor, down below your belt.", "Her right hand whizzes round and round on the level, down low as though stirring a bucket."]
one arm wheeling forward:
  programs: ["right_arm circle sagittal forward straight large repeated"]
  aliases: []
  texts: ["The extended right arm circumducts fully in the sagittal plane, repeatedly rising behind the body and descending in front of it.", "Make big circles with a straight right arm: back, up, forward, down, and round again.", "His stiff right arm keeps turning like a huge wheel rolling forwards, brushing past his ear and then his thigh."]
one arm wheeling backward:
  programs: ["right_arm circle sagittal backward straight large repeated"]
  aliases: []
  texts: ["The extended right arm circumducts fully in the sagittal plane, repeatedly rising in front of the body and descending behind it.", "Make big circles with a straight right arm: forward, up, back, down, and round again.", "His stiff right arm keeps turning like a huge wheel rolling backwards, brushing past his ear and then his thigh."]
both arms wheeling forward together:
  programs: ["arms circle sagittal forward large repeated"]
  aliases: []
  texts: ["Both arms perform repeated large forward revolutions in the sagittal plane, in phase.", "Stand tall and keep wheeling your arms forwards in big circles, both at once.", "Her arms go round and round like great windmill sails, over the top towards the front, side by side."]
both arms wheeling backward together:
  programs: ["arms circle sagittal backward large repeated"]
  aliases: []
  texts: ["Both arms perform repeated large backward revolutions in the sagittal plane, in phase.", "Stand tall and keep wheeling your arms backwards in big circles, both at once.", "Her arms go round and round like great windmill sails, over the top towards the back, side by side."]
both arms wheeling forward in turn:
  programs: ["arms circle sagittal forward alternating large repeated"]
  aliases: []
  texts: ["Both arms perform repeated large forward revolutions in the sagittal plane, 180 degrees out of phase.", "Stand tall and keep wheeling your arms forwards in big circles, one chasing the other.", "Her arms go round and round like great windmill sails, over the top towards the front, one up while the other is down."]
both arms wheeling backward in turn:
  programs: ["arms circle sagittal backward alternating large repeated"]
  aliases: []
  texts: ["Both arms perform repeated large backward revolutions in the sagittal plane, 180 degrees out of phase.", "Stand tall and keep wheeling your arms backwards in big circles, one chasing the other.", "Her arms go round and round like great windmill sails, over the top towards the back, one up while the other is down."]
left hand loop via the right:
  programs: ["left_arm circle clockwise frontal"]
  aliases: []
  texts: ["The left hand describes a vertical circle facing the subject, moving rightward at its highest point and leftward at its lowest.", "With the left hand, draw a ring on the wall: top, your right, bottom, your left, top again.", "He paints a round shape on an imaginary board with his left hand, going with the clock from where he stands."]
left hand loop via the left:
  programs: ["left_arm circle anticlockwise frontal"]
  aliases: []
  texts: ["The left hand describes a vertical circle facing the subject, moving leftward at its highest point and rightward at its lowest.", "With the left hand, draw a ring on the wall: top, your left, bottom, your right, top again.", "He paints a round shape on an imaginary board with his left hand, going against the clock from where he stands."]
loop one way then the other:
  programs: ["right_arm circle clockwise frontal > right_arm circle anticlockwise frontal"]
  aliases: []
  texts: ["The right hand completes one clockwise revolution in the frontal plane, then reverses for one counterclockwise revolution.", "Circle the right hand clockwise on the wall ahead of you, stop, and unwind it the other way.", "She draws an upright ring with her right hand, first with the clock, and then another going against it."]
loop in the reverse order:
  programs: ["right_arm circle anticlockwise frontal > right_arm circle clockwise frontal"]
  aliases: []
  texts: ["The right hand completes one counterclockwise revolution in the frontal plane, then reverses for one clockwise revolution.", "Circle the right hand anticlockwise on the wall ahead of you, stop, and unwind it the other way.", "She draws an upright ring with her right hand, first against the clock, and then another going with it."]
three cornered outline on a wall:
  programs: ["right_arm trace cornered frontal"]
  aliases: []
  texts: ["The right hand follows three straight segments in the frontal plane, changing direction abruptly at each vertex and closing the figure.", "On the wall ahead, take your right hand up a slope, down a slope, and straight back along the base, with sharp corners.", "He outlines a triangle in the air with his right hand, as if on a blackboard, pausing at every corner."]
four cornered outline on a wall:
  programs: ["right_arm trace cornered frontal large"]
  aliases: []
  texts: ["The right hand follows four long straight segments in the frontal plane, changing direction abruptly at each vertex and closing the figure.", "On the wall ahead, take your right hand a long way across, down, back and up, with sharp corners.", "He outlines a great big box in the air with his right hand, as if on a blackboard, pausing at every corner."]
cornered outline on a table:
  programs: ["right_arm trace cornered horizontal waist_high slow"]
  aliases: []
  texts: ["The right hand slowly traces a closed polygon in the transverse plane at waist level, with distinct corners.", "Take your time and draw a diamond with your right hand, all straight edges, flat on a waist-high table.", "She slowly runs her right finger round the edges of a rectangle lying flat at her waist."]
cornered outline at head height:
  programs: ["right_arm trace cornered frontal head_high slow"]
  aliases: []
  texts: ["The right hand slowly traces a closed polygon in the frontal plane at head level, with distinct corners.", "Take your time and draw a diamond with your right hand, all straight edges, on the wall at eye level.", "She slowly runs her right finger round the edges of a rectangle hanging upright level with her face."]
small pair of crossing diagonals:
  programs: ["right_arm trace crossing frontal small"]
  aliases: []
  texts: ["The right hand makes two short oblique strokes in the frontal plane, one from upper left and one from upper right, intersecting midway.", "Cut down one diagonal on the wall ahead with your right hand, lift, then cut down the other so they cross; keep it small.", "He marks a tiny X on an invisible board with his right hand, one slanting line over the other."]
large pair of crossing diagonals:
  programs: ["right_arm trace crossing frontal large"]
  aliases: []
  texts: ["The right hand makes two long oblique strokes in the frontal plane, one from upper left and one from upper right, intersecting midway.", "Cut down one diagonal on the wall ahead with your right hand, lift, then cut down the other so they cross; keep it big.", "He marks a huge X on an invisible board with his right hand, one slanting line over the other."]
zigzag on a wall:
  programs: ["right_arm trace zigzag frontal"]
  aliases: []
  texts: ["The right hand advances through the frontal plane in alternating oblique segments, reversing sharply at the end of each.", "Take your right hand across, slant back, and across again, like a lightning bolt drawn on the wall ahead.", "Her right hand makes a jagged, saw-toothed line on an upright pane in front of her, first one way and then the other."]
zigzag on a table:
  programs: ["right_arm trace zigzag horizontal"]
  aliases: []
  texts: ["The right hand advances through the transverse plane in alternating oblique segments, reversing sharply at the end of each.", "Take your right hand across, slant back, and across again, like a lightning bolt drawn on a tabletop.", "Her right hand makes a jagged, saw-toothed line on something lying flat, first one way and then the other."]
figure of eight with one hand:
  programs: ["right_arm trace figure_eight front repeated"]
  aliases: []
  texts: ["Anterior to the trunk, the right hand follows two linked loops of opposite sense that cross in the middle, repeatedly.", "Keep drawing an infinity sign in front of you with your right hand, flowing through the centre.", "He weaves his right hand through a sideways eight ahead of him, again and again."]
figure of eight with joined hands:
  programs: ["arms trace figure_eight front joined repeated"]
  aliases: []
  texts: ["Anterior to the trunk, the clasped hands follow two linked loops of opposite sense that cross in the middle, repeatedly.", "Keep drawing an infinity sign in front of you with both hands held together, flowing through the centre.", "He weaves his two hands, gripped together, through a sideways eight ahead of him, again and again."]
straight diagonal up right:
  programs: ["right_arm move up right front"]
  aliases: []
  texts: ["In front of the body the right hand travels linearly from lower left to upper right.", "Rule one straight slanting line ahead of you with the right hand, going up and to your right.", "Her right hand climbs along a straight slope in front of her, ending further to the right than it started."]
straight diagonal up left:
  programs: ["right_arm move up left front"]
  aliases: []
  texts: ["In front of the body the right hand travels linearly from lower right to upper left.", "Rule one straight slanting line ahead of you with the right hand, going up and to your left.", "Her right hand climbs along a straight slope in front of her, ending further to the left than it started."]
straight diagonal down right:
  programs: ["right_arm move down right front"]
  aliases: []
  texts: ["In front of the body the right hand travels linearly from upper left to lower right.", "Rule one straight slanting line ahead of you with the right hand, going down and to your right.", "Her right hand drops along a straight slope in front of her, ending further to the right than it started."]
straight diagonal down left:
  programs: ["right_arm move down left front"]
  aliases: []
  texts: ["In front of the body the right hand travels linearly from upper right to lower left.", "Rule one straight slanting line ahead of you with the right hand, going down and to your left.", "Her right hand drops along a straight slope in front of her, ending further to the left than it started."]
down then right in two strokes:
  programs: ["right_arm move down > right_arm move right"]
  aliases: []
  texts: ["The right hand moves linearly downward, turns through 90 degrees, and continues linearly rightward before stopping.", "Take the right hand straight down first, and from there go straight to the right.", "His right hand slides towards the floor and afterwards off to his right, two separate lines in all."]
right then down in two strokes:
  programs: ["right_arm move right > right_arm move down"]
  aliases: []
  texts: ["The right hand moves linearly rightward, turns through 90 degrees, and continues linearly downward before stopping.", "Take the right hand straight to the right first, and from there go straight down.", "His right hand slides off to his right and afterwards towards the floor, two separate lines in all."]
down then left in two strokes:
  programs: ["right_arm move down > right_arm move left"]
  aliases: []
  texts: ["The right hand moves linearly downward, turns through 90 degrees, and continues linearly leftward before stopping.", "Take the right hand straight down first, and from there go straight to the left.", "His right hand slides towards the floor and afterwards off to his left, two separate lines in all."]
small quick shake sideways:
  programs: ["right_arm wave side_to_side chest_high small fast repeated"]
  aliases: []
  texts: ["At chest level the right hand oscillates along the mediolateral axis with an amplitude of a few centimetres and high frequency.", "Keep the right hand at chest height and jiggle it left and right, tiny and fast.", "Her right hand quivers rapidly from side to side, level with her chest, hardly going anywhere."]
small quick shake vertically:
  programs: ["right_arm wave up_down chest_high small fast repeated"]
  aliases: []
  texts: ["At chest level the right hand oscillates along the vertical axis with an amplitude of a few centimetres and high frequency.", "Keep the right hand at chest height and jiggle it up and down, tiny and fast.", "Her right hand quivers rapidly up and down, level with her chest, hardly going anywhere."]
small quick shake fore and aft:
  programs: ["right_arm wave back_and_forth chest_high small fast repeated"]
  aliases: []
  texts: ["At chest level the right hand oscillates along the anteroposterior axis with an amplitude of a few centimetres and high frequency.", "Keep the right hand at chest height and jiggle it forward and back, tiny and fast.", "Her right hand quivers rapidly towards her and away, level with her chest, hardly going anywhere."]
wide slow sideways sway of a hand overhead:
  programs: ["right_arm wave side_to_side overhead large slow repeated"]
  aliases: []
  texts: ["The right hand oscillates laterally above the head with large amplitude and a long period.", "Sway your right hand left and right over your head, wide and unhurried, for several counts.", "His right hand drifts a long way to one side and the other, high above him, slowly, over and over."]
wide slow sideways sway of a hand at the waist:
  programs: ["right_arm wave side_to_side waist_high large slow repeated"]
  aliases: []
  texts: ["The right hand oscillates laterally at waist level with large amplitude and a long period.", "Sway your right hand left and right at belt height, wide and unhurried, for several counts.", "His right hand drifts a long way to one side and the other, level with his waist, slowly, over and over."]
small scrubbing at the mouth:
  programs: ["right_arm wave mouth small fast repeated"]
  aliases: []
  texts: ["The right hand remains at the mouth and performs short, rapid reciprocating strokes for some time.", "Keep your right hand at your mouth and scrub away with quick little strokes.", "She rubs busily at her lips with her right hand, in tiny fast movements that go on and on."]
small scrubbing at the crown:
  programs: ["right_arm wave head_top small fast repeated"]
  aliases: []
  texts: ["The right hand remains at the top of the head and performs short, rapid reciprocating strokes for some time.", "Keep your right hand at the top of your head and scrub away with quick little strokes.", "She rubs busily at her scalp with her right hand, in tiny fast movements that go on and on."]
small scrubbing at the other arm:
  programs: ["right_arm wave other_arm small fast repeated"]
  aliases: []
  texts: ["The right hand remains at the contralateral forearm and performs short, rapid reciprocating strokes for some time.", "Keep your right hand at your left arm and scrub away with quick little strokes.", "She rubs busily at her other arm with her right hand, in tiny fast movements that go on and on."]
forearm turning with the elbow bent:
  programs: ["right_arm twist front bent repeated"]
  aliases: []
  texts: ["With the elbow flexed to 90 degrees and the hand in front, the right forearm alternately pronates and supinates.", "Right arm bent in front of you, keep turning the palm up to the ceiling and down to the floor.", "His right hand flips over and back again and again ahead of him, while the elbow stays crooked."]
forearm turning with the elbow straight:
  programs: ["right_arm twist front straight repeated"]
  aliases: []
  texts: ["With the elbow fully extended and the hand in front, the right forearm alternately pronates and supinates.", "Right arm long in front of you, keep turning the palm up to the ceiling and down to the floor.", "His right hand flips over and back again and again ahead of him, while the elbow stays locked."]
single quick forearm turn at the waist:
  programs: ["right_arm twist front waist_high fast"]
  aliases: []
  texts: ["The right forearm rotates once about its long axis at high speed, the hand staying anterior to the body at waist level.", "With the right hand ahead at belt height, give the wrist one sharp turn, as though there were a key in it.", "She rolls her right hand over in a snap in front of her waist, without it moving anywhere else."]
single slow forearm turn at the waist:
  programs: ["right_arm twist front waist_high slow"]
  aliases: []
  texts: ["The right forearm rotates once about its long axis at low speed, the hand staying anterior to the body at waist level.", "With the right hand ahead at belt height, give the wrist one gradual turn, as though there were a key in it.", "She rolls her right hand over very slowly in front of her waist, without it moving anywhere else."]
both forearms turning out wide:
  programs: ["arms twist side chest_high straight repeated"]
  aliases: []
  texts: ["Both extended arms are held abducted at shoulder level and rotate to and fro about their long axes.", "Arms straight and out wide at shoulder height, keep screwing your palms one way and then the other.", "He has both arms stretched out sideways from his shoulders and keeps swivelling his hands as if changing light bulbs."]
both forearms turning overhead:
  programs: ["arms twist overhead straight repeated"]
  aliases: []
  texts: ["Both extended arms are held above the head and rotate to and fro about their long axes.", "Arms straight and up overhead, keep screwing your palms one way and then the other.", "He has both arms stretched over his head and keeps swivelling his hands as if changing light bulbs."]
shoulder flexion:
  programs: ["right_arm swing forward up straight"]
  aliases: []
  texts: ["The right glenohumeral joint moves into flexion through its available range while the elbow remains fully extended.", "Keep the right elbow locked and swing the arm forward and up.", "Her stiff right arm pivots at the shoulder, rising ahead of her in a curve."]
shoulder extension:
  programs: ["right_arm swing backward straight"]
  aliases: []
  texts: ["The right glenohumeral joint moves into extension through its available range while the elbow remains fully extended.", "Keep the right elbow locked and swing the arm back behind you.", "Her stiff right arm pivots at the shoulder, going backwards in a curve."]
shoulder abduction:
  programs: ["right_arm swing outward up straight"]
  aliases: []
  texts: ["The right glenohumeral joint moves into abduction through its available range while the elbow remains fully extended.", "Keep the right elbow locked and swing the arm out to the side and up.", "Her stiff right arm pivots at the shoulder, rising out sideways in a curve."]
shoulder adduction:
  programs: ["right_arm swing inward down straight"]
  aliases: []
  texts: ["The right glenohumeral joint moves into adduction through its available range while the elbow remains fully extended.", "Keep the right elbow locked and swing the arm down and in from the side.", "Her stiff right arm pivots at the shoulder, coming down and in towards her middle in a curve."]
shoulder external rotation:
  programs: ["right_arm swing outward waist_high bent"]
  aliases: []
  texts: ["With the elbow flexed 90 degrees against the ribs, the right humerus rotates externally, carrying the hand laterally at waist level.", "Tuck the bent right elbow in and swing the forearm out away from your belly, level with your belt.", "His right forearm swings outwards at waist height like a door on a hinge, the elbow staying bent at his side."]
shoulder internal rotation:
  programs: ["right_arm swing inward waist_high bent"]
  aliases: []
  texts: ["With the elbow flexed 90 degrees against the ribs, the right humerus rotates internally, carrying the hand medially at waist level.", "Tuck the bent right elbow in and swing the forearm in across your belly, level with your belt.", "His right forearm swings inwards at waist height like a door on a hinge, the elbow staying bent at his side."]
elbow flexion and extension slow:
  programs: ["right_arm curl slow repeated"]
  aliases: []
  texts: ["The right elbow cycles between full extension and about 140 degrees of flexion at low angular velocity, with the humerus stationary.", "Keep the upper arm quiet and slowly bend and straighten your right elbow for ten reps.", "Her right forearm keeps folding up and unfolding at a leisurely pace, and nothing else moves."]
elbow flexion and extension fast:
  programs: ["right_arm curl fast repeated"]
  aliases: []
  texts: ["The right elbow cycles between full extension and about 140 degrees of flexion at high angular velocity, with the humerus stationary.", "Keep the upper arm quiet and quickly bend and straighten your right elbow for ten reps.", "Her right forearm keeps folding up and unfolding in a rush, and nothing else moves."]
hip flexion with a straight knee:
  programs: ["right_leg raise forward straight"]
  aliases: []
  texts: ["The right hip moves into flexion of about 30 degrees and is held there, with the knee extended.", "Knee locked, lift your right leg out in front and keep it there.", "He holds his straight right leg off the floor, pointing ahead, for a moment."]
hip extension with a straight knee:
  programs: ["right_leg raise backward straight"]
  aliases: []
  texts: ["The right hip moves into extension of about 30 degrees and is held there, with the knee extended.", "Knee locked, lift your right leg behind you and keep it there.", "He holds his straight right leg off the floor, pointing backwards, for a moment."]
hip abduction with a straight knee:
  programs: ["right_leg raise outward straight"]
  aliases: []
  texts: ["The right hip moves into abduction of about 30 degrees and is held there, with the knee extended.", "Knee locked, lift your right leg out to the side and keep it there.", "He holds his straight right leg off the floor, pointing out sideways, for a moment."]
hip adduction with a straight knee:
  programs: ["right_leg raise inward straight"]
  aliases: []
  texts: ["The right hip moves into adduction of about 30 degrees and is held there, with the knee extended.", "Knee locked, lift your right leg across the standing leg and keep it there.", "He holds his straight right leg off the floor, pointing over in front of the other one, for a moment."]
knee flexion cycles:
  programs: ["right_leg curl repeated"]
  aliases: []
  texts: ["The right knee flexes, bringing the heel towards the buttock, and extends, in repeated cycles.", "Keep folding your right heel up to your seat until I call time.", "Over and over her right foot comes up behind to her bottom, while the other one takes her weight."]
hip circumduction cycles:
  programs: ["right_leg circle repeated"]
  aliases: []
  texts: ["The right hip circumducts, so that the foot describes a circle, in repeated cycles.", "Keep drawing rings with your whole right leg until I call time.", "Over and over her right leg goes round in a loop, while the other one takes her weight."]
ankle tapping cycles:
  programs: ["right_leg tap repeated"]
  aliases: []
  texts: ["The right ankle dorsiflexes and drops the forefoot on the ground, in repeated cycles.", "Keep tapping your right toes on the floor until I call time.", "Over and over her right foot pats the ground, while the other one takes her weight."]
spinal axial rotation right:
  programs: ["trunk twist right"]
  aliases: []
  texts: ["The thoracolumbar spine moves into rightward axial rotation while the pelvis and feet remain in place.", "With your feet planted, turn your chest to face right, and keep breathing.", "From the waist up he swivels round to his right, without moving his legs at all."]
spinal lateral flexion right:
  programs: ["trunk lean right"]
  aliases: []
  texts: ["The thoracolumbar spine moves into right lateral flexion while the pelvis and feet remain in place.", "With your feet planted, tip your upper body over to the right, and keep breathing.", "From the waist up he tilts towards his right, without moving his legs at all."]
spinal extension:
  programs: ["trunk lean backward"]
  aliases: []
  texts: ["The thoracolumbar spine moves into extension while the pelvis and feet remain in place.", "With your feet planted, arch your upper body back, and keep breathing.", "From the waist up he leans backwards, without moving his legs at all."]
spinal flexion:
  programs: ["trunk bend forward"]
  aliases: []
  texts: ["The thoracolumbar spine moves into deep flexion while the pelvis and feet remain in place.", "With your feet planted, fold your upper body right over forwards, and keep breathing.", "From the waist up he doubles over forwards, without moving his legs at all."]
cervical rotation:
  programs: ["head turn right"]
  aliases: []
  texts: ["The cervical spine undergoes rightward axial rotation of roughly 40 degrees while the shoulders stay level.", "Without moving the shoulders at all, turn your head to look right.", "Her head is the only thing that moves, swivelling so that she faces right."]
cervical lateral flexion:
  programs: ["head tilt right"]
  aliases: []
  texts: ["The cervical spine undergoes right lateral flexion of roughly 40 degrees while the shoulders stay level.", "Without moving the shoulders at all, drop your right ear towards your shoulder.", "Her head is the only thing that moves, tipping over to the right."]
cervical flexion:
  programs: ["head tilt down"]
  aliases: []
  texts: ["The cervical spine undergoes flexion of roughly 40 degrees while the shoulders stay level.", "Without moving the shoulders at all, lower your chin to your chest.", "Her head is the only thing that moves, bowing so that she sees her feet."]
cervical extension:
  programs: ["head tilt up"]
  aliases: []
  texts: ["The cervical spine undergoes extension of roughly 40 degrees while the shoulders stay level.", "Without moving the shoulders at all, lift your chin to the ceiling.", "Her head is the only thing that moves, tipping back so that she sees the sky."]
head oscillating vertically:
  programs: ["head nod repeated"]
  aliases: []
  texts: ["The neck alternately flexes and extends over several cycles while the rest of the body remains quiet.", "Keep dipping and lifting your chin, with the shoulders staying nice and relaxed.", "His head goes up and down again and again, as if agreeing."]
head oscillating sideways:
  programs: ["head shake repeated"]
  aliases: []
  texts: ["The neck alternately rotates left and right over several cycles while the rest of the body remains quiet.", "Keep turning your face one way and the other, with the shoulders staying nice and relaxed.", "His head goes left and right again and again, as if refusing."]
head oscillating in a ring:
  programs: ["head circle repeated"]
  aliases: []
  texts: ["The neck circumducts over several cycles while the rest of the body remains quiet.", "Keep rolling your head all the way round, with the shoulders staying nice and relaxed.", "His head goes round and round again and again, as if his neck were stiff."]
joined hands looping via the right:
  programs: ["arms circle clockwise frontal joined large"]
  aliases: []
  texts: ["The clasped hands describe a large frontal circle, passing in order the top, the subject's right, the bottom and the left.", "Hands together, draw a big ring on the wall: up, over to your right, down, and round by the left.", "With both hands locked together she makes a huge upright hoop, coming down on her right and going up on her left."]
joined hands looping via the left:
  programs: ["arms circle anticlockwise frontal joined large"]
  aliases: []
  texts: ["The clasped hands describe a large frontal circle, passing in order the top, the subject's left, the bottom and the right.", "Hands together, draw a big ring on the wall: up, over to your left, down, and round by the right.", "With both hands locked together she makes a huge upright hoop, coming down on her left and going up on her right."]
straight arm rings out to the side small:
  programs: ["right_arm circle side chest_high straight small repeated"]
  aliases: []
  texts: ["Abducted to shoulder level with the elbow extended, the right arm circumducts continuously through a narrow cone.", "Hold the right arm long and out to the side at shoulder height, and keep making tiny circles.", "His straight right arm sticks out sideways from the shoulder, the hand going round and round in little loops."]
straight arm rings out to the side large:
  programs: ["right_arm circle side chest_high straight large repeated"]
  aliases: []
  texts: ["Abducted to shoulder level with the elbow extended, the right arm circumducts continuously through a wide cone.", "Hold the right arm long and out to the side at shoulder height, and keep making big circles.", "His straight right arm sticks out sideways from the shoulder, the hand going round and round in great loops."]
short stroke down then long stroke up to the right:
  programs: ["right_arm move down right small > right_arm move up right large"]
  aliases: []
  texts: ["The right hand makes a short linear descent to the right, then a long linear ascent continuing to the right.", "Take the right hand a little way down and right, then a long way up and right, both lines straight.", "She ticks the air with her right hand, a small dip towards the right followed by a long rise the same way."]
short stroke down then long stroke up to the left:
  programs: ["right_arm move down left small > right_arm move up left large"]
  aliases: []
  texts: ["The right hand makes a short linear descent to the left, then a long linear ascent continuing to the left.", "Take the right hand a little way down and left, then a long way up and left, both lines straight.", "She ticks the air with her right hand, a small dip towards the left followed by a long rise the same way."]
crank turned forward at the waist:
  programs: ["right_arm circle sagittal forward waist_high bent repeated"]
  aliases: []
  texts: ["With the elbow flexed, the right hand revolves in the sagittal plane at waist level, moving anteriorly at the top of each cycle.", "Right elbow bent, keep winding at belt height: away from you over the top and back underneath.", "His bent right arm cranks a waist-high handle round and round, like a wheel rolling ahead."]
crank turned backward at the waist:
  programs: ["right_arm circle sagittal backward waist_high bent repeated"]
  aliases: []
  texts: ["With the elbow flexed, the right hand revolves in the sagittal plane at waist level, moving posteriorly at the top of each cycle.", "Right elbow bent, keep winding at belt height: towards you over the top and away underneath.", "His bent right arm cranks a waist-high handle round and round, like a wheel rolling backwards."]
