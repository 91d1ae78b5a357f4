# Everyday sports as atomic motions. Model-labelled.
throw a ball:
  programs: ["right_arm reach behind head_high bent > right_arm swing forward head_high fast"]
  aliases: ["overarm throw", "throwing", "hurl"]
  texts: ["Cock the right hand behind the head, then whip it forward past the ear as the elbow extends.", "After a high wind-up to the rear, the right arm accelerates ahead.", "Chuck a stone as far as you can with your right hand."]
underarm toss:
  programs: ["arm swing forward low straight"]
  aliases: ["lob", "underhand throw"]
  texts: ["One straight arm swings like a pendulum from behind the hip to the front.", "A low forward arc of a single extended arm.", "Gently lob the keys to a friend."]
toss straight up:
  programs: ["right_arm move up front chest_high fast"]
  aliases: ["flip a coin", "ball toss"]
  texts: ["The right hand shoots upward from the waist in front of the chest.", "A quick vertical flick of the right forearm ahead of the body.", "Pop an apple into the air with your right hand."]
catch with two hands:
  programs: ["arms reach front chest_high fast > arms move backward chest joined"]
  aliases: ["catching", "receive a pass"]
  texts: ["Both hands dart out ahead at chest level, then come back together to the body.", "The arms extend quickly and draw in to the breastbone as one.", "Grab the ball and hug it in."]
one-handed catch:
  programs: ["right_arm reach front head_high fast"]
  aliases: ["snatch from the air", "catch"]
  texts: ["The right hand darts up and ahead to face level and stops.", "A sudden reach of the right arm in front of the head.", "Pluck a flying ball with your right hand."]
baseball pitch:
  programs: ["left_leg lift; arms hold chest joined > left_leg lunge forward; right_arm swing forward down head_high fast; trunk twist left"]
  aliases: ["pitching", "throw a fastball"]
  texts: ["Lift the left knee with hands at the chest, then stride forward while the right arm whips over and the trunk rotates left.", "From a left-knee-up balance, a long step and leftward turn launch the right arm forward and down.", "Wind up on the mound and fire it in right-handed."]
swing a bat:
  programs: ["arms hold own_shoulder joined > arms swing left chest_high joined fast; trunk twist left"]
  aliases: ["baseball batting", "hit a home run"]
  texts: ["Both hands start together by the shoulder, then sweep level to the left as the trunk rotates with them.", "A fast horizontal two-handed arc leftward, driven by a turn of the torso.", "Load the bat on your shoulder and smash the pitch."]
golf drive:
  programs: ["trunk twist right; arms swing up right joined > trunk twist left; arms swing down left joined fast large"]
  aliases: ["golf swing", "tee off"]
  texts: ["The joined hands rise to the right as the torso coils, then sweep rapidly down and through to the left.", "A two-handed backswing up to the right unwinds into a big, quick leftward arc past the legs.", "Take the club back and drive the ball down the fairway."]
putt:
  programs: ["trunk lean forward; arms swing left low joined small slow"]
  aliases: ["golf putting", "tap in"]
  texts: ["Leaning forward, move the joined hands a short way to the left below the waist, gently.", "A small slow pendulum of both arms leftward under an inclined trunk.", "Roll the ball softly into the hole."]
forehand:
  programs: ["right_arm reach behind waist_high > right_arm swing forward inward waist_high fast; trunk twist left"]
  aliases: ["tennis forehand", "forehand drive"]
  texts: ["Draw the right arm back, then sweep it forward and across at waist level as the trunk turns left.", "From behind the hip the right hand arcs quickly to the far side, torso rotating along.", "Take the racket back and hit the ball on your right side."]
backhand:
  programs: ["right_arm reach across waist_high > right_arm swing forward outward chest_high fast; trunk twist right"]
  aliases: ["tennis backhand", "backhand drive"]
  texts: ["The right hand starts by the left hip and sweeps quickly forward and outward while the trunk unwinds.", "After crossing the body, the right arm opens out in a fast rising arc.", "Hit the ball from your left with the back of your right hand leading."]
two-handed backhand:
  programs: ["trunk twist left; arms reach side waist_high joined > arms swing right chest_high joined fast; trunk twist right"]
  aliases: ["double-handed backhand", "two hand stroke"]
  texts: ["Turn left with both hands together beside the waist, then sweep them rapidly to the right, rotating the torso.", "The linked arms load on the left and arc rightward at chest level.", "Grip the racket with both hands and drive through from the left."]
