# Each class as several writers freely worded it, one line each. Model-labelled from the names alone.
swipe left:
  - "The right hand sweeps horizontally across the front of the body from right to left."
  - "The person lifts the right hand in front of the chest and sweeps it horizontally across the body from right to left."
  - "Lift your right hand in front of you and sweep it across your body from right to left in one smooth stroke."
  - "You hold your right hand out in front of you and sweep it across to the left, like turning the page of a giant book."
swipe right:
  - "The right hand sweeps horizontally across the front of the body from left to right."
  - "The person brings the right hand over to the left of the chest and sweeps it horizontally outward to the right."
  - "Lift your right hand in front of you and sweep it outward from left to right in one smooth stroke."
  - "Your right hand starts over by your left side and brushes through the air to the right, as if sliding a curtain open."
wave:
  - "The right hand rises to head height and swings from side to side."
  - "The person raises the right hand beside the head and swings the forearm from side to side several times."
  - "Raise your right hand beside your head and swing it from side to side a few times, as if saying hello."
  - "You put your right hand up by your head and waggle it from side to side to say hello."
clap:
  - "Both hands repeatedly strike together and part in front of the chest."
  - "The person brings both hands up before the chest and strikes the palms together quickly and repeatedly."
  - "Hold both hands in front of your chest and smack your palms together quickly, letting them spring apart again."
  - "You smack your palms together in front of your chest a few times, like at the end of a show."
throw:
  - "The right arm draws back above the shoulder and swings quickly forward."
  - "The person draws the right hand back over the shoulder and flings it quickly forward and down."
  - "Bring your right hand back by your ear, then fling it forward fast and let your arm follow through and down."
  - "You pull your right hand back past your ear and then fling it forward as though chucking a ball."
cross arms:
  - "Both forearms lift and fold over each other across the chest."
  - "The person lifts both forearms and folds them over each other against the chest, holding them there briefly."
  - "Bring both forearms up and fold one over the other across your chest, pause, and let them down."
  - "Both arms come up and fold over each other against your chest, the way people do when they're annoyed."
basketball shoot:
  - "Both hands lift overhead, then the right arm extends up and forward with a wrist flick."
  - "The person brings both hands up to the face, then extends the arms up and forward, finishing with a flick of the right wrist."
  - "Lift both hands up by your face, then stretch your right arm up and forward and flick your wrist toward the hoop."
  - "With a little dip of the knees, you lift the ball above your forehead in both hands and flick it up toward the hoop."
draw x:
  - "The right hand traces two crossing diagonal strokes in front of the body."
  - "The person traces two crossing downward diagonal strokes in the air with the right hand."
  - "With your right hand out in front, sweep down on a slant, lift it again and sweep down the opposite slant so the lines cross."
  - "Using your right hand, you make two slanting strokes in the air that cross in the middle like a big X."
draw circle clockwise:
  - "The right hand traces a round loop in the air, moving rightward from the top."
  - "The person moves the outstretched right hand around a loop, going from the top to their right, down, and back up on the left."
  - "Reach your right hand forward and trace one smooth loop, going from the top to the right, down, left and back up."
  - "You reach out and trace a big loop in the air, going round the same way as the hands of a clock."
draw circle counter-clockwise:
  - "The right hand traces a round loop in the air, moving leftward from the top."
  - "The person moves the outstretched right hand around a loop, going from the top to their left, down, and back up on the right."
  - "Reach your right hand forward and trace one smooth loop, going from the top to the left, down, right and back up."
  - "Your hand goes round in a ring in front of you, over the top to the left and back along the bottom, like a clock running backwards."
draw triangle:
  - "The right hand traces three straight lines in the air, returning to its starting corner."
  - "The person traces three straight joined lines in the air with the right hand, turning sharply at each corner."
  - "Trace three straight lines in the air with your right hand, turning sharply at each corner and finishing where you began."
  - "You sketch three straight lines in the air with one hand, turning sharply at each corner and ending up where you began."
bowling:
  - "The right arm swings back, then low and forward, as the body steps and bends."
  - "The person steps forward and bends low, swinging the right arm far back and then forward underarm close to the floor."
  - "Step forward and bend low as your right arm swings back, then sweep it forward underarm as if rolling a ball along the floor."
  - "You step in and bend low while your right arm swings back and then forward to roll the ball down the lane."
boxing:
  - "The fists rise to guard the face and punch quickly forward in turn."
  - "The person holds both fists near the chin and punches them sharply forward one after the other."
  - "Hold both fists up by your chin and punch straight out with one and then the other, snapping each back quickly."
  - "With your fists up by your chin, you jab at someone in front of you with one hand and then the other."
baseball swing:
  - "Both hands swing together from one shoulder across the body as the torso twists."
  - "The person holds both hands together by the shoulder and sweeps them fast and level across the body, twisting the hips and trunk."
  - "Hold your hands together by your right shoulder, then turn your hips and chest to swing both arms hard and level across your body."
  - "You grip a bat with both hands over your right shoulder and whip it round to the left, twisting your hips as you go."
