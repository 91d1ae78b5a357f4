# Everyday gestures and signals as atomic motions. Model-labelled.
wave hello:
  programs: ["right_arm wave side_to_side head_high bent repeated"]
  aliases: ["waving", "hand wave", "wave goodbye"]
  texts: ["Raise the right hand to head level with the elbow bent, then rock the forearm left and right several times.", "The right forearm stands upright near the head and oscillates laterally.", "Greet a friend with your right hand."]
wave for help:
  programs: ["arms wave side_to_side overhead large repeated"]
  aliases: ["two hand wave", "distress signal", "waving both arms"]
  texts: ["Both arms go up above the head and sweep widely apart and together, over and over.", "With hands high in the air, the person makes big sideways arcs with the two arms.", "Flag down a rescue helicopter with both arms."]
beckon:
  programs: ["right_arm curl front chest_high repeated"]
  aliases: ["come here", "calling someone over"]
  texts: ["Extend the right arm ahead at chest level, then fold the forearm toward the body and open it again repeatedly.", "The right elbow flexes and extends in front of the chest a few times.", "Motion with your right hand for someone to come closer."]
shoo away:
  programs: ["arm swing outward waist_high small fast repeated"]
  aliases: ["go away gesture", "shooing"]
  texts: ["One hand flicks outward at waist level in short quick arcs, again and again.", "Brisk little outward flicks of a forearm, level with the waist.", "Chase a cat off the table with the back of your hand."]
halt signal:
  programs: ["right_arm hold front chest_high straight"]
  aliases: ["stop gesture", "palm out"]
  texts: ["The right arm is stretched straight ahead at shoulder level, palm facing away, and kept motionless.", "Keeping the elbow locked, the person holds the right hand out before the chest.", "Stop traffic with your right palm."]
point ahead:
  programs: ["right_arm reach front chest_high straight"]
  aliases: ["pointing", "point at something"]
  texts: ["Lift the right arm from the side until it is horizontal and aimed forward, elbow extended.", "The right hand rises to shoulder level directly in front on a straight arm.", "Show someone the way ahead with your right index finger."]
point to the side:
  programs: ["right_arm reach side chest_high straight"]
  aliases: ["point right", "cyclist turn signal"]
  texts: ["The right arm lifts laterally, fully extended, until it is parallel with the floor.", "Stretching the right hand out sideways to the level of the shoulder.", "Stick your right arm out to show that you are turning."]
point at the sky:
  programs: ["arm reach overhead straight"]
  aliases: ["raise a hand", "hand up", "point up"]
  texts: ["One arm travels from the side to vertical, elbow straight, finishing with the hand above the head.", "The person extends a single arm toward the ceiling.", "Put your hand up high to ask the teacher a question."]
swipe to the left:
  programs: ["right_arm move left front chest_high"]
  aliases: ["left swipe", "slide left", "sweep hand left"]
  texts: ["Bring the right hand up before the chest, then slide it horizontally from right to left and lower it.", "The right hand crosses leftward in front of the torso in one level stroke.", "Flick to the next slide on a big screen, right hand going left."]
swipe to the right:
  programs: ["right_arm move right front chest_high"]
  aliases: ["right swipe", "slide right", "sweep hand right"]
  texts: ["The right hand starts near the left side of the chest and glides level toward the right.", "One horizontal rightward pass of the right arm in front of the body at shoulder level.", "Drag an invisible page over to the right with your right hand."]
swipe upward:
  programs: ["right_arm move up front chest_high"]
  aliases: ["scroll up", "flick up"]
  texts: ["Starting low, the right hand rises along a vertical line in front of the chest.", "A single bottom-to-top stroke is made ahead of the body by the right arm.", "Scroll a wall display up with your right hand."]
swipe downward:
  programs: ["arm move down front chest_high"]
  aliases: ["scroll down", "pull down menu"]
  texts: ["One hand begins at face level and slides straight down in front of the torso.", "A top-to-bottom stroke of one arm, ahead of the chest.", "Drag a menu down on a huge touchscreen."]