serve with a racket:
  programs: ["left_arm reach overhead; right_arm reach behind head_high bent > right_arm swing forward down overhead fast"]
  aliases: ["tennis serve", "overhead service"]
  texts: ["The left arm rises overhead while the right cocks behind the head, then the right swings over the top and down.", "Following an upward lift of the left hand, the right arm whips through a high arc.", "Toss with the left and strike at full stretch with the right."]
overhead smash:
  programs: ["right_arm swing down forward overhead fast"]
  aliases: ["badminton smash", "overhead clear"]
  texts: ["From above the head the right arm snaps forward and downward.", "A violent high-to-low arc of the right hand, starting overhead.", "Put the shuttle away with your right arm."]
net volley:
  programs: ["right_arm move forward side chest_high small fast; left_leg step forward"]
  aliases: ["tennis volley", "block at the net"]
  texts: ["Step in with the left foot as the right hand makes a short sharp push beside the chest.", "A compact forward jab of the right arm goes with a left step.", "Punch the ball back before it bounces, racket in your right hand."]
table tennis rally:
  programs: ["right_arm swing forward inward waist_high small fast repeated; trunk lean forward"]
  aliases: ["ping pong", "table tennis"]
  texts: ["Leaning in, the right forearm makes short rapid arcs forward and across at waist level, repeatedly.", "Quick compact strokes of the right arm follow each other under an inclined torso.", "Keep the little ball going over the table with your right hand."]
throw a frisbee:
  programs: ["right_arm reach across chest_high bent > right_arm swing outward chest_high fast"]
  aliases: ["disc throw", "frisbee backhand"]
  texts: ["Curl the right arm across the chest, then fling it out horizontally.", "The right elbow uncoils from the far side in a flat, fast arc.", "Skim a disc to your dog right-handed."]
throw a dart:
  programs: ["right_arm hold head_high bent > right_arm move forward head_high small fast"]
  aliases: ["darts", "paper plane throw"]
  texts: ["The right hand pauses by the face with the elbow bent, then flicks a short way ahead.", "After aiming at eye level, the right forearm snaps forward.", "Aim for the bullseye with your right hand."]
ten-pin bowling:
  programs: ["right_arm swing backward low straight > right_arm swing forward low straight; left_leg lunge forward; trunk lean forward"]
  aliases: ["bowling", "roll a ball"]
  texts: ["Swing the straight right arm back, then forward near the floor while lunging on the left leg.", "A low pendulum of the right arm goes rearward and then ahead as the body dips into a left stride.", "Send the ball down the lane with your right hand."]
cricket bowling:
  programs: ["body run forward > right_arm circle sagittal forward straight large fast"]
  aliases: ["fast bowling", "overarm delivery"]
  texts: ["Run ahead, then wheel the straight right arm over the top in one rapid revolution.", "A run-up ends with a big forward windmill of the right arm.", "Charge in and bowl right-arm at the stumps."]
cricket drive:
  programs: ["left_leg lunge forward; arms swing forward up low joined"]
  aliases: ["cricket batting", "straight drive"]
  texts: ["Stride forward on the left leg while the joined hands arc from low to high ahead.", "Both arms swing through together below the waist over a bent left knee.", "Left foot to the pitch of the ball and swing the bat through."]
shoot a basket:
  programs: ["body bounce; arms reach head_high bent > arms move up forward overhead"]
  aliases: ["basketball shot", "free throw"]
  texts: ["Dip the knees with both hands at the forehead, then extend the arms up and forward.", "From a bent set position by the head, the hands are pushed high and ahead.", "Bend your knees and put the ball in the hoop."]
jump shot:
  programs: ["body jump up; arms move up forward overhead"]
  aliases: ["basketball jumper", "three pointer"]
  texts: ["Spring off both feet while pushing both hands up and ahead above the head.", "The arms extend overhead at the top of a vertical leap.", "Rise over the defender and release the ball."]
layup:
  programs: ["body run forward > body hop up; right_arm reach overhead"]
  aliases: ["drive to the basket", "dunk"]
  texts: ["Run in, then take off from one foot with the right arm stretching overhead.", "A few running strides lead to a single-leg leap and a high right-hand reach.", "Lay the ball off the backboard with your right hand."]
