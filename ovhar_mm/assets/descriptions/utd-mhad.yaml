# UTD-MHAD (Chen, Jafari and Kehtarnavaz, 2015). Descriptions are model-labelled from the class names.
swipe left:
  - Raise the right arm to chest height, then sweep the hand horizontally from right to left across the body.
  - Standing still, lift the right hand out on the right side, move it once leftward past the chest to the left shoulder, then lower it.
  - The right forearm swings inward in one quick level stroke, from outside the right shoulder to the left side, while the left arm hangs still.
swipe right:
  - Raise the right hand to the left shoulder, then sweep it horizontally outward to the right.
  - Standing still, bring the right hand across to the left side at chest height, move it once rightward past the chest, then lower it.
  - The right forearm swings outward in one quick level stroke, from across the body to beyond the right shoulder, while the left arm hangs still.
wave:
  - Raise the right hand to head height and swing it from side to side repeatedly.
  - Standing with the right elbow bent and forearm upright, rock the forearm left and right several times beside the head, then lower the arm.
  - Lift the right arm above the shoulder and wave the hand quickly left and right while the left arm hangs still.
clap:
  - Bring both hands together and apart in front of the chest, quickly and repeatedly.
  - Standing with both elbows bent, raise the hands to chest height, strike the palms together several times, then lower the arms.
  - Both forearms point forward and swing inward until the hands meet at the midline, then rebound outward, in short fast beats.
throw:
  - Raise the right hand behind the shoulder, then swing it quickly forward and down, straightening the elbow.
  - Standing upright, draw the right hand back beside the ear with the elbow bent, then fling the arm forward once at head height and let it drop.
  - The right arm bends up over the shoulder, then whips forward in one overhand arc while the trunk turns slightly left and the left arm stays low.
cross arms:
  - Raise both forearms and fold them across the chest, then hold still.
  - Standing upright, bend both elbows and move each hand to the opposite upper arm, pause with the forearms overlapping, then lower the arms.
  - Both hands rise from the sides and pass each other in front of the chest, ending near the opposite shoulders with the forearms crossed.
basketball shoot:
  - Raise both hands to the forehead, then extend the arms upward and forward, flicking the right wrist.
  - Dip the knees with both hands together at the chest, then straighten the legs while pushing the right arm high overhead, the left hand rising beside it.
  - Lift both hands above the face with the elbows bent and pointing forward, thrust them up once while rising onto the toes, then lower the arms.
draw x:
  - With the right arm forward, trace two crossing diagonal downward strokes in front of the chest.
  - Standing, move the right hand diagonally from upper left to lower right, lift it, then move it diagonally from upper right to lower left.
  - The right hand slashes from head height down across the body to the waist, rises again, then slashes down the opposite diagonal, while the left arm hangs.
draw circle clockwise:
  - With the right arm forward, trace one clockwise circle, moving the hand up, right, down, then left.
  - Standing, move the right hand from head height outward to the right, down to the waist, inward to the left, and back up in a smooth loop.
  - The extended right arm circles once in front of the body, rising across the left side and descending on the right, while the left arm hangs.
draw circle counter-clockwise:
  - With the right arm forward, trace one counter-clockwise circle, moving the hand up, left, down, then right.
  - Standing, move the right hand from head height inward to the left, down to the waist, outward to the right, and back up in a smooth loop.
  - The extended right arm circles once in front of the body, rising on the right side and descending across the left, while the left arm hangs.
draw triangle:
  - With the right arm forward, trace three straight strokes, diagonally down, horizontally across, then diagonally up.
  - Standing, move the right hand from head height slanting down to the lower chest, then level sideways, then slanting back up to the start, pausing at each corner.
  - The right hand outlines a triangle in front of the body, slanting up to a peak, slanting down, then returning along a level base, while the left arm hangs.
bowling:
  - Step forward and bend low while swinging the straight right arm backward, then forward past the knee.
  - Lean the trunk forward with bent knees, draw the right arm far behind the hip, swing it underhand forward and up, then stand upright.
  - Start with the hands at the chest, then lunge onto the left foot while the right arm swings down, back and forward in one low pendulum arc.
boxing:
  - Hold both hands near the chin, then punch forward with alternating arms, quickly and repeatedly.
  - Standing with both elbows bent, thrust one hand straight forward at shoulder height and snap it back, then the other, while the shoulders twist.
  - The right and left arms take turns extending sharply forward from the chest, each returning to a bent guard in front of the face.