push gesture:
  programs: ["right_arm move forward chest_high"]
  aliases: ["air push", "press forward"]
  texts: ["From beside the chest the right hand drives straight ahead as the elbow extends.", "The right palm travels away from the body at shoulder level.", "Press a big imaginary button with your right hand."]
pull gesture:
  programs: ["right_arm reach front chest_high straight > right_arm move backward chest_high"]
  aliases: ["air pull", "draw hand in"]
  texts: ["Extend the right arm ahead at chest level, then bring the hand straight back toward the body.", "The outstretched right hand retracts to the chest as the elbow folds.", "Grab something in the air with your right hand and tug it to you."]
zoom in gesture:
  programs: ["arms move outward front chest_high"]
  aliases: ["spread hands", "expand gesture"]
  texts: ["Both hands start together before the chest and move apart horizontally to either side.", "The two arms open away from the midline at chest level.", "Stretch a picture bigger using both hands."]
zoom out gesture:
  programs: ["arms move inward front chest_high"]
  aliases: ["bring hands together", "shrink gesture"]
  texts: ["With hands wide apart at chest level, draw them toward each other until they nearly meet.", "Both arms close in to the midline ahead of the torso.", "Squash a large balloon between your palms."]
clockwise air circle:
  programs: ["right_arm circle clockwise frontal front"]
  aliases: ["draw a circle", "circle clockwise", "trace a ring"]
  texts: ["The right hand, held out ahead, goes up, to the right, down and to the left to complete one round loop.", "A clockwise ring is described in the vertical plane before the body by the right arm.", "Follow the hands of a wall clock with your right finger."]
anticlockwise air circle:
  programs: ["right_arm circle anticlockwise frontal front"]
  aliases: ["counterclockwise circle", "draw a circle counter clockwise", "write the letter O"]
  texts: ["With the right arm forward, move the hand over the top toward the left, down, and round to the start.", "The right hand loops counter-clockwise on an imaginary wall.", "Draw a ring in the air with your right hand, against the direction of a clock."]
trace a triangle:
  programs: ["right_arm trace cornered frontal front"]
  aliases: ["air triangle", "draw a triangle"]
  texts: ["The right hand moves diagonally down, horizontally across, then diagonally up to its start, in front of the body.", "Three straight segments joined at sharp angles are drawn ahead by the right arm.", "Outline a pyramid in the air with your right finger."]
trace a square:
  programs: ["arm trace cornered frontal front large"]
  aliases: ["draw a rectangle", "air box", "outline a frame"]
  texts: ["One extended hand goes across, down, back across and up, making a large closed outline with four corners.", "Four long straight strokes at right angles, made by one arm on a vertical plane.", "Show the outline of a big window with your finger."]
trace a cross:
  programs: ["right_arm trace crossing frontal front"]
  aliases: ["draw an X", "cross out", "letter X"]
  texts: ["The right hand slashes diagonally downward, lifts to the other top corner, then cuts down the opposite diagonal.", "Two slanted lines that intersect are made in front of the body with the right arm.", "Cross out a word on a whiteboard with your right hand."]
trace a Z:
  programs: ["right_arm trace zigzag frontal front"]
  aliases: ["draw a zigzag", "letter Z", "lightning bolt"]
  texts: ["Move the right hand across, diagonally down and back, then across again, ahead of the chest.", "The right arm descends in front in sharp alternating strokes.", "Slash the mark of Zorro in the air right-handed."]
trace a W:
  programs: ["arm trace zigzag frontal front chest_high"]
  aliases: ["letter W", "letter M", "draw a sawtooth"]
  texts: ["One hand goes down, up, down and up in slanting lines while advancing across the front of the chest.", "A jagged line is sketched at chest level with one arm.", "Draw mountain peaks in the air."]
trace an eight:
  programs: ["right_arm trace figure_eight frontal front"]
  aliases: ["number 8", "infinity sign", "figure of eight"]
  texts: ["The right hand curves through two linked loops in front of the body, crossing its own path in the middle.", "A smooth double loop is drawn ahead by the right arm.", "Write a big 8 with a sparkler in your right hand."]