dribble a basketball:
  programs: ["right_arm wave up_down waist_high repeated; trunk lean forward"]
  aliases: ["bounce a ball", "dribbling"]
  texts: ["The right hand pumps down and up at waist level while the trunk leans forward.", "Slightly stooped, the person keeps pushing the right palm toward the floor.", "Keep the ball bouncing with your right hand."]
play basketball:
  programs: ["body run; right_arm wave up_down waist_high repeated > body jump up; arms reach overhead"]
  aliases: ["basketball game", "shooting hoops"]
  texts: ["Run while the right hand pumps at the waist, then jump with both arms overhead.", "Running with a bobbing right forearm gives way to a leap and a high reach.", "Dribble up the court right-handed and go up for a shot."]
chest pass:
  programs: ["arms reach chest bent > arms move forward chest_high fast"]
  aliases: ["two hand pass", "netball pass"]
  texts: ["Both hands start at the chest and shoot straight ahead until the elbows lock.", "A rapid two-armed thrust away from the breastbone.", "Snap the ball to a teammate with both hands."]
throw-in:
  programs: ["arms reach behind overhead joined > arms swing forward overhead joined fast"]
  aliases: ["two hand overhead throw", "soccer throw in"]
  texts: ["Take both hands together behind the head, then whip them forward over the top.", "The joined arms arc from the rear to the front above the head.", "Put the ball back into play from the touchline."]
kick a ball:
  programs: ["right_leg kick forward fast"]
  aliases: ["soccer kick", "shoot at goal", "punt"]
  texts: ["Standing on the left foot, swing the right leg back and then sharply ahead as the knee extends.", "The right foot is whipped forward in one quick arc.", "Boot the ball with your right foot."]
side-foot pass:
  programs: ["right_leg kick inward small"]
  aliases: ["short pass", "instep pass"]
  texts: ["The right foot swings a short way across the front of the standing leg.", "A small inward stroke of the right leg.", "Knock the ball to a teammate with the inside of your right foot."]
dribble a football:
  programs: ["body run forward slow; legs kick forward small alternating repeated"]
  aliases: ["playing soccer", "run with the ball"]
  texts: ["Jog ahead while the feet make little forward flicks in turn.", "Small alternating kicks are mixed into a slow run.", "Keep the ball close as you go up the pitch."]
keepie-uppie:
  programs: ["legs lift alternating small repeated"]
  aliases: ["juggle a football", "knee juggling"]
  texts: ["The knees pop up a little, one after the other, continuously.", "Short alternating thigh lifts on the spot.", "Keep the ball off the ground with your knees."]
head a ball:
  programs: ["body jump up; head nod fast"]
  aliases: ["header", "heading"]
  texts: ["Leap off both feet and snap the head forward at the top.", "A sharp nod is made in mid-air.", "Rise to meet the cross with your forehead."]
goalkeeper dive:
  programs: ["arms reach overhead; body fall right fast"]
  aliases: ["diving save", "dive to the right"]
  texts: ["Both arms stretch beyond the head while the body launches rightward onto the ground.", "The person drops quickly to the right at full stretch.", "Fling yourself right to stop the penalty."]
volleyball bump:
  programs: ["body bounce; arms swing up front waist_high joined straight"]
  aliases: ["forearm pass", "dig"]
  texts: ["The knees flex and extend while both straight arms, held together, lift in front at waist level.", "A platform of joined forearms rises with a dip of the legs.", "Clasp your hands and dig the serve."]
volleyball set:
  programs: ["arms move up overhead small fast"]
  aliases: ["overhead pass", "finger pass"]
  texts: ["Both hands, above the forehead, give a short quick push upward.", "A brief high two-handed extension toward the ceiling.", "Pop the ball up with your fingertips."]
volleyball spike:
  programs: ["body jump up; right_arm reach overhead > right_arm swing down forward fast"]
  aliases: ["spiking", "attack hit"]
  texts: ["Jump with the right arm raised, then slam it forward and down.", "At the peak of a leap the lifted right hand lashes downward.", "Hammer the ball over the net right-handed."]
block at the net:
  programs: ["body jump up; arms reach overhead straight"]
  aliases: ["volleyball block", "rebound"]
  texts: ["Push off both feet with both arms stretching vertically.", "A vertical leap with the hands as high as possible.", "Go up and make a wall with your hands."]
hockey shot:
  programs: ["trunk lean forward; arms swing left low joined fast"]
  aliases: ["slap shot", "hit with a stick"]
  texts: ["Bent forward, sweep both hands together quickly from right to left at knee level.", "A low, fast, two-handed stroke leftward with the torso inclined.", "Whack the puck at the goal."]