tennis swing:
  - "The right arm draws back sideways and sweeps forward across the body at waist height."
  - "The person takes the right arm back and out to the side, then sweeps it forward across the body as the trunk turns."
  - "Take your right arm back and out to the side, then sweep it forward and across at waist height as your body turns."
  - "You take the racket back on your right side and sweep it forward and across your body to hit the ball at about waist height."
arm curl:
  - "Both elbows bend to bring the hands up to the shoulders, then lower them."
  - "The person keeps the elbows by the sides and bends them to bring both hands up to the shoulders, then lowers them."
  - "Keep your elbows tucked by your sides, bend them to bring both hands up to your shoulders, then lower smoothly."
  - "Keeping your elbows tucked in, you bring both hands up to your shoulders and let them down again as if lifting dumbbells."
tennis serve:
  - "The left hand tosses upward, then the right arm swings overhead and down across the body."
  - "The person lifts the left hand as if tossing a ball, then swings the right arm from behind the head, high over and down across the body."
  - "Toss upward with your left hand, then reach your right arm high from behind your head and whip it forward and down."
  - "One hand tosses the ball up, and the other swings the racket from behind your back, high over your head and down through it."
push:
  - "Both hands thrust straight forward from the chest and then come back."
  - "The person brings both hands to the chest with the palms outward and presses them forward until the arms are straight."
  - "Start with both hands at your chest, palms forward, press them straight out until your arms are long, and bring them back."
  - "You start with both palms near your chest and shove them straight out, like getting a heavy door to open."
knock:
  - "The raised right fist taps forward several times in short, quick strokes."
  - "The person raises the right fist in front of the shoulder and raps it forward in a few short, quick taps."
  - "Raise your right fist in front of your shoulder and give a few short, quick forward taps, as if at a door."
  - "You raise your right fist and rap your knuckles on a door a few quick times."
catch:
  - "The right hand reaches out quickly, closes in the air and draws back."
  - "The person quickly reaches the right hand out and up, closes it as if on a flying object and draws it back in."
  - "Reach your right hand out quickly, close it as though grabbing a flying ball, and draw it back in."
  - "Your right hand shoots out to grab something flying toward you and then comes back in with it."
pick up and throw:
  - "The person bends to reach the floor with the right hand, rises and throws forward."
  - "The person stoops to reach the floor with the right hand, straightens up and flings that arm forward from above the shoulder."
  - "Bend down and reach your right hand to the floor, then stand up, draw that arm back and fling it forward."
  - "You stoop to get something off the floor with your right hand, straighten up and hurl it away."
jog in place:
  - "The legs bounce quickly from foot to foot on the spot, bent arms pumping."
  - "The person bounces quickly from foot to foot on the spot, lifting the knees and pumping the bent arms."
  - "Bounce lightly and quickly from foot to foot on the spot, lifting your knees and pumping your bent arms."
  - "You run lightly without going anywhere, bouncing from foot to foot with your bent arms pumping."
walk in place:
  - "The feet lift in turn on the spot at an easy pace, arms swinging gently."
  - "The person lifts and lowers each foot in turn at an unhurried pace without travelling, the arms swinging lightly."
  - "Step on the spot at an easy pace, lifting each knee in turn and letting your arms swing gently."
  - "You march gently on the spot, lifting one foot and then the other while your arms swing a little."
sit to stand:
  - "From a seat, the torso leans forward and the legs straighten to lift the body."
  - "The seated person leans forward and straightens the knees and hips to rise fully upright."
  - "From your chair, lean forward, press through your feet and straighten your knees and hips until you are standing tall."
  - "You lean forward in your chair and push through your legs until you're up on your feet."
stand to sit:
  - "From standing, the hips and knees bend to lower the body onto a seat."
  - "The standing person bends the hips and knees, leaning forward while lowering the body back onto a seat."
  - "Start standing tall, then bend your knees, ease your hips back and lower yourself gently onto the chair."
  - "From standing, you bend your knees and ease your bottom back down onto a chair."
forward lunge:
  - "One leg steps far forward and both knees bend, then the body pushes back upright."
  - "The person steps one foot far ahead and bends both knees to lower the hips, then pushes back upright."
  - "Take a long step forward with one foot, bend both knees to sink down, then push off the front foot to come back."
  - "You take a big step ahead with your left foot, sink until your back knee is near the floor, and push yourself back up."
squat:
  - "Both knees bend deeply to lower the hips, arms held forward, then straighten again."
  - "The person bends both knees deeply and sinks the hips down and back with the arms held forward, then stands again."
  - "Reach your arms forward for balance, bend both knees and drop your hips low as if sitting, then stand right back up."
  - "With both arms held straight out in front, you drop your hips as if there were a low stool behind you and then rise again."