baseball swing:
  - Hold both hands together at the right shoulder, then swing them horizontally to the left while twisting the trunk.
  - Turn the trunk right with the hands joined beside the right ear, then rotate quickly left, sweeping both arms forward at chest height to the left shoulder.
  - With feet apart and knees slightly bent, both arms swing together in one fast level arc from right to left while the weight shifts onto the left leg.
tennis swing:
  - Draw the right arm back at waist height, then sweep it forward and across to the left shoulder.
  - Turn the trunk right with the right arm stretched out sideways, then swing that arm forward in one wide rising arc while the trunk rotates left.
  - With knees slightly bent, the right hand travels quickly from behind the right hip, around the front, to the left of the chest while the left arm stays apart.
arm curl:
  - Bend both elbows to lift the hands from the thighs to the shoulders, then lower them.
  - Standing with the upper arms against the sides, swing both forearms forward and up together, palms upward, then straighten the elbows at a steady pace.
  - Both hands rise in parallel arcs from hip height to shoulder height and return, once or several times, while the elbows stay low and the trunk still.
tennis serve:
  - Lift the left arm upward, then swing the right arm from behind the head, overhead and down across the body.
  - Raise the left hand high while the right elbow bends behind the shoulder, then reach the right arm fully overhead and whip it forward and down.
  - The left hand tosses upward as the trunk leans back, then the right hand strikes from high above the head to the left hip while the trunk bends forward.
push:
  - Raise both hands to the chest, then extend both arms straight forward together.
  - Standing with the elbows bent and palms facing forward, press both hands away from the shoulders once until the arms are straight, then draw back and lower them.
  - Both hands move forward in parallel at chest height, shoulder width apart, while the trunk leans slightly forward, then return.
knock:
  - Raise the right hand to shoulder height in front and tap it forward several times in short, quick strokes.
  - Standing with the right elbow bent and forearm upright, rap the hand forward and back two or three times at face height, then lower it.
  - The raised right forearm and wrist make small sharp forward beats with abrupt stops while the upper arm stays steady and the left arm hangs.
catch:
  - Reach the right hand quickly forward and up to head height, stop abruptly, then pull it back.
  - Standing, shoot the right arm out in front of the shoulder once, close the hand, then bend the elbow and lower the arm.
  - The right hand darts from the side to above shoulder height, pauses briefly, then draws in toward the chest while the left arm hangs still.
pick up and throw:
  - Bend down and reach the right hand to the floor, then stand up and swing it forward overhand.
  - Flex the hips and knees until the right hand is near the feet, rise, draw that hand behind the shoulder, then fling it quickly forward.
  - The trunk stoops deeply with the right arm hanging to the ground, then straightens while the right arm lifts beside the head and whips forward once.
jog in place:
  - Bounce quickly from foot to foot on the spot, lifting the knees while pumping the bent arms.
  - Run without moving forward, the feet leaving the floor alternately in a fast rhythm while the forearms swing at waist height.
  - The left and right legs spring up in rapid turns with sharp landings while the upright body bobs up and down and the elbows stay bent.
walk in place:
  - Step slowly on the spot, lifting each knee in turn while the arms swing gently at the sides.
  - March upright without moving forward, raising and lowering the left and right feet alternately, with one foot always on the floor.
  - The thighs lift forward alternately at an easy, even pace while the hanging arms swing in opposition and the head stays level.
sit to stand:
  - From sitting, lean the trunk forward, then straighten the knees and hips to stand upright.
  - Start seated with the thighs horizontal, then raise the hips forward and upward once, ending standing still with straight legs.
  - The head and trunk tip forward and rise from seated height to full height while the feet stay planted and the hands leave the thighs.
stand to sit:
  - From standing, bend the knees and hips, lowering the body backward until seated.
  - Start upright, lean slightly forward while the hips sink back and down once, then remain seated with the thighs horizontal.
  - The head and trunk descend from full height to seated height and stay there while the feet stay planted and the hands settle on the thighs.
forward lunge:
  - Take a long step forward with the left foot, bend both knees deeply, then push back to standing.
  - With the trunk upright, stride the left leg forward and sink until the left thigh is level and the right knee nears the floor, then step back.
  - The hips move forward and down over the bent left leg while the right leg stretches behind, then rise and return until the feet are together.
squat:
  - Bend both knees and lower the hips while stretching both arms forward, then stand up again.
  - With feet side by side and apart, sink until the thighs are level while raising both straight arms forward to shoulder height, then rise and lower the arms.
  - Hold both arms out horizontally in front while the hips drop back and down into a deep crouch, then immediately straighten both legs.