trace a tick:
  programs: ["right_arm move down right front small > right_arm move up right front"]
  aliases: ["check mark", "draw a tick", "letter V"]
  texts: ["The right hand makes a short stroke down and to the right, then a longer one up and to the right.", "A brief rightward dip of the right hand is followed by a rising diagonal in front.", "Tick a box in the air with your right finger."]
trace an L:
  programs: ["right_arm move down front > right_arm move right front"]
  aliases: ["letter L", "draw a right angle"]
  texts: ["Lower the right hand vertically in front of the body, then slide it horizontally to the right.", "A downward line and then a rightward one, both by the right arm.", "Write a capital L in the air, right-handed."]
trace a seven:
  programs: ["right_arm move right front head_high > right_arm move down left front"]
  aliases: ["number 7", "write a seven"]
  texts: ["The right hand travels rightward at eye level, then cuts diagonally down to the left.", "After a high horizontal stroke to the right, the right arm slants down and leftward.", "Write the digit 7 on a steamed-up mirror with your right hand."]
trace a plus:
  programs: ["arm move down front > arm move right front chest_high"]
  aliases: ["plus sign", "letter T"]
  texts: ["One hand draws a vertical line downward, then a level line toward the right at chest height.", "A falling stroke ahead of the body is followed by a rightward crossbar.", "Make an addition sign in the air."]
trace a star:
  programs: ["right_arm trace cornered frontal front fast"]
  aliases: ["draw a star", "pentagram"]
  texts: ["The right hand darts along five straight lines in front, changing direction sharply at each point.", "Quick angular strokes of the right arm make a closed pointed figure.", "Sketch a star in the air with your right hand, quickly."]
trace a spiral:
  programs: ["arm circle frontal front repeated"]
  aliases: ["draw a spiral", "swirl"]
  texts: ["One hand goes round and round on a vertical plane ahead of the body.", "Continuous loops are made in front with a single arm.", "Draw a snail shell in the air."]
applaud:
  programs: ["arms tap other_hand front chest_high repeated"]
  aliases: ["clapping", "clap hands", "applause"]
  texts: ["Both hands are raised before the chest, strike together and part, many times over.", "The palms meet repeatedly at the midline with elbows flexed.", "Give the band a round of applause."]
clap above the head:
  programs: ["arms tap other_hand overhead repeated"]
  aliases: ["overhead clap", "concert clapping"]
  texts: ["Raise both arms over the head and bring the palms together again and again.", "High above the head, the two hands keep striking each other.", "Get the crowd clapping with your hands in the air."]
fold the arms:
  programs: ["arms hold other_arm chest_high"]
  aliases: ["arms crossed", "cross arms", "arms folded"]
  texts: ["Both forearms come up across the chest, each hand resting on the opposite upper arm, and stay there.", "The arms are interlocked over the front of the torso, unmoving.", "Stand like a bouncer at a door, arms crossed."]
hands on hips:
  programs: ["arms hold hip bent"]
  aliases: ["akimbo", "hands on waist"]
  texts: ["Both hands rest on the sides of the pelvis while the elbows point outward.", "Elbows flared, the person keeps a palm on each hip.", "Strike a superhero pose with fists on your waist."]
hands behind the head:
  programs: ["arms hold head_top bent"]
  aliases: ["hands on head", "fingers laced behind head"]
  texts: ["Lift both hands to the back of the skull, elbows wide, and keep them there.", "The two palms stay on the head with the arms folded out like wings.", "Put your hands on your head and freeze."]
hands behind the back:
  programs: ["arms hold lower_back joined"]
  aliases: ["at ease", "parade rest"]
  texts: ["Both arms go behind the trunk and the hands stay clasped at the small of the back.", "The wrists are held together against the lumbar area.", "Stand at ease like a soldier."]
surrender:
  programs: ["arms hold side head_high bent"]
  aliases: ["hands up", "goalpost arms", "cactus arms"]
  texts: ["Both upper arms are out sideways with forearms vertical, hands level with the head, held still.", "The person keeps the palms beside the ears, elbows at right angles.", "Hands up, as in a bank robbery."]