jab:
  programs: ["left_arm move forward head_high fast"]
  aliases: ["lead punch", "left jab"]
  texts: ["The left fist shoots straight out from the chin and snaps back.", "A rapid linear extension of the left arm at face level.", "Flick out your left glove."]
straight punch:
  programs: ["right_arm move forward chest_high fast; trunk twist left"]
  aliases: ["cross", "punching", "right punch"]
  texts: ["Drive the right fist straight ahead at shoulder level while the torso rotates left.", "The right arm extends explosively, with the shoulder turning in behind it.", "Hit the bag hard with your right."]
hook punch:
  programs: ["right_arm swing inward head_high bent fast; trunk twist left"]
  aliases: ["right hook", "roundhouse punch"]
  texts: ["With the elbow at a right angle, the right fist arcs horizontally across at head level as the trunk turns.", "A fast, bent-arm inward sweep on the right, powered by torso rotation.", "Come round the guard with your right hand."]
uppercut:
  programs: ["right_arm swing up front head_high bent fast"]
  aliases: ["rising punch", "upward punch"]
  texts: ["The bent right arm drives upward from the waist to chin level in front.", "A quick vertical scoop of the right fist, elbow flexed.", "Catch them under the jaw with your right."]
shadow boxing:
  programs: ["arms move forward chest_high alternating fast repeated; body bounce repeated"]
  aliases: ["boxing", "punching bag", "sparring"]
  texts: ["The fists shoot ahead in turn, rapidly, while the knees keep bouncing.", "Left and right arms alternate quick forward thrusts over springy legs.", "Stay light on your feet and throw one-twos."]
boxing guard:
  programs: ["arms hold face bent"]
  aliases: ["fists up", "fighting stance", "cover up"]
  texts: ["Both fists are kept in front of the face with the elbows tucked.", "Folded arms hold the hands by the cheeks.", "Keep your gloves up."]
duck a blow:
  programs: ["body squat fast; trunk lean forward"]
  aliases: ["ducking", "bob and weave"]
  texts: ["Drop quickly at the knees with the trunk tipping forward, then come back up.", "The head is lowered suddenly by a fast squat and lean.", "Get under the punch."]
front kick:
  programs: ["right_leg lift > right_leg kick forward fast large"]
  aliases: ["snap kick", "push kick"]
  texts: ["Raise the right knee, then shoot the foot out high ahead.", "The right thigh comes up before the lower leg lashes forward.", "Chamber your right leg and kick the pad."]
side kick:
  programs: ["right_leg kick outward fast; trunk lean left"]
  aliases: ["lateral kick", "karate side kick"]
  texts: ["The right leg thrusts out sideways while the trunk tilts left.", "Leaning away, the person drives the right heel laterally.", "Kick a target on your right with the edge of your foot."]
roundhouse kick:
  programs: ["right_leg kick forward inward large fast; trunk twist left"]
  aliases: ["turning kick", "round kick"]
  texts: ["The right leg whips round high, forward and across, as the torso rotates left.", "A big, quick, curving kick with the right shin crosses the midline.", "Turn your hip over and hit the bag with your right shin."]
back kick:
  programs: ["leg kick backward fast; trunk lean forward"]
  aliases: ["mule kick", "rear kick"]
  texts: ["One heel drives straight behind while the chest tips forward.", "The trunk inclines as a leg thrusts rearward.", "Kick the door shut behind you."]
knee strike:
  programs: ["right_leg lift fast; arms move down front waist_high"]
  aliases: ["knee attack", "clinch knee"]
  texts: ["Drive the right knee up sharply as both hands pull down to the waist.", "The hands descend to meet a fast-rising right thigh.", "Pull the pad onto your right knee."]
karate chop:
  programs: ["right_arm reach ear > right_arm swing down front chest_high fast"]
  aliases: ["knife hand strike", "chop"]
  texts: ["Raise the right hand to the ear, then cut sharply down in front.", "From beside the head the right forearm slices downward.", "Break a board with the edge of your right hand."]
rising block:
  programs: ["arm move up front overhead bent fast"]
  aliases: ["high block", "fend off a blow"]
  texts: ["One bent forearm shoots up in front until it is above the forehead.", "A flexed arm is raised abruptly over the head.", "Shield your head from a falling stick."]