T pose:
  programs: ["arms hold side chest_high straight"]
  aliases: ["arms outstretched", "airplane arms"]
  texts: ["Both arms are extended sideways at shoulder level and held parallel to the ground.", "The straight arms form one horizontal line and do not move.", "Stand like a scarecrow."]
Y pose:
  programs: ["arms hold side overhead straight"]
  aliases: ["victory pose", "arms in a V"]
  texts: ["Keep both straight arms raised diagonally above the head and spread apart.", "The hands remain high and wide, elbows locked.", "Pose like a winner at the finish line."]
palms together:
  programs: ["arms hold chest joined"]
  aliases: ["praying hands", "namaste"]
  texts: ["Both hands meet in front of the breastbone and remain pressed together.", "With elbows bent, the joined palms are kept at the chest.", "Say a prayer with folded hands."]
salute:
  programs: ["right_arm reach face bent fast > right_arm hold face bent"]
  aliases: ["military salute", "hand to brow"]
  texts: ["The right hand snaps up to the forehead with the elbow out, then stays there.", "A brisk bend of the right arm brings the fingertips to the eyebrow, where they pause.", "Greet an officer with your right hand."]
thumbs up:
  programs: ["arm reach front chest_high bent"]
  aliases: ["like gesture", "approval sign"]
  texts: ["One fist comes up ahead of the chest with the elbow flexed.", "The person presents one hand at chest level on a bent arm.", "Show that all is good with your thumb."]
fist pump:
  programs: ["right_arm move up overhead fast repeated"]
  aliases: ["punch the air", "cheering with a fist"]
  texts: ["Thrust the right fist rapidly above the head and pull it back, several times.", "The right arm shoots skyward again and again.", "Celebrate a goal by punching the air with your right hand."]
cheer:
  programs: ["arms reach overhead straight fast"]
  aliases: ["hooray", "throw hands up"]
  texts: ["Both arms fly up from the sides to full extension above the head.", "In one quick motion the two hands are flung toward the ceiling.", "Shout hooray with your arms in the air."]
shrug:
  programs: ["trunk shrug; arms reach side waist_high bent"]
  aliases: ["no idea gesture", "shrugging"]
  texts: ["The shoulders lift toward the ears while both forearms open out at waist level.", "Bent arms turn outward beside the waist as the shoulders hunch up.", "Show that you have no clue, palms up."]
nod yes:
  programs: ["head nod repeated"]
  aliases: ["nodding", "agreeing"]
  texts: ["The chin dips and rises several times while the rest of the body is still.", "Repeated up-and-down motion of the head.", "Say yes without speaking."]
shake the head:
  programs: ["head shake repeated"]
  aliases: ["saying no", "disagreeing"]
  texts: ["Rotate the head left and right a few times, keeping the shoulders quiet.", "The face swivels from one side to the other repeatedly.", "Refuse without a word."]
wag a finger:
  programs: ["right_arm wave side_to_side front chest_high small repeated"]
  aliases: ["scolding", "no-no gesture"]
  texts: ["The right hand, raised before the chest, wiggles a short way left and right.", "Tiny lateral oscillations of the right forearm at shoulder level.", "Tell off a child with your right index finger."]
calm down gesture:
  programs: ["arms wave up_down front waist_high slow repeated"]
  aliases: ["slow down signal", "quiet down"]
  texts: ["Both hands, out in front at waist level, press gently down and rise again repeatedly.", "The forearms bob slowly and vertically ahead of the belly.", "Ask a room to settle, palms to the floor."]
time out signal:
  programs: ["arms tap other_hand head_high"]
  aliases: ["T sign", "call a timeout"]
  texts: ["Both hands rise to face level and one comes down onto the other.", "The hands touch each other once at the height of the head.", "Ask the referee for a break."]
forearms in an X:
  programs: ["arms reach other_shoulder bent"]
  aliases: ["no entry sign", "crossed forearms"]
  texts: ["Each hand travels up to the opposite shoulder so that the forearms cross over the chest.", "Both bent arms overlap diagonally, fingers at the far shoulders.", "Make a big X on your chest to say no."]
blow a kiss:
  programs: ["right_arm reach mouth > right_arm swing forward head_high"]
  aliases: ["throwing a kiss", "send a kiss"]
  texts: ["The right hand touches the lips, then arcs away forward at face level.", "From the mouth, the right forearm unfolds toward the front.", "Send someone a kiss with your right hand."]
hand on heart:
  programs: ["right_arm hold chest"]
  aliases: ["pledge", "swear an oath"]
  texts: ["The right palm lies on the chest and remains there.", "With elbow bent, the right hand is kept against the breastbone.", "Stand for the anthem, right hand over your heart."]
facepalm:
  programs: ["arm reach face; head tilt down"]
  aliases: ["hand to forehead", "embarrassed"]
  texts: ["One hand rises to cover the forehead while the head drops forward.", "The face sinks down into a lifted palm.", "React to a really silly mistake."]
shush:
  programs: ["arm hold mouth"]
  aliases: ["finger on lips", "be quiet sign"]
  texts: ["One hand is raised to the lips and held there.", "A finger stays in front of the mouth with the elbow folded.", "Tell everyone to hush."]
roll the hands:
  programs: ["arms circle sagittal forward front chest_high bent alternating repeated"]
  aliases: ["travelling signal", "wind the bobbin"]
  texts: ["Both forearms, level before the chest, revolve forward around each other continuously.", "The bent arms tumble over one another, away from the body.", "Roll your fists like a referee calling a substitution."]
turn an air dial:
  programs: ["right_arm twist front chest_high"]
  aliases: ["rotate wrist gesture", "volume knob"]
  texts: ["Hold the right hand ahead at chest level and rotate the forearm about its own axis.", "The right wrist turns over in front of the body.", "Turn up an imaginary volume knob with your right hand."]
air tap:
  programs: ["arm tap front chest_high small"]
  aliases: ["click gesture", "poke"]
  texts: ["One hand, lifted before the chest, makes a tiny jab and withdraws.", "A small poke ahead at shoulder level.", "Click a floating button in virtual reality."]
flip the palm:
  programs: ["arm twist front waist_high bent"]
  aliases: ["turn hand over", "palm up palm down"]
  texts: ["With the elbow at a right angle, one forearm rolls so that the palm faces the other way.", "A hand is turned over at waist level in front.", "Show the back of your hand, then the palm."]
marshal an aircraft:
  programs: ["arms curl head_high repeated"]
  aliases: ["guide a truck in", "come forward signal"]
  texts: ["With upper arms raised, both forearms fold toward the head and open again, repeatedly.", "The elbows flex and extend together with the hands at face level.", "Guide a plane to its stand with two batons."]
hail a taxi:
  programs: ["right_arm reach side overhead > right_arm wave overhead small repeated"]
  aliases: ["flag a cab", "attract attention"]
  texts: ["The right arm goes up and out above the head, then the hand makes little shakes.", "After rising diagonally overhead, the right hand flutters.", "Get a cab driver to notice you with your right arm."]
diagonal sweep upward:
  programs: ["right_arm swing up right front large"]
  aliases: ["rising slash", "diagonal swipe up"]
  texts: ["From the left hip the right hand sweeps in a long arc up and to the right.", "The right arm fans across the front from low left to high right.", "Draw a sword with a flourish of your right arm."]
diagonal sweep downward:
  programs: ["right_arm swing down left front large"]
  aliases: ["falling slash", "diagonal swipe down"]
  texts: ["The right hand starts high on the right and arcs widely down toward the left hip.", "A big descending leftward cut of the right arm before the body.", "Slash through jungle with a machete, from upper right to lower left."]
raise both hands gesture:
  programs: ["arms move up front chest_high"]
  aliases: ["lift gesture", "everybody rise"]
  texts: ["Both hands rise together in front of the body from the waist to the shoulders.", "The two forearms float upward ahead of the chest.", "Invite the audience to stand, palms up."]
lower both hands gesture:
  programs: ["arms move down front waist_high"]
  aliases: ["press down gesture", "be seated sign"]
  texts: ["From chest level, both hands descend in front until they reach the waist.", "The two palms sink vertically ahead of the belly.", "Signal to the choir to sit."]