fencing lunge:
  programs: ["right_leg lunge forward fast; right_arm move forward chest_high straight"]
  aliases: ["sword thrust", "stab"]
  texts: ["The right arm extends ahead while the right leg lunges forward quickly.", "A fast deep right stride carries the straight right arm forward.", "Go for the touch with the foil in your right hand."]
two-handed sword cut:
  programs: ["arms reach overhead joined > arms swing down front chest_high joined fast; right_leg step forward"]
  aliases: ["kendo strike", "overhead cut"]
  texts: ["Lift the joined hands overhead, then bring them down fast in front while stepping with the right foot.", "A high two-handed wind-up falls to chest level on a right step.", "Step in on your right foot and strike with the bamboo sword."]
draw a bow:
  programs: ["left_arm hold front chest_high straight; right_arm move backward face slow"]
  aliases: ["archery", "shoot an arrow"]
  texts: ["The left arm stays extended at shoulder level while the right hand pulls slowly back to the cheek.", "One gradual retraction of the right hand to the face, opposite a straight left arm.", "Bow in your left hand, bring the string to your chin with the right."]
aim a pistol:
  programs: ["arms hold front chest_high joined straight"]
  aliases: ["target shooting", "aim a gun"]
  texts: ["Both arms are extended ahead with the hands together, held steady at shoulder level.", "The clasped hands stay out before the chest on locked elbows.", "Line up the sights with a two-handed grip."]
shot put:
  programs: ["right_arm hold neck; trunk twist right > right_arm move forward up overhead fast; trunk twist left"]
  aliases: ["putting the shot", "heave"]
  texts: ["With the right hand at the neck and torso coiled, unwind and thrust the arm up and forward.", "The trunk turns from right to left as the right arm drives high from under the jaw.", "Launch the iron ball from your neck with the right arm."]
front crawl:
  programs: ["body lie prone; arms circle sagittal forward alternating large repeated; legs swing alternating small repeated"]
  aliases: ["freestyle swimming", "swimming"]
  texts: ["Face down, the arms wheel forward in turn while the legs flutter.", "Alternate big forward arm revolutions and small leg beats in a prone position.", "Swim lengths of freestyle."]
breaststroke arms:
  programs: ["arms move forward chest_high joined > arms swing outward backward chest_high"]
  aliases: ["breaststroke", "dry land swimming"]
  texts: ["Push both hands ahead together, then sweep them apart and back at chest level.", "The joined arms extend, then open in two flat arcs.", "Part the water like a frog."]
backstroke:
  programs: ["body lie supine; arms circle sagittal backward alternating straight repeated"]
  aliases: ["back crawl", "swim on the back"]
  texts: ["Lying face up, the straight arms revolve backward one after the other.", "Alternating reverse windmills in a supine position.", "Swim looking at the ceiling."]
paddle a kayak:
  programs: ["body sit on_floor; arms circle sagittal backward front chest_high alternating repeated; trunk twist repeated"]
  aliases: ["kayaking", "canoeing"]
  texts: ["Seated low, the hands circle in turn before the chest while the torso rotates each way.", "Rhythmic trunk twists drive alternating arm loops in a floor-level seat.", "Dip the blade on one side and then the other."]
skate:
  programs: ["legs step outward alternating repeated; trunk lean forward; body walk forward"]
  aliases: ["ice skating", "rollerblading"]
  texts: ["Leaning forward, push each leg out sideways in turn to travel ahead.", "Alternate lateral leg drives move the inclined body onward.", "Glide round the rink."]
downhill skiing:
  programs: ["body crouch; trunk sway side_to_side repeated; arms hold front waist_high"]
  aliases: ["slalom", "skiing"]
  texts: ["With knees bent and hands ahead at the waist, shift the body from side to side.", "A crouched stance rocks left and right under quiet arms.", "Carve turns down the piste."]
cast a fishing rod:
  programs: ["right_arm swing backward head_high bent > right_arm swing forward chest_high fast"]
  aliases: ["fly casting", "crack a whip"]
  texts: ["The right forearm tips back by the head, then flicks ahead.", "A rearward lift of the bent right arm reverses into a quick forward arc.", "Send the line over the river with your right hand."]
ride a horse:
  programs: ["body sit; legs spread; arms hold front waist_high; trunk sway back_and_forth repeated"]
  aliases: ["horse riding", "trotting"]
  texts: ["Seated with legs apart and hands ahead at the waist, the trunk rocks to and fro.", "Astride, the torso keeps swaying forward and back behind steady hands.", "Hold the reins and move with the saddle."]
