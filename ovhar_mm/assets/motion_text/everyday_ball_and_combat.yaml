# The single moves of ball, racket, bat, target, water, winter, athletic and combat sports, and umpires' signals. Model-labelled.
play football:
  programs: ["body run forward > right_leg kick forward fast > body walk", "body run unsteady; legs kick forward small alternating repeated"]
  aliases: ["playing soccer", "five-a-side match", "having a kickabout", "futsal", "a game of footy in the park"]
  texts: ["Sprints, jogs and spells of walking follow each other without pattern, and now and then a foot strikes the ball.", "Chase the play up and down the pitch, swerving and stopping, and kick whenever the ball comes your way."]
instep drive:
  programs: ["left_leg step forward > right_leg kick forward large fast; left_arm reach side chest_high", "body run forward > right_leg kick forward large fast"]
  aliases: ["shoot at goal", "taking a penalty", "soccer shot", "hit it with your laces", "goal kick"]
  texts: ["Plant the left foot, then lash the right leg through from far behind, toes pointed, while the left arm flies out for balance.", "After a short approach the right hip flexes and the knee extends explosively, the foot following through high in front."]
side-foot pass:
  programs: ["right_leg kick forward inward small"]
  aliases: ["short soccer pass", "passing with the inside of the foot", "push pass along the grass", "knock it to a teammate"]
  texts: ["With the toes turned out, the right leg makes a short, controlled swing ahead and slightly across, like a putter.", "Stand on the left foot and nudge the ball away with the inner edge of the right."]
back-heel:
  programs: ["right_leg kick backward small fast"]
  aliases: ["heel pass", "flicking the ball behind you", "cheeky backheel", "reverse pass with the heel"]
  texts: ["The right foot jabs a short way to the rear while the player keeps facing ahead.", "Step over the ball and snap your right heel back into it."]
football volley:
  programs: ["right_leg kick forward inward large fast; trunk lean left; arms reach side chest_high"]
  aliases: ["side volley", "kicking a ball out of the air", "hit it on the full", "first-time strike at hip height"]
  texts: ["Tip the torso to the left and whip the right leg round almost level with the hip, arms spread.", "Before the ball can land, the right shin sweeps through it in a high flat arc and the shoulders fall away to the other side."]
football header:
  programs: ["body jump up; trunk lean backward > trunk lean forward fast; head nod fast", "trunk lean backward > trunk lean forward fast; head nod fast"]
  aliases: ["heading a soccer ball", "nod it in", "jumping header", "meet the cross with your forehead"]
  texts: ["Leap, arch the back, then snap the neck and chest forward so that the brow hits the ball.", "The upper body draws back like a bow and is released, the head jerking ahead at the end."]
dribble with the feet:
  programs: ["body run forward slow; legs kick forward small alternating repeated; head tilt down"]
  aliases: ["soccer dribbling", "running with the ball", "close control through cones", "take the football for a run"]
  texts: ["Eyes lowered, the player trots along in short steps and prods the ball ahead with each foot in turn.", "A choppy jog with a little forward touch of the toe on nearly every stride."]
keepy-uppy:
  programs: ["legs kick up forward small alternating repeated; head tilt down", "legs lift alternating repeated; head tilt down"]
  aliases: ["juggling a soccer ball", "kick-ups", "playing hacky sack", "keep the ball off the ground", "footbag"]
  texts: ["One foot and then the other flicks gently upward in front, in a steady rhythm, while the gaze stays down.", "Bounce the ball from thigh to thigh or toe to toe without letting it drop."]
trap with the sole:
  programs: ["right_leg lift small > right_leg tap small; head tilt down"]
  aliases: ["stopping a rolling ball", "put your foot on it", "first touch", "killing the ball underfoot"]
  texts: ["The right knee comes up a little and the sole is set down softly on top of the ball.", "Look down, raise the right foot to shin level and press it lightly, as on a brake pedal."]
chest trap:
  programs: ["trunk lean backward; arms reach side chest_high bent; body bounce"]
  aliases: ["chesting the ball down", "chest control", "cushion it on your breastbone", "bringing down a high pass"]
  texts: ["Arch back with the elbows wide and let the knees give as the ball lands on the ribs.", "The sternum is pushed up and the shoulders tip rearward, both bent arms held clear, legs softening once."]
step-over:
  programs: ["legs circle alternating fast repeated; trunk sway side_to_side repeated"]
  aliases: ["scissors feint", "doing stepovers", "pedalada", "dummy the defender with fancy footwork"]
  texts: ["Each foot in turn loops quickly round the ball without touching it, and the shoulders dip from side to side.", "Rapid low leg circles, right then left, with a swaying torso to sell the trick."]
sliding tackle:
  programs: ["body run forward > body fall backward fast; right_leg raise forward straight"]
  aliases: ["slide tackle", "going to ground for the ball", "sliding into base feet first", "baseball slide"]
  texts: ["Out of a sprint the player drops onto one hip and skids along the turf with the right leg stuck out.", "Run in, let your seat hit the ground and lead with a straight leg."]
bicycle kick:
  programs: ["body jump up backward; right_leg kick up large fast > body fall backward"]
  aliases: ["overhead kick", "scissor kick at goal", "chilena", "acrobatic backwards shot"]
  texts: ["Throw yourself up and back, scissor the right leg over your head and land on your shoulders.", "In mid-air the trunk tips horizontal as one foot whips skyward; then the whole body crashes down face up."]
throw-in:
  programs: ["arms reach head_top joined bent; trunk lean backward > arms swing forward overhead joined fast; trunk lean forward"]
  aliases: ["soccer throw from the touchline", "two-handed overhead throw", "rugby line-out throw", "sling it in from the sideline"]
  texts: ["Both hands take the ball behind the head, the back arches, and the arms sling over the top together.", "Feet planted, he bends backward with the elbows high, then whips trunk and arms ahead to let go."]
goalkeeper dive:
  programs: ["body jump right; arms reach side overhead straight fast > body fall right", "body jump left; arms reach side overhead straight fast > body fall left"]
  aliases: ["diving save", "goalie going full stretch", "tip it round the post", "saving a penalty"]
  texts: ["Push off sideways with both arms stretched past the head and come down on the flank.", "The keeper launches laterally, long as a plank, and hits the ground on hip and shoulder."]
goalkeeper set position:
  programs: ["body bounce small repeated; legs spread; trunk lean forward; arms hold side waist_high bent"]
  aliases: ["keeping goal", "goalie stance", "waiting for the shot", "guarding the net"]
  texts: ["Feet wide, chest forward, palms open beside the hips, the knees jigging lightly.", "She bobs on the balls of her feet between the posts with both hands out low, ready to spring."]
punt:
  programs: ["arms hold front waist_high joined; left_leg step forward > right_leg kick forward up large fast"]
  aliases: ["kicking from the hands", "drop kick", "goalkeeper's clearance", "boot it downfield", "up-and-under"]
  texts: ["Hold the ball out at belt level, take a step, drop it and swing the right leg high through it.", "Both hands release something in front of the waist and the right foot rockets up to chest level."]
basketball game:
  programs: ["body run; right_arm wave up_down waist_high repeated > body jump up; arms reach overhead", "body run unsteady > arms move forward chest_high fast > body jump up; right_arm reach overhead"]
  aliases: ["playing hoops", "pickup basketball", "streetball", "full-court scrimmage", "balling with friends"]
  texts: ["Bursts of running with sharp cuts, one hand pounding the ball, broken by passes and leaps with the arms high.", "Up and down the court they go, dribbling, stopping dead and jumping to shoot."]
stationary dribble:
  programs: ["right_arm wave up_down side waist_high bent repeated; legs bend; trunk lean forward"]
  aliases: ["bouncing a basketball", "pound dribble", "ball-handling on the spot", "pat the ball against the floor"]
  texts: ["Knees flexed, pump the right forearm down and up beside the hip at an even beat.", "The right palm keeps pushing toward the floor from waist level and riding back up, the torso hunched over it."]
speed dribble:
  programs: ["body run forward; right_arm wave up_down front waist_high repeated"]
  aliases: ["dribbling up the court", "driving to the basket", "running while bouncing a ball", "fast break", "handball dribble"]
  texts: ["While the legs sprint, the right hand beats up and down ahead of the hip.", "Run on and push the ball into the floor in front of you every second stride."]
crossover dribble:
  programs: ["arms swing down inward front low alternating fast repeated; legs bend; trunk sway side_to_side repeated"]
  aliases: ["bouncing from hand to hand", "V dribble", "ankle breaker", "between-the-legs dribbling"]
  texts: ["In a low stance each hand in turn slaps the ball down and across to the other, shoulders rocking.", "Quick diagonal pushes at knee level, right, left, right, with the weight shifting after them."]
free throw:
  programs: ["body bounce; arms reach front head_high bent > right_arm move up forward overhead; left_arm hold front head_high"]
  aliases: ["foul shot", "set shot", "shooting hoops from the line", "netball shot", "sink a basket"]
  texts: ["Dip the knees with the ball at the forehead, then straighten the right arm up and out and flop the wrist.", "Without leaving the floor the shooter extends legs and right elbow in one motion, the left hand steadying at eye level."]
jump shot:
  programs: ["body bounce; arms reach front head_high bent > body jump up; right_arm move up forward overhead fast"]
  aliases: ["three-pointer", "pull-up jumper", "shooting a basketball in the air", "fadeaway"]
  texts: ["The ball is gathered to the brow, both feet spring up, and at the peak the right arm shoots high and forward.", "Load the legs, rise straight up and release overhead with a flick."]
lay-up:
  programs: ["body run forward > body hop up; right_leg lift; right_arm reach overhead straight"]
  aliases: ["layup off the backboard", "finger roll", "finishing at the rim", "two steps and lay it in"]
  texts: ["Two running strides, a take-off from the left foot, and the right knee and right hand rise together as if on one string.", "He runs in and springs off one leg, stretching the right arm to place the ball softly up high."]
slam dunk:
  programs: ["body run forward > body jump up large; arms reach overhead > arms swing down forward overhead fast", "body jump up large; right_arm reach overhead straight > right_arm swing down forward overhead fast"]
  aliases: ["dunking", "throw it down", "jam on the hoop", "alley-oop finish"]
  texts: ["Leap as high as you can with the ball above you and ram it downward.", "A huge jump at full reach ends with a violent downward snap of the hands over the head."]
hook shot:
  programs: ["right_arm swing up inward side overhead straight; right_leg lift; left_arm hold front chest_high bent"]
  aliases: ["skyhook", "baby hook", "sweeping one-handed shot over the head", "hooking it over the defender"]
  texts: ["Side-on to the basket, the long right arm arcs up from the flank and over the crown as the right knee lifts.", "Shield with the left forearm and draw a rainbow above your head with the other hand."]
chest pass:
  programs: ["arms reach chest bent > arms move forward chest_high fast; left_leg step forward"]
  aliases: ["two-handed basketball pass", "netball pass from the chest", "pushing the ball to a partner", "snap it out flat"]
  texts: ["From the breastbone both elbows extend sharply, thumbs turning down, with a step toward the receiver.", "Tuck the ball in under your chin and shove it straight out with two hands."]
bounce pass:
  programs: ["arms reach chest bent > arms move forward down waist_high fast; left_leg step forward"]
  aliases: ["passing off the floor", "skip it under the defender", "one-bounce feed", "pocket pass"]
  texts: ["Step in and thrust both hands from the chest on a downward slant.", "The arms straighten together toward a spot on the ground a few metres ahead."]
behind-the-back pass:
  programs: ["right_arm swing backward inward behind waist_high fast"]
  aliases: ["wrap-around pass", "flicking the ball round your back", "showboat dish", "no-look feed behind the body"]
  texts: ["The right hand whips round the hip and across the small of the back.", "Keep looking ahead and sling the ball leftward behind your waist."]
rebound:
  programs: ["body jump up; arms reach overhead straight fast > arms move down chest joined fast"]
  aliases: ["grabbing a board", "catching a high ball in the air", "taking a mark", "goalkeeper claiming a cross"]
  texts: ["Jump with both arms at full stretch, clamp the ball and rip it down under the chin.", "The hands close on something high overhead in mid-leap and are pulled to the chest on landing."]
defensive slide:
  programs: ["body walk right fast; legs bend; arms hold side chest_high", "body walk left fast; legs bend; arms hold side chest_high"]
  aliases: ["guarding an opponent", "lateral defensive shuffle", "playing man-to-man defense", "marking your player"]
  texts: ["Hips low and arms spread, the defender scuttles sideways like a crab, never crossing the feet.", "Stay down, make yourself wide and step-close, step-close to one side."]
pivot with the ball:
  programs: ["body turn small; right_leg step; arms hold chest bent"]
  aliases: ["basketball pivot", "netball footwork", "swivelling on the planted foot", "turn away and protect it"]
  texts: ["One foot stays nailed to the floor while the other steps round it, the ball hugged to the chest.", "Like a pair of compasses, the player swings part of a turn about the left toe, elbows out."]
block a shot:
  programs: ["body jump up; right_arm reach overhead straight > right_arm swing forward down overhead small fast"]
  aliases: ["swatting the ball away", "contest the jumper", "tip-off", "jump ball tap"]
  texts: ["Spring up with the right arm vertical and give a short slap at the very top.", "Airborne and fully stretched, she bats the ball with one high hand."]
play volleyball:
  programs: ["legs bend; arms swing up front waist_high joined straight > body run small > body jump up; right_arm swing forward down overhead fast"]
  aliases: ["beach volleyball", "volleyball match", "a rally over the high net", "bump, set, spike"]
  texts: ["Low waiting and short dashes alternate with forearm passes and leaps to hit above the head.", "Players dig with joined arms, shuffle into place and jump at the net, point after point."]
volleyball dig:
  programs: ["legs bend; arms reach front low joined straight > arms swing up front waist_high joined straight small; body bounce"]
  aliases: ["forearm pass", "bump the ball", "receiving serve in volleyball", "underhand platform pass"]
  texts: ["Clasp the hands, lock the elbows, sink, and lift the two forearms a little as the knees straighten.", "The straight arms form a sloping board in front of the thighs that rises to meet the ball."]
volleyball set:
  programs: ["arms reach front head_high bent > arms move up overhead fast; body bounce; head tilt up"]
  aliases: ["overhead finger pass", "setting for the hitter", "volley pass", "put it up with your fingertips"]
  texts: ["Looking up through a window made by the fingers, the player pushes both hands from the forehead toward the ceiling.", "Both elbows and knees bend, then extend together in one light upward spring."]
volleyball spike:
  programs: ["arms swing backward low straight; body bounce > body jump up; arms swing up overhead > right_arm swing forward down overhead fast"]
  aliases: ["attack hit at the net", "spiking", "kill shot in volleyball", "jump serve", "hammer it down"]
  texts: ["Swing both arms back, fling them up into a two-footed jump, then crack the right hand over and down.", "At the top of a leap the cocked right arm lashes forward from high above the shoulder."]
volleyball block:
  programs: ["arms hold front head_high bent > body jump up; arms reach overhead straight fast"]
  aliases: ["blocking at the net", "put up a wall", "stuffing the spiker", "two-handed block jump"]
  texts: ["From hands ready by the face, jump vertically and press both palms as high as they go.", "The two arms shoot up parallel and stay rigid while the body rises and drops on the same spot."]
underhand volleyball serve:
  programs: ["left_arm hold front waist_high; right_arm swing backward low straight > right_arm swing forward up waist_high straight fast"]
  aliases: ["underarm serve off the palm", "beginner's volleyball service", "punching the ball from below", "Aussie rules handpass"]
  texts: ["The left hand offers the ball at waist level and the right fist swings like a pendulum up into it.", "Draw the straight right arm back past the thigh, then knock the ball off your other palm."]
overhand volleyball serve:
  programs: ["left_arm move up front head_high; right_arm reach behind head_high bent > right_arm swing forward overhead fast"]
  aliases: ["float serve", "overarm service in volleyball", "toss and slap it over the net", "standing topspin serve"]
  texts: ["A small lift of the left hand, right elbow drawn back by the ear, then a firm open-palmed strike above the head.", "Pop the ball up in front and give it a hard high five with your right."]
handball jump throw:
  programs: ["body run forward > body hop up forward; right_arm reach behind head_high bent > right_arm swing forward head_high fast; trunk twist left"]
  aliases: ["team handball shot", "leaping throw at goal", "playing handball", "fire it in from the air"]
  texts: ["Three strides, a bound off the left foot with the right arm cocked, and a whip of the shoulder before landing.", "While hanging in the air the player uncoils and hurls the ball one-handed from beside the head."]
netball shoulder pass:
  programs: ["right_arm reach own_shoulder bent > right_arm move forward head_high fast; left_leg step forward"]
  aliases: ["one-handed pass", "javelin pass", "baseball pass down the court", "long outlet throw"]
  texts: ["Balance the ball by the right shoulder, step onto the left foot and drive the hand straight out.", "The right elbow extends briskly at ear level as the weight goes forward."]
play dodgeball:
  programs: ["right_arm swing forward head_high fast > body jump left > trunk bend forward fast; body squat fast"]
  aliases: ["dodgeball game", "throwing and dodging", "prisonball", "pelt them and get out of the way"]
  texts: ["Hard overarm throws are mixed with sudden sideways hops and ducks.", "Hurl the ball, skip aside, then drop low as one comes back at you."]
play rugby:
  programs: ["body run forward; right_arm hold chest bent > arms swing left waist_high joined fast > trunk bend forward; body run forward"]
  aliases: ["rugby match", "rugger", "a game of touch footy", "rugby sevens"]
  texts: ["Hard running with the ball tucked in, sideways passes at the waist, and stooped charges into other players.", "Carry, offload, then get low and drive into the ruck."]
rugby pass:
  programs: ["arms reach hip joined; trunk twist right > arms swing left waist_high joined fast; trunk twist left"]
  aliases: ["spin pass", "lateral toss", "shipping it down the line", "two-handed sideways throw", "pitch-out"]
  texts: ["Both hands sweep from the right hip across the belly and finish pointing left.", "The chest turns toward a runner on the left while the two arms sling the ball at belt level."]
rugby tackle:
  programs: ["body run forward; trunk bend forward > arms swing inward front waist_high fast > body fall forward"]
  aliases: ["tackling the ball carrier", "wrap up and take him down", "sacking the quarterback", "shoulder-first hit"]
  texts: ["Charge in bent double, clamp both arms round the thighs and go to ground with them.", "A low run ends in a bear hug at hip level and a forward tumble."]
scrummage:
  programs: ["trunk bend forward large; legs bend; arms hold side chest_high bent; body walk forward small slow"]
  aliases: ["packing down in a scrum", "crouch, bind, set", "driving a maul", "pushing the scrum machine"]
  texts: ["Back flat and level, arms bound round the neighbours, the forward shoves ahead in tiny steps.", "Fold at hips and knees and grind forward with your shoulders."]
stiff-arm:
  programs: ["body run forward; right_arm hold chest bent; left_arm move forward outward chest_high fast"]
  aliases: ["hand-off in rugby", "fending off a tackler", "palm him away", "the big don't-argue"]
  texts: ["On the run, with the ball under the right arm, the left palm rams out at shoulder level.", "Keep sprinting and lock your free arm into the defender's chest."]
sidestep a defender:
  programs: ["body run forward > right_leg step outward fast; trunk lean right > body run left fast"]
  aliases: ["juke", "cutting manoeuvre", "body swerve", "fake one way and go the other"]
  texts: ["Mid-run the right foot stabs out wide, the shoulders dip after it, and the runner bursts off to the left.", "Plant hard on the outside leg and change direction in one stride."]
dive for a try:
  programs: ["body run forward > body fall forward fast; arms reach overhead straight"]
  aliases: ["diving over the line", "head-first slide", "laying out for a catch", "diving touchdown"]
  texts: ["From full speed the player flies out flat, arms past the head, and lands on the chest.", "Sprint and belly-flop onto the grass, stretching as far as you can."]
play american football:
  programs: ["body crouch; right_arm hold floor > body run forward fast > arms move forward chest_high fast"]
  aliases: ["gridiron", "running a play from scrimmage", "flag football", "football practice in pads"]
  texts: ["Still crouches explode into a few seconds of sprinting and shoving.", "Get down on the line, burst out at the snap and hit the man opposite with both hands."]
quarterback pass:
  programs: ["body walk backward fast; arms hold chest joined > right_arm reach behind head_high bent > right_arm swing forward head_high fast; left_leg step forward; trunk twist left"]
  aliases: ["throwing a spiral", "forward pass", "drop back and throw", "tossing the pigskin", "long bomb to the receiver"]
  texts: ["A few quick backward steps with the ball at the chest, then the right arm cocks by the ear and fires.", "He retreats, sets his feet and rotates into an overarm throw."]
snap the football:
  programs: ["legs spread; trunk bend forward large; right_arm hold floor > right_arm swing backward low fast; trunk bend forward large"]
  aliases: ["hiking the ball", "center's snap", "long snapping", "pass it back between your legs"]
  texts: ["Stooped over wide feet, the player whips the right hand from the ground back between the knees.", "Grip the ball on the turf and fire it behind you without standing up."]
three-point stance:
  programs: ["body crouch; trunk bend forward; right_arm hold floor straight; left_arm hold knee"]
  aliases: ["lineman's stance", "hand in the dirt", "down and set", "lining up for the snap"]
  texts: ["Squatting with a flat back, right knuckles on the ground and left forearm on the knee, motionless.", "Make a tripod of two feet and one hand, and wait."]
carry the ball:
  programs: ["body run forward fast; right_arm hold chest bent"]
  aliases: ["rushing with the football", "tuck it and run", "making a break in rugby", "kick return"]
  texts: ["The right forearm stays clamped to the ribs while the legs sprint and only the left arm pumps.", "Run flat out cradling the ball high and tight."]
frisbee backhand:
  programs: ["right_arm reach across chest_high bent; trunk twist left > right_arm swing forward outward chest_high fast; trunk twist right"]
  aliases: ["throwing a flying disc", "disc golf drive", "playing ultimate", "toss a frisbee"]
  texts: ["Curl the right arm across the chest, then unwind it in a level sweep with a snap of the wrist.", "From near the left ribs the hand uncoils flat and outward, like dealing a giant card."]
sidearm throw:
  programs: ["right_arm reach side waist_high bent > right_arm swing forward inward waist_high fast"]
  aliases: ["frisbee forehand flick", "side-arm sling", "submarine pitch", "skim it in flat"]
  texts: ["With the elbow near the hip, the right forearm whips round horizontally from the side.", "Throw low and level, as you would skip a stone."]
play tennis:
  programs: ["body run unsteady; right_arm swing forward inward waist_high fast repeated; trunk twist repeated", "right_arm swing forward inward waist_high fast; trunk twist left > body run left > right_arm swing forward outward chest_high fast; trunk twist right"]
  aliases: ["tennis match", "baseline rally", "knocking up on court", "a set of singles", "lawn tennis"]
  texts: ["Short sideways sprints, each ending in a full swing of the right arm from one side or the other.", "Run to the ball, turn, hit, scramble back to the middle, and do it all again."]
tennis forehand:
  programs: ["right_arm reach behind waist_high; trunk twist right > right_arm swing forward inward up chest_high large fast; trunk twist left"]
  aliases: ["topspin forehand", "forehand groundstroke", "right-side drive with a racquet", "swing low to high and finish over the shoulder"]
  texts: ["The shoulders coil to the right with the racket back, then the arm sweeps forward and up to wrap round the left shoulder.", "Take the right hand behind the hip and brush through the ball in one big rising arc, turning the chest."]
one-handed backhand:
  programs: ["right_arm reach across waist_high; trunk twist left > right_arm swing forward outward up chest_high large fast; trunk twist right"]
  aliases: ["single-handed tennis backhand", "backhand drive", "hitting from the off side", "topspin backhand with one arm"]
  texts: ["Starting at the left hip, the right arm opens forward and up like a sword being drawn.", "Show your right shoulder to the net, then fling the racket out and high, knuckles leading."]
two-handed backhand:
  programs: ["arms reach side waist_high joined; trunk twist left > arms swing right forward up chest_high joined fast; trunk twist right"]
  aliases: ["double-fisted backhand", "two-hander", "backhand with both hands on the grip", "double-handed groundstroke"]
  texts: ["Both hands go back by the left hip and swing through together to finish over the right shoulder.", "The torso unwinds rightward, carrying the joined arms from low to high."]
backhand slice:
  programs: ["right_arm reach other_shoulder bent > right_arm swing forward down outward waist_high; right_leg step forward"]
  aliases: ["underspin backhand", "chip return", "carving under the ball", "sliced approach shot"]
  texts: ["From the left shoulder the right forearm knifes forward and down as the right foot steps in.", "High to low across the front, edge first, like shaving a curl off a plank."]
tennis serve:
  programs: ["left_arm reach overhead straight; right_arm reach behind head_high bent; body bounce > right_arm swing forward down overhead large fast; trunk lean forward"]
  aliases: ["first service", "serving an ace", "kick serve", "toss up and hit over the net", "overarm racquet serve"]
  texts: ["The left arm lifts the ball while the right drops behind the back; the legs drive and the racket whips over the top and down.", "Point at the sky with one hand, scratch your back with the racket, then reach up and strike."]
overhead smash:
  programs: ["body walk backward; left_arm reach overhead; right_arm reach behind head_high bent; head tilt up > right_arm swing forward down overhead fast"]
  aliases: ["tennis smash", "putting away a lob", "padel bandeja", "kill the high ball"]
  texts: ["Backpedal with your eyes up and the left hand tracking the ball, then club it down with the right.", "After retreating under a high ball the player chops the cocked arm forward from above the head."]
forehand volley:
  programs: ["right_arm reach side chest_high bent > right_arm move forward chest_high small fast; left_leg step forward"]
  aliases: ["punch volley", "net shot before the bounce", "blocking it back at the net", "volleying on the racket side"]
  texts: ["No backswing: the right hand jabs a short way ahead at shoulder level as the left foot steps across.", "Hold the racket up beside you and give the ball a firm little push."]
backhand volley:
  programs: ["right_arm reach across chest_high bent > right_arm move forward outward chest_high small fast; right_leg step forward"]
  aliases: ["backhand punch at the net", "reflex block on the left side", "cutting off a passing shot", "pickleball punch shot"]
  texts: ["The right forearm is laid across the chest and chops briefly forward and out.", "Step in with the right foot and stab at the ball, back of the hand first."]
lob:
  programs: ["right_arm reach behind low; legs bend > right_arm swing forward up overhead large"]
  aliases: ["hoisting the ball over the opponent", "moonball", "defensive high shot", "scoop it up and deep"]
  texts: ["From beside the knee the right arm sweeps steeply upward and ends above the head.", "Get under the ball with bent legs and lift it in a long, smooth arc."]
split step:
  programs: ["body jump up small; legs spread; arms hold front waist_high joined"]
  aliases: ["ready hop", "tennis footwork bounce", "little jump as the opponent hits", "pre-hop before moving"]
  texts: ["A tiny two-footed hop lands with the feet wider apart, racket held in front.", "Pop just off the ground and come down springy on a broad base."]
wait to return serve:
  programs: ["legs bend; trunk lean forward; trunk sway side_to_side small repeated; arms hold front waist_high joined"]
  aliases: ["receiver's ready position", "tennis ready stance", "awaiting service", "racket up and on your toes"]
  texts: ["Bent at the knees and waist, both hands on the grip, the player rocks from foot to foot.", "Hunch forward and sway a little, like a cat about to pounce."]
play badminton:
  programs: ["right_arm swing forward overhead fast > body run small > right_leg lunge forward; right_arm swing forward up waist_high fast", "body run unsteady; right_arm swing forward overhead fast repeated"]
  aliases: ["badminton rally", "game of shuttlecock", "batting a birdie back and forth", "badminton doubles"]
  texts: ["Quick skips and deep lunges around a small court, with the right arm whipping overhead or flicking from below.", "Dart back, swat high, dart forward, stretch and lift, with no pause between."]
badminton clear:
  programs: ["right_arm reach behind head_high bent; left_arm reach front overhead > right_arm swing forward up overhead fast; trunk twist left"]
  aliases: ["overhead forehand clear", "sending the shuttle to the back line", "high deep badminton shot", "hit the birdie long"]
  texts: ["Stand side-on, aim with the left hand, and throw the racket head up and forward at full reach.", "The right elbow leads from behind the ear and the forearm snaps through high above the head."]
badminton jump smash:
  programs: ["body jump up; right_arm reach behind head_high bent > right_arm swing forward down overhead large fast; trunk lean forward"]
  aliases: ["smashing the shuttlecock", "airborne kill", "scissor-jump smash", "steep badminton attack"]
  texts: ["In the air the body jackknifes and the right arm lashes from behind the head down past the left hip.", "Leap and bring the racket over as steeply and as hard as you can."]
overhead drop shot:
  programs: ["right_arm reach behind head_high bent > right_arm swing forward overhead small slow"]
  aliases: ["badminton drop", "feathering it over the net", "disguised soft shot", "slow drop from the rear court"]
  texts: ["Wind up as if to smash, then slow the arm and merely pat the shuttle.", "The raised right hand eases forward a short way above the head, with hardly any follow-through."]
badminton short serve:
  programs: ["left_arm hold front waist_high; right_arm move forward waist_high bent small"]
  aliases: ["backhand low serve", "flick serve", "doubles service in badminton", "nudge the shuttle over the tape"]
  texts: ["The left fingers dangle the shuttle before the navel and the right hand pushes it a few inches.", "Elbow raised, a tiny thumb-led press at waist level; nothing else moves."]
underarm high serve:
  programs: ["left_arm hold front chest_high; right_arm reach behind low > right_arm swing forward up head_high large fast"]
  aliases: ["badminton long serve", "forehand underhand service", "pickleball serve", "drop it and swing from below"]
  texts: ["Let go with the left hand and swing the right from behind the thigh up to the opposite ear.", "A full underarm pendulum of the racket arm speeds up past the knee and finishes high."]
net lunge:
  programs: ["right_leg lunge forward large; right_arm reach front chest_high straight; left_arm reach behind waist_high"]
  aliases: ["badminton net shot", "stretching for a drop shot", "tumbling the shuttle at the net", "front-court retrieve"]
  texts: ["One long stride onto the right heel, racket arm extended, the left trailing behind as a counterweight.", "She sinks far forward over the right knee and holds the racket out like a frying pan."]
play table tennis:
  programs: ["right_arm swing forward up waist_high bent small fast repeated; legs bend; trunk lean forward; trunk twist small repeated"]
  aliases: ["ping-pong", "table tennis rally", "a game of whiff-whaff", "paddling the ball across the table"]
  texts: ["Slightly crouched, the player makes one short quick forearm stroke after another at table height.", "Keep the elbow bent and bat away at a rapid beat, hips swivelling a little each time."]
forehand loop:
  programs: ["right_arm reach side low; legs bend; trunk twist right > right_arm swing up forward inward head_high bent fast; trunk twist left"]
  aliases: ["ping-pong topspin", "table tennis forehand drive", "brushing up the back of the ball", "salute stroke with the paddle"]
  texts: ["From beside the right knee the bat rips up to the eyebrow as the waist unwinds.", "Drop the right shoulder, then snap the elbow shut on the way up."]
backhand flick:
  programs: ["right_arm reach belly bent > right_arm swing forward up outward chest_high small fast"]
  aliases: ["table tennis backhand", "banana flip", "ping-pong counter-hit", "roll the paddle over the ball"]
  texts: ["Pivoting at the elbow, the right forearm springs from the stomach forward and up.", "Cock the wrist in front of your belly and flip it open."]
table tennis push:
  programs: ["right_arm move forward down front waist_high small; trunk lean forward"]
  aliases: ["backspin push", "ping-pong chop", "digging under the ball with the bat", "short touch over the table"]
  texts: ["Leaning in, slide the open bat a little way forward and down.", "A brief shovelling stroke of the right hand just above the tabletop."]
table tennis serve:
  programs: ["left_arm move up front chest_high; trunk lean forward > right_arm swing inward waist_high bent small fast"]
  aliases: ["pendulum serve", "ping-pong service", "toss from the palm and spin it", "sidespin serve"]
  texts: ["The flat left hand pops the ball up and the right wrist slices under it close to the belly.", "Stooped at the table's corner, he tosses, waits, and gives one quick inward flick."]
play squash:
  programs: ["body run unsteady > right_leg lunge forward; right_arm swing forward down inward low fast repeated"]
  aliases: ["squash rally", "racquetball", "hitting against the front wall", "ghosting round the court"]
  texts: ["Two or three hard steps, a lunge, a whipping swing at knee level, and straight back to the centre.", "Scramble from corner to corner of a closed room, getting low to lash the ball each time."]
pickleball dink:
  programs: ["legs bend; trunk lean forward; right_arm swing forward up front low small slow"]
  aliases: ["soft shot into the kitchen", "dinking", "gentle paddle lift", "half-volley pick-up"]
  texts: ["With the knees bent, the right arm makes a small unhurried lift from the shoulder, down by the shins.", "Ease the ball over the net as though tossing an egg."]
wall handball:
  programs: ["arms swing forward inward waist_high alternating fast repeated; body walk unsteady"]
  aliases: ["playing fives", "hand pelota", "slapping a ball against a wall", "wallball"]
  texts: ["Either open palm slaps forward at hip level as the feet shuffle to and fro.", "Smack the rebound with your right hand, then your left, moving to meet it."]
baseball swing:
  programs: ["arms hold own_shoulder joined > left_leg step outward; arms swing left chest_high joined large fast; trunk twist left"]
  aliases: ["hitting a home run", "batting in softball", "swing for the fences", "taking a cut at the pitch", "tee-ball hit"]
  texts: ["Hands stacked by the right shoulder, stride, turn the hips and sweep the bat level round to the left.", "The trunk spins hard and drags both joined arms through a flat half circle."]
batting stance:
  programs: ["legs spread; legs bend; arms hold own_shoulder joined; head turn left"]
  aliases: ["at bat", "waiting for the pitch", "standing in the batter's box", "step up to the plate"]
  texts: ["Feet wide, knees soft, both fists parked beside the rear shoulder and the face turned left.", "The hitter stands side-on and still, bat cocked, watching the mound."]
bunt:
  programs: ["arms reach front chest_high bent; legs bend; trunk twist left small"]
  aliases: ["sacrifice bunt", "squaring around", "laying one down", "deaden the pitch with the bat"]
  texts: ["Turn to face the pitcher, sink, and hold the bat crosswise before the chest with the hands apart.", "Instead of swinging, both bent arms present a level bar and let the ball hit it."]
baseball pitch:
  programs: ["left_leg lift; arms hold chest joined > left_leg lunge forward; right_arm reach behind head_high bent > right_arm swing forward down head_high large fast; trunk bend forward"]
  aliases: ["pitching from the mound", "throwing a fastball", "wind-up and delivery", "curveball", "bring the heat"]
  texts: ["The left knee rises with the hands at the chest, a long stride follows, and the right arm whips over as the back folds.", "Balance on one leg, fall toward the plate and hurl overarm with everything you have."]
windmill pitch:
  programs: ["right_arm circle sagittal backward straight large fast; left_leg step forward"]
  aliases: ["fastpitch softball delivery", "underhand pitching with a full circle", "softball pitch", "whirl and release at the hip"]
  texts: ["The straight right arm goes up in front, over, down behind and lets go beside the thigh.", "Stride out while wheeling one arm through a whole fast revolution."]
catcher's crouch:
  programs: ["body crouch; left_arm hold front chest_high; right_arm hold lower_back"]
  aliases: ["squatting behind the plate", "playing backstop", "giving the pitcher a target", "framing a pitch"]
  texts: ["Deep on the haunches, mitt held out in front, throwing hand hidden behind.", "Sit on your heels and show the left palm at chest level."]
field a ground ball:
  programs: ["body squat; trunk bend forward; arms reach front floor joined > arms move up belly joined"]
  aliases: ["scooping up a grounder", "infield pick-up", "get your glove down", "gathering a rolling cricket ball"]
  texts: ["Drop the hips, put both hands to the dirt between the feet and funnel them up to the belt.", "The fielder stoops wide-legged, gathers low and draws the ball into the stomach."]
catch a fly ball:
  programs: ["head tilt up; arms reach front overhead > arms move down chest joined"]
  aliases: ["taking a skier", "outfield catch", "getting under a pop-up", "high catch on the boundary"]
  texts: ["Face turned to the sky, raise both hands above the brow and bring them in softly.", "The arms wait overhead, close on the ball and give toward the chest."]
glove catch:
  programs: ["left_arm reach front head_high fast > left_arm move backward chest_high small"]
  aliases: ["catching with a mitt", "snagging a line drive", "hockey glove save", "left-handed grab"]
  texts: ["The left hand darts up in front of the face and recoils slightly.", "Stick out your left palm and let the impact push it back."]
throw from the outfield:
  programs: ["body hop forward; right_arm reach behind head_high > right_arm swing forward overhead large fast; trunk twist left; left_leg step forward"]
  aliases: ["crow hop throw", "long return to the keeper", "gunning it home", "hurl it in from the deep"]
  texts: ["A skip forward with the right arm drawn far back leads into a huge overarm heave.", "Hop to gather speed, plant the left foot and throw as far as possible."]
play baseball:
  programs: ["arms swing left chest_high joined fast; trunk twist left > body run forward fast", "right_arm swing forward head_high fast > left_arm reach front chest_high fast > body run forward"]
  aliases: ["ballgame", "playing softball", "hit and run the bases", "an inning on the diamond"]
  texts: ["A level two-handed swing is followed by a flat-out dash, with throws and catches in between turns.", "Whack it, drop the bat and sprint for first."]
rounders hit:
  programs: ["right_arm reach behind chest_high bent > right_arm swing forward inward chest_high fast; trunk twist left"]
  aliases: ["one-handed bat swing", "playing rounders", "swingball", "beach bat and ball"]
  texts: ["One arm holds a short bat back at shoulder level and clouts round horizontally.", "Stand side-on and swipe flat with the right hand, chest following."]
fast bowling:
  programs: ["body run forward fast > body hop forward; left_arm reach overhead > right_arm circle sagittal forward straight large fast; trunk bend forward"]
  aliases: ["bowling in cricket", "pace delivery", "sending down a bouncer", "run up and bowl overarm", "seam bowling"]
  texts: ["A long sprint, a bound with the left arm high, and the locked right arm wheels over past the ear.", "Charge in, leap, and cartwheel a straight arm over the top, folding at the waist."]
spin bowling:
  programs: ["body walk forward > right_arm circle sagittal forward straight large; right_arm twist overhead; trunk twist left"]
  aliases: ["leg break", "off-spinner's delivery", "bowling a googly", "give it a rip"]
  texts: ["After a few ambling steps the straight right arm loops over, the wrist turning at the top.", "Stroll to the crease and roll your arm over, twisting as if on a doorknob."]
take guard:
  programs: ["trunk lean forward; legs bend; arms tap low joined small repeated; head turn left"]
  aliases: ["batsman's stance", "tapping the bat at the crease", "facing up to the bowler", "ready at the wicket"]
  texts: ["Stooped and side-on, the batter looks over the left shoulder and pats the ground with the bat.", "Joined hands bob a little by the thighs while the knees stay flexed."]
forward defensive:
  programs: ["left_leg lunge forward; trunk lean forward; arms move forward down low joined small slow"]
  aliases: ["blocking in cricket", "dead bat", "front-foot defence", "stonewalling"]
  texts: ["Stride out, head over the left knee, and just place the bat beside the pad.", "A careful lunge with both hands eased forward and low; no follow-through."]
cover drive:
  programs: ["arms swing up backward chest_high joined > left_leg lunge forward; arms swing forward up head_high joined large fast"]
  aliases: ["cricket drive", "straight-bat shot", "stroking it through the off side", "lofted drive for six"]
  texts: ["The bat is lifted behind, the left foot strides, and both arms swing down and up through the line, elbow high.", "Lean into the ball and sweep your hands like a pendulum until they finish by your face."]
pull shot:
  programs: ["right_leg step backward; arms reach own_shoulder joined > arms swing left chest_high joined fast; body turn left small"]
  aliases: ["hooking a bouncer", "cross-bat swipe", "slog to the leg side", "swivel and pull"]
  texts: ["Rock back and swat horizontally at chest level with both hands, spinning on the rear foot.", "The joined arms haul round from right to left and the whole body pivots after them."]
square cut:
  programs: ["right_leg step outward; arms reach own_shoulder joined > arms swing down outward waist_high joined fast"]
  aliases: ["cut shot", "slashing past point", "late cut", "chop a wide one away"]
  texts: ["The back foot goes across and both hands chop from the shoulder down and away from the body.", "Make room, then throw the bat out at the ball like an axe."]
sweep shot:
  programs: ["body kneel; arms swing left low joined fast; trunk twist left"]
  aliases: ["sweeping the spinner", "slog sweep", "paddle round the corner", "batting on one knee"]
  texts: ["Down on the back knee, the batter scythes both arms round just above the ground.", "Kneel and broom the ball away to your left."]
keep wicket:
  programs: ["body crouch; arms hold front low joined > body stand; arms move backward hip joined"]
  aliases: ["wicketkeeping", "crouching behind the stumps", "slip catching", "taking the ball in the gloves"]
  texts: ["Squat with cupped hands between the ankles, rise with the bounce and draw the catch to your hip.", "From a deep crouch the keeper comes up, both palms together and yielding backward."]
play cricket:
  programs: ["arms swing forward up waist_high joined fast; left_leg step forward > body run forward > body turn"]
  aliases: ["batting an innings", "running between the wickets", "backyard cricket", "scoring runs"]
  texts: ["A two-handed stroke, a dash down the pitch and a sharp turn for the second run.", "Step and hit, then scamper to the far end and wheel round."]
golf tee shot:
  programs: ["trunk lean forward; arms hold front low joined > arms swing up right head_high joined; trunk twist right > arms swing down left joined large fast; trunk twist left"]
  aliases: ["full golf swing", "teeing off", "hitting a driver", "iron from the fairway", "practice at the driving range"]
  texts: ["Bent over the ball, wind both arms up behind the right shoulder, then unleash them down and round to the left.", "A slow coil and a very fast uncoil: the clasped hands pass the knees and end high, belt buckle facing the target."]
golf putt:
  programs: ["trunk lean forward; head tilt down; arms swing right low joined straight small slow > arms swing left low joined straight small slow; trunk lean forward"]
  aliases: ["putting on the green", "mini golf", "tap it into the hole", "crazy golf stroke"]
  texts: ["Head down and still, the arms rock a few inches right and then left like a clock's pendulum.", "A tiny smooth stroke from the shoulders, hands together below the waist."]
chip shot:
  programs: ["trunk lean forward; arms swing right low joined > arms swing left waist_high joined; trunk twist left small"]
  aliases: ["pitching onto the green", "half swing with a wedge", "bunker shot", "bump and run"]
  texts: ["Take the club back only to the thigh and clip through to waist level.", "The golfer makes a compact two-handed swing, low to low, with a slight turn of the chest."]
round of golf:
  programs: ["body walk forward > arms swing up right joined; trunk twist right > arms swing down left joined large fast; trunk twist left"]
  aliases: ["golfing", "playing eighteen holes", "out on the links", "walking the course"]
  texts: ["Long easy walks are interrupted by a halt and a single big two-handed swing.", "Stroll to your ball, wind up and hit it."]
croquet stroke:
  programs: ["legs spread; trunk bend forward; arms swing backward low joined straight > arms swing forward low joined straight; trunk bend forward"]
  aliases: ["playing croquet", "swinging a mallet between the legs", "running a hoop", "gateball"]
  texts: ["Astride and stooping, the player lets both hands swing back between the knees and forward again.", "Hang the mallet from straight arms and knock the ball dead ahead."]
field hockey hit:
  programs: ["trunk bend forward; arms swing right up waist_high joined > arms swing left low joined fast; left_leg step outward; trunk twist left"]
  aliases: ["striking a hockey ball", "free hit", "drive it with the stick", "shinty swing"]
  texts: ["Hands together at the top of the stick, swing back to hip level and crack through along the turf.", "Low over the ball, she steps left and both arms sweep fast across the shins."]
hockey dribble:
  programs: ["body run forward slow; trunk bend forward; arms wave side_to_side front low joined small repeated"]
  aliases: ["playing field hockey", "Indian dribble", "stickhandling", "floorball", "running with stick and ball"]
  texts: ["Jog stooped over while both hands roll the stick left and right near the knees.", "A hunched run with quick little side-to-side taps down in front."]
wrist shot:
  programs: ["trunk lean forward; legs bend; arms move left forward low joined fast; trunk twist left"]
  aliases: ["hockey push pass", "drag flick", "sweeping the puck at the net", "snap shot"]
  texts: ["With no backswing, the stick is dragged from the rear foot and flung ahead as the weight shifts.", "Keep the blade down and shove both hands quickly across to the left."]
slap shot:
  programs: ["arms swing up right head_high joined; trunk twist right > arms swing down left low joined large fast; trunk twist left; trunk lean forward"]
  aliases: ["ice hockey slapper", "one-timer", "blasting the puck", "big wind-up from the blue line"]
  texts: ["Raise the stick to shoulder level behind you and hammer it down through the ice.", "Hands well apart on the shaft, the skater coils and slams both arms low across the body."]
play ice hockey:
  programs: ["body run forward; legs step outward alternating repeated; trunk lean forward; arms wave side_to_side front low joined repeated"]
  aliases: ["hockey shift on the rink", "skating with the puck", "shinny", "roller hockey", "bandy"]
  texts: ["Powerful sideways pushes of the skates drive a hunched body along, both hands working a stick down low.", "Skate hard, chest over the knees, and keep shuffling the puck."]
butterfly save:
  programs: ["body crouch > body kneel fast; legs spread; arms hold side waist_high bent"]
  aliases: ["hockey goalie dropping down", "pad save", "closing the five-hole", "netminder going to the knees"]
  texts: ["From a crouch the goaltender drops onto both knees, shins flared, gloves out at the sides.", "Slam your knees to the ice and keep your chest tall."]
lacrosse throw:
  programs: ["arms reach own_shoulder bent; trunk twist right > arms swing forward down head_high fast; trunk twist left; left_leg step forward"]
  aliases: ["lacrosse shot", "overhand pass with a netted stick", "slinging from the crosse", "rip it top corner"]
  texts: ["With the stick over the right shoulder, the top hand pushes and the bottom hand pulls as the player steps in.", "Lever both arms forward from beside the ear like a catapult."]
lacrosse cradle:
  programs: ["body run forward; arms twist front chest_high bent repeated"]
  aliases: ["cradling", "playing lacrosse", "running with the ball in the pocket", "rock the stick as you go"]
  texts: ["The wrists curl to and fro in front of the chest in time with the running stride.", "Sprint with an upright stick, rolling both forearms so the ball stays in."]
hurling strike:
  programs: ["left_arm move up front chest_high small > arms swing left waist_high joined large fast; trunk twist left"]
  aliases: ["pucking the sliotar", "camogie stroke", "toss and hit", "hitting fungoes"]
  texts: ["One hand pops the ball up, joins the other on the handle, and both swing through at waist level.", "Throw it up for yourself and belt it before it falls."]
polo swing:
  programs: ["body sit; trunk lean right; right_arm circle sagittal backward side straight large fast; left_arm hold front waist_high"]
  aliases: ["playing polo", "mallet shot from horseback", "offside forehand from the saddle", "a chukka"]
  texts: ["Leaning out of the saddle, the rider brings the straight right arm from high behind, down past the boot and up in front.", "Reins in the left hand, make one big underarm wheel with the right."]
archery shot:
  programs: ["left_arm hold side chest_high straight; right_arm reach other_hand chest_high; head turn left > left_arm hold side chest_high straight; right_arm move backward face bent slow > left_arm hold side chest_high straight; right_arm hold face bent", "left_arm hold front chest_high straight; right_arm move backward face bent slow"]
  aliases: ["drawing a bow", "shooting an arrow", "target archery", "pull the string, aim and loose", "longbow practice"]
  texts: ["The left arm points rigidly at the target while the right hand draws slowly back to the jaw and waits.", "Push the bow out at shoulder level and pull the other elbow behind you until your fingers touch your cheek."]
nock an arrow:
  programs: ["right_arm reach own_shoulder bent > right_arm fiddle other_hand waist_high; left_arm hold front waist_high"]
  aliases: ["taking an arrow from the quiver", "loading the bow", "fitting a shaft to the string", "get the next arrow ready"]
  texts: ["Reach over the right shoulder, then bring that hand down to fuss beside the left.", "Something is plucked from behind the back and clipped carefully into place at waist level."]
pistol shooting:
  programs: ["right_arm reach front chest_high straight slow > right_arm hold front chest_high straight", "arms reach front chest_high straight joined > arms hold front chest_high straight joined"]
  aliases: ["aiming a handgun", "air pistol event", "target practice at the range", "raise, sight and squeeze"]
  texts: ["The gun comes up slowly on a locked elbow to eye line and stays dead still.", "Extend toward the target, hold your breath and move nothing but one finger."]
standing rifle shot:
  programs: ["left_arm hold front chest_high; right_arm hold own_shoulder bent; head tilt right"]
  aliases: ["aiming a long gun", "offhand shooting position", "shoulder the rifle", "firing a crossbow"]
  texts: ["Cheek laid on the stock, left hand out under the barrel, right hand tucked by the shoulder.", "The marksman freezes with both arms raised, one ahead of the other, head tipped to the sights."]
prone rifle shot:
  programs: ["body lie prone; arms hold front head_high bent; legs spread"]
  aliases: ["shooting lying down", "biathlon prone stage", "sniper position", "smallbore on the mat"]
  texts: ["Lie on the stomach, legs apart, propped on both elbows with the hands before the face.", "Flat on the ground and utterly still, she sights along the barrel."]
clay pigeon shooting:
  programs: ["left_arm reach front head_high fast; right_arm reach own_shoulder bent fast > trunk twist left; left_arm hold front head_high; right_arm hold own_shoulder bent"]
  aliases: ["skeet", "trap shooting", "swinging a shotgun", "mount and track the clay"]
  texts: ["Snap the gun to your shoulder, then turn smoothly from the waist to follow the target.", "Both arms jump into an upward aim and the torso pans across like a turret."]
throw a dart:
  programs: ["right_arm hold front head_high bent > right_arm move forward head_high small fast"]
  aliases: ["playing darts", "going for the bullseye", "a leg of arrows at the pub", "aim at treble twenty"]
  texts: ["The right hand hovers by the eye, elbow up, and the forearm alone snaps toward the board.", "Keep the body still, sight along your fingers and flick."]
axe throwing:
  programs: ["arms reach head_top joined bent > arms swing forward overhead joined fast; left_leg step forward", "right_arm reach behind head_high bent > right_arm swing forward down head_high fast"]
  aliases: ["hurling a hatchet at a target", "tomahawk toss", "knife throwing", "stick it in the board"]
  texts: ["Take the handle back over your head, step, and chop forward, letting go at eye level.", "An overhead hewing motion that ends with the hand open and pointing ahead."]
bowl a strike:
  programs: ["body walk forward; arms hold chest joined > right_arm swing backward behind straight large > right_arm swing forward low straight fast; left_leg lunge forward; trunk lean forward"]
  aliases: ["tenpin delivery", "rolling a ball down the lane", "going bowling", "skittles", "knock down the pins"]
  texts: ["Four steps with the ball at the chest, a high backswing, and a slide on the left foot as the right arm comes through by the ankle.", "The heavy ball swings on a straight arm, back and then forward, while the bowler sinks low."]
lawn bowls delivery:
  programs: ["left_leg lunge forward slow; trunk bend forward; right_arm swing forward floor straight slow; left_arm hold knee"]
  aliases: ["rolling a wood", "playing bowls", "bocce", "draw to the jack"]
  texts: ["Step out, rest the left hand on the knee and roll the bowl gently off the right fingers at grass level.", "An unhurried stoop with a smooth underarm sweep that skims the ground."]
petanque throw:
  programs: ["right_arm swing backward low straight; legs bend > right_arm swing forward up chest_high straight"]
  aliases: ["playing boules", "pitching horseshoes", "cornhole toss", "quoits", "lobbing a beanbag at a target"]
  texts: ["Feet fixed and knees soft, swing the right arm back past the thigh and up to shoulder level.", "A measured underarm lob from a hanging arm."]
snooker shot:
  programs: ["trunk bend forward; left_arm hold front waist_high straight; right_arm wave back_and_forth behind waist_high bent small repeated > trunk bend forward; left_arm hold front waist_high straight; right_arm move forward waist_high fast"]
  aliases: ["shooting pool", "playing billiards", "cueing", "potting the black", "break the rack"]
  texts: ["Bent over the table with the left hand as a bridge, the player feathers the right forearm and then drives it through.", "Chin on the cue, a few little practice strokes from the elbow, one firm one."]
shuffleboard push:
  programs: ["left_leg step forward; right_arm move forward low; trunk lean forward"]
  aliases: ["deck shuffleboard", "sliding a disc with a cue", "shoving the puck down the court", "playing shovelboard"]
  texts: ["Take a step and push the right hand smoothly ahead at thigh level.", "Leaning in, the player extends one arm low along a straight line."]
curling delivery:
  programs: ["body crouch; right_arm hold floor > left_leg lunge forward large slow; right_arm reach front floor straight; left_arm hold side low"]
  aliases: ["throwing a curling stone", "sliding out of the hack", "releasing the rock", "glide and let the stone go"]
  texts: ["From a squat the curler glides into a very long lunge, right hand stretched ahead on the handle.", "Push off, trail one leg flat behind you and let go slowly at ice level."]
curling sweep:
  programs: ["body walk right; trunk bend forward; arms wave back_and_forth low joined small fast repeated"]
  aliases: ["brushing the ice", "hurry hard", "sweeping ahead of the stone", "scrubbing with a curling broom"]
  texts: ["Shuffling sideways, bent over, both arms scrub furiously in short strokes.", "Put your weight on the brush and rub as fast as you can while keeping up with the rock."]
cast a fishing line:
  programs: ["right_arm swing up backward head_high bent > right_arm swing forward chest_high fast", "arms reach own_shoulder joined > arms swing forward head_high joined fast"]
  aliases: ["fly casting", "angling", "flicking out a lure", "throw your line in"]
  texts: ["The forearm lifts back beside the ear, pauses, and snaps ahead to stop at chest level.", "Tip the rod behind you and whip it toward the water."]
reel in a fish:
  programs: ["left_arm hold front waist_high; right_arm circle sagittal forward front waist_high small fast repeated"]
  aliases: ["winding the reel", "retrieving a lure", "cranking in the line", "landing a catch"]
  texts: ["One hand braces the rod while the other spins in small quick circles next to it.", "Wind a little handle at belt level as fast as it will go."]
freestyle swimming:
  programs: ["body lie prone; arms circle sagittal forward alternating large repeated; legs swing alternating small fast repeated", "trunk lean forward; arms circle sagittal forward alternating large repeated"]
  aliases: ["front crawl stroke", "swimming lengths", "doing laps in the pool", "overarm swim"]
  texts: ["Face down, each arm in turn reaches ahead, pulls to the thigh and comes over the top as the feet flutter.", "The shoulders wheel forward alternately like a paddle steamer, without a break."]
breaststroke:
  programs: ["body lie prone; arms circle horizontal outward overhead repeated; legs press repeated", "arms move forward chest_high joined repeated > arms swing outward backward chest_high repeated"]
  aliases: ["frog-style swimming", "pull, breathe, kick, glide", "swimming with a whip kick", "breast stroke lengths"]
  texts: ["The hands shoot forward together, sweep apart and scoop back under the chin, and the legs answer like a frog's.", "Part the water with both arms as you would curtains, over and over."]
backstroke:
  programs: ["body lie supine; arms circle sagittal backward straight alternating large repeated; legs swing alternating small fast repeated", "arms circle sagittal backward straight alternating large repeated"]
  aliases: ["back crawl", "swimming on your back", "backstroke lengths", "windmilling face up in the pool"]
  texts: ["One straight arm after the other rises from the thigh, passes the ear and sweeps down behind.", "Looking at the ceiling, the swimmer rolls the shoulders rearward in turn above a steady kick."]
butterfly stroke:
  programs: ["body lie prone; arms circle sagittal forward straight large repeated; legs swing joined repeated", "arms circle sagittal forward straight large repeated; trunk sway back_and_forth repeated"]
  aliases: ["swimming fly", "dolphin stroke", "double overarm swim", "hundred metres butterfly"]
  texts: ["Both arms fling over the water together and pull to the hips while the body ripples.", "Simultaneous forward circles of the two shoulders, the chest plunging and rising with each."]
sidestroke:
  programs: ["body lie on_right; arms move inward chest_high alternating slow repeated; legs swing back_and_forth alternating repeated"]
  aliases: ["swimming on one side", "lifesaver's stroke", "scissor-kick swim", "pick an apple and put it in the basket"]
  texts: ["Lying on the flank, bring the hands together at the chest and stretch them apart as the legs scissor.", "A lazy sideways glide, one ear in the water."]
doggy paddle:
  programs: ["body lie prone; arms circle sagittal forward front bent alternating small fast repeated; legs swing alternating small repeated", "arms circle sagittal forward front chest_high bent alternating small fast repeated; head tilt up"]
  aliases: ["dog paddling", "beginner's swim", "pawing at the water", "puppy stroke"]
  texts: ["Chin up, the bent arms claw in quick little circles under the chest, left and right.", "Dig at the water in front of you like a spaniel."]
tread water:
  programs: ["arms wave side_to_side side chest_high slow repeated; legs circle alternating repeated"]
  aliases: ["eggbeater kick", "staying afloat upright", "sculling in the deep end", "keep your head above water"]
  texts: ["The body hangs vertical; the hands smooth outward and inward while the shins circle in turn.", "Spread butter on the surface with both palms and churn your legs below."]
kickboard drill:
  programs: ["body lie prone; arms hold overhead straight; legs swing alternating small fast repeated"]
  aliases: ["flutter kicking with a float", "legs-only swimming", "snorkelling with fins", "kick set"]
  texts: ["Arms stay long beyond the head while the straight legs beat rapidly past each other.", "Hold the float out, lie on your front and splash with your feet."]
dolphin kick:
  programs: ["body lie prone; arms hold overhead straight joined; legs swing joined repeated"]
  aliases: ["underwater streamline kick", "mermaid swimming", "monofin undulation", "body wave off the wall"]
  texts: ["Hands locked in a point, the swimmer whips both legs up and down as one tail.", "A ripple runs from chest to toes again and again, ankles together."]
racing dive:
  programs: ["trunk bend forward large; arms reach foot; legs bend > body jump forward large; arms reach overhead straight joined fast"]
  aliases: ["swim start off the blocks", "diving into the pool", "take your marks and plunge", "head-first entry"]
  texts: ["Folded over with the fingers at the toes, the swimmer explodes forward into a long arrow.", "Grip the edge, then spring out with your arms squeezing your ears."]
springboard dive:
  programs: ["body walk forward > body jump up large; arms swing up overhead straight > trunk bend forward large; arms reach overhead joined straight"]
  aliases: ["diving off the high board", "pike dive", "platform diving", "jackknife into the water"]
  texts: ["A few steps, a great bounce with the arms thrown up, and the body folds over to drop hands first.", "Walk the board, spring high and tip forward from the hips."]
water polo shot:
  programs: ["legs circle alternating repeated; right_arm reach behind overhead bent > right_arm swing forward overhead fast; trunk twist left"]
  aliases: ["playing water polo", "throwing while treading water", "rise up and fire at the cage", "shot at goal in the pool"]
  texts: ["The legs churn to lift the chest clear, and the right arm slings the ball from high behind the head.", "Keep kicking, cock one arm above the water and throw."]
kayaking:
  programs: ["body sit on_floor; arms circle sagittal forward front chest_high alternating repeated; trunk twist repeated", "body sit; arms trace figure_eight front chest_high joined repeated; trunk twist repeated"]
  aliases: ["paddling with a double blade", "kayak forward stroke", "surfski", "sea kayak trip"]
  texts: ["Seated with the legs ahead, dip left and dip right, one hand pulling as the other pushes, the torso turning.", "The fists weave round each other at shoulder level in a rolling, even rhythm."]
canoe stroke:
  programs: ["body sit; arms swing down backward side waist_high joined repeated; trunk lean forward repeated", "body kneel; arms swing down backward side waist_high joined repeated; trunk twist repeated"]
  aliases: ["canoeing", "dragon boat paddling", "whitewater rafting", "J-stroke", "single-blade paddling"]
  texts: ["Reach ahead with both hands, plant the blade and haul it back to the hip, always on the same side.", "One fist above the other, the paddler digs beside the boat time after time."]
stand-up paddling:
  programs: ["legs bend; arms swing down backward side waist_high joined slow repeated; trunk lean forward repeated"]
  aliases: ["paddleboarding", "SUP stroke", "poling a punt", "standing on a board with an oar"]
  texts: ["Upright on soft knees, she hinges forward and draws a long paddle back past her feet.", "Slow two-handed pulls down one side of the standing body."]
sculling a boat:
  programs: ["body sit on_floor; legs press repeated; arms move backward chest_high repeated; trunk sway back_and_forth repeated"]
  aliases: ["crew rowing", "pulling on the oars", "single scull", "racing in an eight"]
  texts: ["Legs drive, back swings, hands come to the ribs; then everything slides forward again.", "The oarsman folds up and opens out on a moving seat in long, even strokes."]
paddle a surfboard:
  programs: ["body lie prone; arms circle sagittal forward alternating repeated; legs rest; head tilt up"]
  aliases: ["paddling out", "catching a wave", "prone board paddling", "bodyboarding out to the break"]
  texts: ["Chest lifted and legs quiet, scoop the water with one arm and then the other.", "On his belly on the board, he crawls with the arms only."]
surf pop-up:
  programs: ["body lie prone > body plank fast > body crouch; arms reach side chest_high"]
  aliases: ["jumping to your feet on a surfboard", "surfing take-off", "popping up", "spring from belly to stance"]
  texts: ["From lying face down, shove the chest up and snap both feet underneath into a low sideways stance.", "A press-up that turns in an instant into a squat with the arms out."]
ride a wave:
  programs: ["legs spread; legs bend; arms hold side chest_high; trunk sway back_and_forth slow repeated"]
  aliases: ["surfing", "carving on a surfboard", "hang ten", "wakesurfing"]
  texts: ["Side-on with the knees flexed and arms spread, the rider keeps tilting toes-ward and heels-ward.", "Stay low over wide feet and balance as the board moves under you."]
water-skiing:
  programs: ["legs bend; trunk lean backward; arms hold front chest_high straight"]
  aliases: ["being towed behind a boat", "wakeboarding", "hanging on to the tow rope", "kitesurfing", "windsurfing"]
  texts: ["Lean back against the pull with long arms and springy knees.", "Both hands grip a bar straight ahead while the body hangs rearward, half sitting."]
haul a sheet:
  programs: ["body sit; trunk lean backward; arms move backward front chest_high alternating repeated"]
  aliases: ["dinghy sailing", "trimming the mainsail", "hiking out", "pull the rope in hand over hand"]
  texts: ["Perched on the side of the boat and leaning far out, the sailor tugs a line in with each hand in turn.", "Seated, tipped back, alternate pulls toward the chest."]
downhill skiing:
  programs: ["legs bend; body bounce repeated; trunk sway side_to_side repeated; arms hold front waist_high bent"]
  aliases: ["alpine skiing", "parallel turns", "slalom run", "carving down the piste", "hitting the slopes"]
  texts: ["Hands forward, the skier sinks and rises as the hips swing out to one side and then the other.", "Keep the knees flexed and together and roll them left and right in rhythm."]
ski tuck:
  programs: ["body crouch; trunk bend forward; arms hold front chest_high joined bent"]
  aliases: ["schussing", "egg position", "aerodynamic racing crouch", "bombing straight down the hill"]
  texts: ["Thighs level, chest on the knees, fists together before the chin.", "Make yourself as small as possible with the poles under your armpits, and hold it."]
snowplough:
  programs: ["legs spread; legs bend; trunk lean forward small; arms hold front waist_high"]
  aliases: ["snowplow stop", "pizza wedge", "braking on skis", "beginner's ski stance"]
  texts: ["Push the heels wide, point the toes in and keep the knees bent, hands ahead.", "The legs form a rigid A while the learner creeps down the slope."]
classic cross-country skiing:
  programs: ["body walk forward large; arms swing backward down waist_high alternating large repeated; trunk lean forward"]
  aliases: ["diagonal stride", "Nordic skiing", "langlauf", "kick and glide", "ski touring"]
  texts: ["Long sliding steps, each matched by the opposite arm planting a pole and pushing far behind.", "It looks like an exaggerated walk in which the feet never leave the snow."]
double poling:
  programs: ["arms swing down backward low large repeated; trunk bend forward repeated; body bounce repeated"]
  aliases: ["pushing with both ski poles", "ski ergometer", "poling along the flat", "double-pole sprint"]
  texts: ["Both hands start at eye level and drive down past the thighs as the trunk crunches over them.", "Stand tall, reach, then fall onto the poles; repeat."]
ski jump:
  programs: ["body crouch; arms hold behind low straight > body jump up forward > trunk lean forward large; arms hold side low straight"]
  aliases: ["ski jumping", "take-off from the ramp", "ski flying", "launching off the big hill"]
  texts: ["A low crouch with the arms trailing springs open into a stiff forward lean.", "Ride the ramp folded up, kick off the lip and lie out over your ski tips."]
snowboarding:
  programs: ["legs spread; legs bend; trunk sway back_and_forth repeated; arms hold side waist_high; head turn left"]
  aliases: ["linking heel and toe turns", "shredding powder", "riding a snowboard", "boarding down the mountain"]
  texts: ["Looking over the lead shoulder, the rider rocks between toe edge and heel edge on bent legs.", "Stand sideways, feet strapped apart, arms loose, and tip forward and back."]
speed skating:
  programs: ["body walk forward; trunk bend forward; legs step outward alternating large repeated; arms hold lower_back joined", "trunk bend forward; legs step outward alternating large repeated; arms swing outward straight alternating large repeated"]
  aliases: ["long-track skating", "racing on ice", "inline speed skating", "short track"]
  texts: ["With the back horizontal, each leg in turn pushes far out to the side.", "Stay folded and shift your whole weight from blade to blade in long strokes."]
ice skating:
  programs: ["body walk forward; legs step outward alternating slow repeated; trunk sway side_to_side slow repeated; arms hold side waist_high"]
  aliases: ["gliding round the rink", "rollerblading", "push and glide", "roller skating"]
  texts: ["Slow diagonal pushes, left then right, carry the swaying body along with the arms a little out.", "Slide on one foot, then the other, with no jolt at all."]
figure skating spin:
  programs: ["body turn fast repeated; arms hold chest joined; right_leg lift"]
  aliases: ["scratch spin", "twirling on the ice", "upright spin on one blade", "skater's pirouette"]
  texts: ["On one foot the skater whirls faster and faster, arms hugged in.", "Pick up a knee, pull your hands to your chest and rotate like a top."]
axel jump:
  programs: ["body hop up; arms swing up chest_high > body turn left fast; arms hold chest joined > right_leg bend; left_leg raise backward straight; arms reach side chest_high straight"]
  aliases: ["figure skating jump", "toe loop", "triple lutz", "leap and twist on ice"]
  texts: ["Spring off one leg, rotate tightly in the air and land with the free leg behind and the arms wide.", "A take-off, a blur of a turn, and a one-footed backward glide."]
skating spiral:
  programs: ["right_leg raise backward straight large; trunk bend forward; arms hold side chest_high straight"]
  aliases: ["arabesque on ice", "gliding on one leg", "swan glide", "figure skater's aeroplane"]
  texts: ["The chest tips level, one straight leg floats above hip height behind, and the arms spread like wings.", "Hold a long one-footed balance as you sail across the rink."]
bobsleigh start:
  programs: ["body run forward fast; trunk lean forward; arms hold front waist_high straight > body jump forward > body sit on_floor"]
  aliases: ["pushing a bobsled", "sprint and load", "running start with a sled", "shove off and hop in"]
  texts: ["Sprint bent forward behind the push bar, then vault in and sit low.", "The legs hammer while the arms stay locked ahead; a hop ends it, seated."]
luge run:
  programs: ["body lie supine; arms rest; legs rest; head tilt down small"]
  aliases: ["sliding feet first on a sled", "lugeing", "riding the ice chute", "street luge"]
  texts: ["Flat on the back, toes pointed and arms pinned, with the head barely lifted to see.", "Lie rigid as a pencil and let the sled do the moving."]
sprint start:
  programs: ["body crouch; arms hold floor straight > body run forward fast; trunk lean forward"]
  aliases: ["out of the starting blocks", "on your marks, get set, go", "crouch start", "exploding at the gun"]
  texts: ["Fingertips on the line and hips raised, then a burst of low driving strides.", "The athlete waits coiled on all fours and launches into a run, rising gradually."]
hundred metre dash:
  programs: ["body run forward fast large; arms wave back_and_forth bent alternating large fast repeated"]
  aliases: ["sprinting", "running flat out", "track sprint", "go at top speed"]
  texts: ["Knees high, hands slicing from hip to cheek, feet barely touching the track.", "An all-out run with the longest and quickest strides possible."]
dip at the line:
  programs: ["body run forward fast > body run forward; trunk lean forward large fast; arms swing backward behind straight"]
  aliases: ["leaning for the tape", "photo finish", "breasting the finish line", "throw your chest at the end"]
  texts: ["On the last stride the sprinter thrusts the chest ahead and flings both arms back.", "Run through, ducking your shoulders forward at the final instant."]
hurdling:
  programs: ["body run forward fast > body hop forward; right_leg kick forward large; trunk lean forward; left_arm reach front chest_high > body run forward fast"]
  aliases: ["clearing a hurdle", "running the hurdles", "steeplechase barrier", "lead leg, trail leg"]
  texts: ["Without breaking the run, one leg shoots out straight, the chest dives over it and the other is dragged round.", "Sprint, stride over the bar with the opposite hand reaching, and sprint on."]
relay handover:
  programs: ["body run forward; left_arm hold behind waist_high straight", "body run forward; right_arm reach front chest_high straight"]
  aliases: ["baton exchange", "passing the stick", "relay changeover", "taking the baton on the run"]
  texts: ["At full speed one arm stops pumping and stretches out stiffly for the baton.", "Keep running and hold your hand out straight until the stick changes owner."]
race walking:
  programs: ["body walk forward fast; arms wave back_and_forth chest_high bent alternating fast repeated; trunk twist small repeated"]
  aliases: ["speed walking", "heel-and-toe racing", "power walk", "twenty kilometre walk"]
  texts: ["Very quick straight-kneed steps with rolling hips and pumping elbows.", "Go as fast as you can while one foot always stays on the ground."]
long jump:
  programs: ["body run forward fast > body hop forward large; arms swing up overhead > body crouch; arms reach front low"]
  aliases: ["running broad jump", "leaping into the sandpit", "hit the board and fly", "jumping for distance"]
  texts: ["A sprint, a one-footed take-off with the arms thrown high, and a landing heels first in a deep fold.", "Run hard and sail as far ahead as you can."]
triple jump:
  programs: ["body run forward fast > body hop forward large repeated > body jump forward large"]
  aliases: ["hop, step and jump", "hop, skip and leap", "bounding into the pit", "three-phase jump"]
  texts: ["After the run-up come two huge single-leg bounds and a final leap.", "Bounce down the runway like a skimmed stone and finish on both feet."]
high jump:
  programs: ["body run forward > body hop up large; right_arm reach overhead; trunk bend backward > body fall backward"]
  aliases: ["flop over the bar", "clearing the crossbar backwards", "jumping for height", "arching onto the mat"]
  texts: ["Curve in, drive up off one foot, arch over the bar and drop onto your back.", "The jumper rises with an arm leading, bends rearward in the air and lands shoulders first."]
pole vault:
  programs: ["body run forward fast; arms hold side waist_high bent > body hop up large; arms reach overhead straight; legs raise forward up > body fall backward"]
  aliases: ["vaulting with a pole", "plant and swing up", "pole jumping", "going over the bar on a pole"]
  texts: ["Sprint with the pole at the hip, plant it with the hands overhead, swing the legs skyward and fall to the mat.", "A run turns into a hang from both arms, feet climbing above the head, then a long drop."]
shot put:
  programs: ["right_arm hold neck bent; legs bend; trunk twist right > right_arm move forward up overhead fast; trunk twist left"]
  aliases: ["putting the shot", "heaving an iron ball", "stone put", "push it from the neck"]
  texts: ["With the weight tucked under the jaw, coil low, then drive up and punch the right arm out at a steep angle.", "Legs, hips and shoulder unwind in turn and the hand is shoved, not swung, from the neck."]
discus throw:
  programs: ["right_arm swing backward side chest_high straight; trunk twist right > body turn left fast; right_arm hold side chest_high straight > right_arm swing forward inward up chest_high straight large fast"]
  aliases: ["slinging the discus", "spin and release the disc", "discus event", "whirling throw with one long arm"]
  texts: ["The straight right arm winds back, trails through a turn and a half, and slings round at shoulder level.", "Spin across the circle with one arm out wide and let fly."]
hammer throw:
  programs: ["arms circle horizontal overhead joined repeated > body turn left fast repeated; arms hold front chest_high straight joined > arms swing up left overhead joined fast"]
  aliases: ["throwing the hammer", "whirling a ball on a wire", "Highland games hammer", "wind, turn and let go"]
  texts: ["Swing both hands round your head, spin several times with long arms, and heave up over the left shoulder.", "Leaning against the weight, the thrower rotates ever faster and releases high."]
javelin throw:
  programs: ["body run forward; right_arm hold ear bent > right_arm reach behind head_high straight; trunk twist right > right_arm swing forward overhead large fast; trunk lean forward"]
  aliases: ["hurling a spear", "javelin event", "run up and launch the javelin", "lance throwing"]
  texts: ["Carried by the ear during the run, the hand is drawn far back and then whipped over the shoulder.", "Brace the left leg and crack the right arm forward like a lash."]
caber toss:
  programs: ["body walk forward; arms hold belly joined > body bounce; arms move up overhead joined fast"]
  aliases: ["tossing the caber", "flipping a log end over end", "heaving a tree trunk", "Scottish pole throw"]
  texts: ["Hands cupped at the belly, the athlete trots forward, dips and heaves them skyward.", "Carry the pole upright a few steps, then hoist its foot as hard as you can."]
tug of war:
  programs: ["trunk lean backward large; legs bend; arms move backward front waist_high joined slow repeated"]
  aliases: ["rope pulling contest", "heave-ho", "dig in and pull", "anchoring the rope"]
  texts: ["Heels dug in and body slanting back, both hands haul toward the hip in slow heaves.", "Sit into the rope and drag it your way, bit by bit."]
boxing guard:
  programs: ["arms hold face bent; legs bend; body bounce small repeated", "arms hold front head_high bent; legs bend"]
  aliases: ["fighting stance", "put your dukes up", "orthodox stance", "fists raised ready to fight", "squaring up"]
  texts: ["Both fists sit by the cheeks, elbows in, over springy knees.", "Tuck the chin, lift your hands to protect the face and stay light on your feet."]
jab:
  programs: ["arms hold face bent > left_arm move forward head_high fast; right_arm hold face bent"]
  aliases: ["lead-hand punch", "straight left", "stick the jab", "flicking out the front fist"]
  texts: ["The left fist snaps straight out from the chin while the right stays home.", "A quick, light extension of the left elbow at face level."]
right cross:
  programs: ["arms hold face bent > right_arm move forward head_high fast; trunk twist left; left_arm hold face bent"]
  aliases: ["rear-hand straight", "boxing power punch", "throw the right hand", "straight right to the chin"]
  texts: ["Turn the back hip and drive the right fist down the middle until the arm is long.", "From the guard the shoulders rotate left and the rear hand fires ahead."]
one-two:
  programs: ["left_arm move forward head_high fast; right_arm hold face bent > right_arm move forward head_high fast; trunk twist left; left_arm hold face bent"]
  aliases: ["jab-cross combination", "left-right combo", "two straight punches", "the old one-two"]
  texts: ["Left fist out, and as it returns the right follows on the same line.", "Two rapid straight blows at head level, lead hand first, the second with a turn of the waist."]
left hook:
  programs: ["left_arm swing inward head_high bent fast; trunk twist right; right_arm hold face bent"]
  aliases: ["lead hook", "curving punch with the left", "check hook", "catch him on the side of the jaw"]
  texts: ["Elbow raised to a right angle, the left fist swings round level as the torso turns right.", "Slam an imaginary door with your left forearm at chin height."]
right hook:
  programs: ["right_arm swing inward head_high bent fast; trunk twist left; left_arm hold face bent"]
  aliases: ["rear hook", "haymaker", "roundhouse punch", "swinging a right at the temple"]
  texts: ["The bent right arm comes round from the side in a flat arc, powered by the hips.", "Pivot left and bring the right knuckles across in front of your face."]
uppercut:
  programs: ["body bounce; right_arm swing up front head_high bent fast; trunk twist left; left_arm hold face bent"]
  aliases: ["rising punch", "blow under the chin", "boxing upper cut", "dip and punch upward"]
  texts: ["Dip slightly, then drive the right fist from the ribs straight up to face level, palm toward you.", "The legs push and the flexed arm scoops vertically in front of the chest."]
body shot:
  programs: ["legs bend; left_arm swing inward waist_high bent fast; trunk twist right; right_arm hold face bent", "legs bend; right_arm move forward waist_high fast; trunk twist left"]
  aliases: ["punch to the gut", "liver hook", "digging into the ribs", "go downstairs"]
  texts: ["The boxer sinks at the knees and buries a short blow at stomach level.", "Get low and rip one fist in just above the belt."]
overhand punch:
  programs: ["right_arm swing forward down head_high bent large fast; trunk lean left; trunk twist left"]
  aliases: ["overhand right", "looping punch over the guard", "throwing a bomb", "overcut"]
  texts: ["The right fist loops up and over like a thrown ball while the head drops to the left.", "Arc your rear hand above their arm and down onto the jaw."]
slip a punch:
  programs: ["arms hold face bent; trunk sway side_to_side fast repeated", "arms hold face bent; trunk lean left fast"]
  aliases: ["head movement in boxing", "dodging jabs", "slipping", "get off the centre line"]
  texts: ["Fists at the cheeks, the upper body jerks a little to the side so that the blow goes past the ear.", "Tip sideways from the waist, quickly, without moving the feet."]
bob and weave:
  programs: ["arms hold face bent; body squat small repeated; trunk sway side_to_side repeated"]
  aliases: ["rolling under hooks", "ducking punches", "weaving under the rope", "boxer's duck and roll"]
  texts: ["The head draws a U again and again as the knees dip on one side and rise on the other.", "Keep your guard up, drop under the swing and come up across from where you started."]
pull back from a strike:
  programs: ["trunk lean backward fast; arms hold face bent"]
  aliases: ["lean-back dodge", "swaying out of range", "snap back", "make it fall short"]
  texts: ["The shoulders jerk rearward over the back leg, hands still up.", "Rock away suddenly so the fist stops an inch from your nose."]
cover up:
  programs: ["arms hold face joined bent; trunk lean forward; head tilt down"]
  aliases: ["high guard block", "shelling up", "shielding the head with the forearms", "peek-a-boo defence"]
  texts: ["Hunched, with both forearms pressed together over the face, the fighter waits out the blows.", "Glue your gloves to your forehead and curl in."]
parry a punch:
  programs: ["right_arm swing inward front head_high bent small fast; left_arm hold face bent"]
  aliases: ["slapping a jab aside", "deflecting with the palm", "pak sao", "brush the fist away"]
  texts: ["One open hand pats a few inches across in front of the nose.", "A short, sharp inward cuff with the right, as at a fly."]
boxing bout:
  programs: ["arms move forward head_high alternating fast repeated; body bounce small repeated; trunk twist repeated"]
  aliases: ["sparring in the ring", "shadowboxing", "hitting the heavy bag", "pad work", "going a few rounds"]
  texts: ["Flurries of lefts and rights come from a bouncing stance, the shoulders swivelling with each.", "Stay on your toes and keep throwing punches in twos and threes."]
speed bag:
  programs: ["arms circle sagittal forward front head_high bent alternating small fast repeated"]
  aliases: ["working the speedball", "drumming the small punch ball", "rapid bag rhythm drill", "rolling the fists at eye level"]
  texts: ["Elbows high, the two fists tumble over each other in tiny fast loops before the forehead.", "Rattle the little hanging bag with one hand after the other."]
ring footwork:
  programs: ["body jump forward backward small fast repeated; arms hold face bent"]
  aliases: ["boxer's shuffle", "bouncing in and out", "dancing round the opponent", "taekwondo step bounce"]
  texts: ["Light little hops forward and back with the guard held up.", "The feet skip in and out of range together, never flat."]
elbow strike:
  programs: ["right_arm swing inward forward head_high bent small fast; trunk twist left"]
  aliases: ["horizontal elbow", "Muay Thai elbow slash", "empi uchi", "throwing an elbow"]
  texts: ["Fold the right arm tight, lift it level and swing its point across at jaw height.", "The hand stays by the chest while a turn of the torso drives the elbow round."]
rear elbow:
  programs: ["right_arm move backward side waist_high bent fast; trunk twist right"]
  aliases: ["elbowing someone behind", "backward elbow jab", "ushiro empi", "ram the attacker's ribs"]
  texts: ["The bent right arm rams straight back past the waist.", "Turn a little and jab your elbow into whoever is behind you."]
backfist:
  programs: ["right_arm reach other_shoulder bent > right_arm swing outward head_high fast"]
  aliases: ["uraken", "back-knuckle strike", "whipping the back of the hand out", "backhand blow"]
  texts: ["From the left shoulder the right forearm lashes open at temple height.", "Point the elbow at the target and let the fist spring out like a whip."]
spinning backfist:
  programs: ["body turn right fast; right_arm swing outward head_high straight fast"]
  aliases: ["turning back-hand strike", "spin and hit", "whirling fist", "rotating hammer blow"]
  texts: ["The whole body whips round clockwise and the right arm flies out at head level.", "Turn your back, keep turning, and let the fist trail into the target."]
hammer fist:
  programs: ["right_arm reach overhead bent > right_arm swing down front chest_high fast"]
  aliases: ["tettsui", "pounding downward with the fist", "clubbing blow", "bottom-fist strike"]
  texts: ["Raise the clenched right hand above the head and bring its little-finger side crashing down.", "One blow like a judge's gavel, from high to chest level."]
karate chop:
  programs: ["right_arm reach ear bent > right_arm swing down forward chest_high fast"]
  aliases: ["knife-hand strike", "shuto uchi", "breaking a board", "chopping with the edge of the hand"]
  texts: ["The flat right hand is cocked beside the ear and cuts forward and down like a cleaver.", "Stiffen your fingers and hack once, sharply."]
palm strike:
  programs: ["right_arm move forward up head_high fast; left_leg step forward"]
  aliases: ["heel-of-the-hand thrust", "teisho", "open-hand blow to the nose", "self-defence palm heel"]
  texts: ["Step in and shoot the base of the right palm forward and slightly up.", "Fingers pulled back, the arm straightens explosively toward an attacker's chin."]
reverse punch:
  programs: ["right_arm hold hip bent; left_arm hold front chest_high straight > right_arm move forward chest_high fast; left_arm move backward hip fast; trunk twist left"]
  aliases: ["gyaku zuki", "karate punch from the hip", "corkscrew straight punch", "middle-section punch"]
  texts: ["The right fist spirals out from the belt as the left is yanked back to it.", "One arm pistons ahead, the other retracts, and the hips snap square."]
stepping punch:
  programs: ["right_leg lunge forward; right_arm move forward chest_high fast; left_arm hold hip bent"]
  aliases: ["oi zuki", "lunge punch", "step through and strike", "advancing karate thrust"]
  texts: ["A deep stride and the same-side fist arrive together, the other hand at the hip.", "Drive forward onto the right leg and punch to the solar plexus."]
horse stance punches:
  programs: ["legs spread; legs bend; arms move forward chest_high alternating fast repeated"]
  aliases: ["karate punching drill", "choku zuki practice", "counting punches in the dojo", "alternate strikes from a wide squat"]
  texts: ["Sunk over wide feet, the student thrusts left and right fists in turn at chest level.", "Legs still as a bridge; arms trading places on each count."]
chain punching:
  programs: ["arms circle sagittal forward front chest_high alternating small fast repeated"]
  aliases: ["wing chun straight blast", "rolling punches", "rapid centre-line strikes", "machine-gun fists"]
  texts: ["The fists roll over one another down the midline in a very fast stream.", "Pedal your hands forward at chest level, each replacing the last."]
horse stance:
  programs: ["legs spread; legs bend; arms hold hip bent"]
  aliases: ["kiba dachi", "ma bu", "straddle stance", "sit in a kung fu squat"]
  texts: ["Feet far apart, knees bent, spine upright and fists at the waist, held without moving.", "Sink as if astride a saddle and stay there."]
cat stance:
  programs: ["right_leg bend; left_leg lift small; arms hold front chest_high bent"]
  aliases: ["neko ashi dachi", "empty stance", "weight on the back leg", "tiger stance"]
  texts: ["Nearly all the weight rests on the bent rear leg, the front toes just touching, open hands raised.", "Sit back so that the left foot is free to kick."]
crane stance:
  programs: ["right_leg lift large; arms hold side head_high bent"]
  aliases: ["one-legged kung fu pose", "tsuru ashi dachi", "golden rooster stands on one leg", "heron posture"]
  texts: ["One knee is drawn high and both arms hover out like wings.", "Balance on the left foot with your hands lifted, still as a wading bird."]
rising block:
  programs: ["right_arm move up front overhead bent fast; left_arm reach hip bent"]
  aliases: ["age uke", "high block", "upper forearm deflection", "ward off a blow from above"]
  texts: ["The right forearm shoots up to slant above the forehead while the left fist goes to the belt.", "Make a roof over your head with one arm, fast."]
downward block:
  programs: ["right_arm reach other_shoulder bent > right_arm swing down outward low fast; left_arm reach hip bent"]
  aliases: ["gedan barai", "low block", "sweeping a kick aside", "lower parry with the forearm"]
  texts: ["From the opposite shoulder the fist sweeps diagonally down to stop over the knee.", "Bring the right hand to your left ear, then snap it out low."]
inward block:
  programs: ["right_arm reach side head_high bent > right_arm swing inward front chest_high bent fast"]
  aliases: ["soto uke", "outside-to-inside block", "knocking a punch across", "middle forearm block"]
  texts: ["The upright forearm travels from beside the head to the body's midline like a closing gate.", "Elbow at a right angle, bat the attack inward."]
outward block:
  programs: ["right_arm reach across waist_high bent > right_arm swing outward up front chest_high bent fast"]
  aliases: ["uchi uke", "inside-to-outside block", "knife-hand guard", "wiping a strike away to the side"]
  texts: ["Starting under the left arm, the right forearm fans up and out until the fist is before the shoulder.", "One windscreen-wiper stroke away from the centre."]
x-block:
  programs: ["arms move up front overhead joined fast", "arms move down front low joined fast"]
  aliases: ["juji uke", "crossed-wrist block", "catching a strike between the forearms", "two-handed scissor guard"]
  texts: ["Both wrists cross and are thrust out together to jam the attack.", "Overlap your forearms and punch them toward the incoming blow."]
martial arts bow:
  programs: ["trunk bend forward; arms hold thigh straight", "arms hold chest joined; trunk lean forward"]
  aliases: ["rei", "bowing to the sensei", "saluting an opponent in the dojo", "kung fu greeting"]
  texts: ["Heels together, the fighter inclines from the hips with the hands kept still.", "Show respect before the bout by tipping your straight back forward for a moment."]
perform a kata:
  programs: ["left_leg lunge forward; left_arm swing down outward low fast > right_leg lunge forward; right_arm move forward chest_high fast > body turn fast; right_arm move up overhead bent fast"]
  aliases: ["karate form", "poomsae", "practising martial arts patterns", "kung fu routine"]
  texts: ["Sharp blocks and punches in deep stances, separated by dead stops and abrupt turns.", "Fight imaginary opponents in a set order: step and block, step and strike, wheel about."]
front snap kick:
  programs: ["right_leg lift; arms hold front chest_high bent > right_leg kick forward fast"]
  aliases: ["mae geri", "ap chagi", "karate kick straight ahead", "chamber and flick the foot out"]
  texts: ["The right knee points at the target and the shin whips out and back, fists up.", "Hip flexion first, then a rapid extension of the knee to the front."]
push kick:
  programs: ["right_leg lift large > right_leg kick forward large; trunk lean backward"]
  aliases: ["teep", "foot jab", "thrusting front kick", "shove them away with your sole"]
  texts: ["Draw the knee to the chest and stamp forward, hips in and shoulders back, as if opening a stuck door.", "The sole drives out flat at stomach level."]
roundhouse kick:
  programs: ["right_leg kick forward inward large fast; trunk twist left; trunk lean left; arms hold head_high bent"]
  aliases: ["mawashi geri", "turning kick", "swinging the shin into the ribs", "head kick", "dollyo chagi"]
  texts: ["Pivot on the left foot and swing the right leg round from the side like a bat.", "The hip rolls over and the shin arcs in horizontally while the torso tips away."]
low kick:
  programs: ["right_leg kick forward inward fast; trunk twist left; arms hold face bent"]
  aliases: ["leg kick", "chopping the thigh", "calf kick", "Thai kick below the waist"]
  texts: ["With the guard high, the right shin hacks across at knee level.", "Step out and swing into the opponent's leg as though felling a sapling."]
side thrust kick:
  programs: ["right_leg lift > right_leg kick outward large fast; trunk lean left"]
  aliases: ["yoko geri", "yeop chagi", "kicking sideways with the heel", "lateral stamp kick"]
  texts: ["Pull the right knee in, then spear the heel out to the side while leaning left.", "Leg and trunk end in one slanting line, at right angles to the way the hips face."]
back kick:
  programs: ["trunk lean forward; head turn right; right_leg kick backward large fast"]
  aliases: ["ushiro geri", "mule kick", "rear heel thrust", "kicking an attacker behind you"]
  texts: ["Glance over the shoulder, tip forward and drive the right heel straight to the rear.", "Like a horse, the fighter lashes one leg out behind."]
axe kick:
  programs: ["right_leg raise forward up straight large fast > right_leg kick down fast"]
  aliases: ["naeryeo chagi", "heel drop", "downward chopping kick", "bring the foot down on the collarbone"]
  texts: ["The straight right leg swings up to face level and is slammed down heel first.", "Lift it as high as it goes, then cut."]
crescent kick:
  programs: ["right_leg circle large fast; arms hold front chest_high bent"]
  aliases: ["mikazuki geri", "half-moon kick", "fanning the leg across", "meia lua de frente"]
  texts: ["A nearly straight leg sweeps up, across the front and down in one big arch.", "Draw a rainbow with your right foot, body upright."]
spinning heel kick:
  programs: ["body turn right fast > right_leg kick outward backward large fast; trunk lean left"]
  aliases: ["wheel kick", "reverse roundhouse", "spinning hook kick", "tornado kick"]
  texts: ["The fighter whirls clockwise and the right heel scythes round at head height.", "Turn your back, spot the target and let the leg swing through."]
flying kick:
  programs: ["body run forward > body jump up forward; right_leg kick forward large fast"]
  aliases: ["jump kick", "tobi geri", "leaping at someone foot first", "airborne taekwondo kick"]
  texts: ["A short run, a leap, and one leg fires out while the other is tucked.", "Take off and strike with your foot before you come down."]
knee strike:
  programs: ["arms reach front head_high > right_leg lift large fast; arms move down front waist_high fast"]
  aliases: ["hiza geri", "clinch knee", "kneeing an opponent", "pull the head down onto your knee"]
  texts: ["Grab high with both hands and yank them down as the right knee spears up.", "The thigh drives sharply toward the chest, meeting the descending arms."]
check a kick:
  programs: ["left_leg lift fast; arms hold face bent"]
  aliases: ["shin block", "raising the leg to defend", "Muay Thai leg shield", "knee up to stop a low kick"]
  texts: ["The left knee jumps up toward the elbow, hands staying by the face.", "Take the blow on your lifted shin."]
foot sweep:
  programs: ["right_leg kick inward small fast; arms move right down chest_high"]
  aliases: ["de ashi barai", "tripping an opponent", "ankle sweep in judo", "take their leg away"]
  texts: ["The right sole skims across the mat while both hands tug the other way.", "Brush their ankle out from under them and steer the jacket down."]
spinning low sweep:
  programs: ["body crouch; arms reach floor > body turn fast; right_leg raise outward straight"]
  aliases: ["dragon tail sweep", "sweep the leg", "rasteira", "crouching leg whirl"]
  texts: ["Drop onto one heel, hands on the floor, and spin with the other leg stuck out.", "An extended leg draws a fast circle along the ground round the squatting body."]
kickboxing:
  programs: ["arms move forward head_high alternating fast repeated; body bounce small repeated > right_leg kick forward inward large fast"]
  aliases: ["Muay Thai sparring", "punch and kick combinations", "mixed martial arts striking", "Thai boxing", "savate"]
  texts: ["Bursts of punches from a springy stance, each finished off with a swinging leg.", "Jab, cross, kick, reset, and go again."]
taekwondo sparring:
  programs: ["body jump small repeated; arms hold front chest_high bent > legs kick forward large alternating fast repeated"]
  aliases: ["kyorugi", "point fighting", "karate kumite", "trading high kicks"]
  texts: ["Side-on bouncing is broken by volleys of quick high kicks from either leg.", "Hop on your toes, then go in feet first."]
capoeira ginga:
  programs: ["legs lunge backward alternating repeated; trunk sway side_to_side repeated; arms swing inward head_high bent alternating repeated"]
  aliases: ["playing capoeira", "rocking base step", "Brazilian fight-dance", "swaying in the roda"]
  texts: ["One foot and then the other swings behind while a forearm crosses to shield the face.", "A low, rolling triangle step from side to side that never stops."]
judo hip throw:
  programs: ["arms hold front chest_high bent > body turn left fast; legs bend > trunk bend forward fast; arms swing down left joined large"]
  aliases: ["o goshi", "shoulder throw", "seoi nage", "flipping someone over your back", "hip toss"]
  texts: ["Grip, spin in with bent knees, then bow sharply and pull both hands down and round.", "The thrower turns her back, loads the partner on her hips and tips him over."]
outer leg reap:
  programs: ["left_leg step forward; arms hold front chest_high bent > right_leg kick backward large fast; trunk bend forward; arms move forward down"]
  aliases: ["osoto gari", "judo back trip", "reaping throw", "hook the leg and drive them down"]
  texts: ["Step past, then scythe the right leg backward as the chest and hands drive forward.", "The body see-saws on the left foot: head down, other heel up."]
breakfall:
  programs: ["body squat > body fall backward; arms swing down outward side straight fast"]
  aliases: ["ukemi", "slapping the mat", "falling safely in judo", "backward landing drill"]
  texts: ["Sink, roll onto a rounded back with the chin in, and smack both arms on the floor.", "A controlled collapse to the rear ends in a loud two-handed slap."]
grapple standing:
  programs: ["body walk unsteady; trunk lean forward; arms wave back_and_forth front chest_high bent alternating repeated"]
  aliases: ["wrestling", "judo randori", "fighting for grips", "pummelling in the clinch", "tussling"]
  texts: ["Leaning into each other, they push and tug at collar height while the feet stumble round.", "Hold on, shove, drag and try to break the other person's balance."]
wrestler's stance:
  programs: ["legs spread; legs bend; trunk bend forward; arms hold front waist_high bent"]
  aliases: ["grappling ready position", "neutral position on the mat", "low staggered stance", "get down and square up to wrestle"]
  texts: ["Hips back, chest over the knees, both hands out like claws.", "Stay bent and wide with your elbows in, waiting for an opening."]
double-leg takedown:
  programs: ["right_leg lunge forward large fast; trunk bend forward > arms swing inward front low fast > body run forward; arms hold front low joined"]
  aliases: ["shooting for the legs", "wrestling shot", "morote gari", "change level and drive through"]
  texts: ["Drop into a long step, wrap both arms behind the knees and run them over.", "The wrestler dives in low, hugs the thighs and keeps the feet churning."]
sprawl:
  programs: ["body jump backward fast; arms reach floor > body lie prone; legs spread"]
  aliases: ["takedown defence", "stuffing a shot", "kick the legs back and drop the hips", "sprawling on an opponent"]
  texts: ["Both feet shoot backward and apart and the pelvis slams toward the mat.", "From standing to belly down in an instant, hands first."]
suplex:
  programs: ["body squat; arms hold front waist_high joined > trunk bend backward large fast; arms swing up overhead joined > body fall backward"]
  aliases: ["back-arch throw", "Greco-Roman lift", "slamming someone over your head", "ura nage"]
  texts: ["Lock your hands round the waist, pop the hips and arch over until you both land behind.", "A low bear hug becomes a violent backbend and a fall."]
hip escape:
  programs: ["body lie supine; legs bend > body roll right; legs press; arms move forward chest_high"]
  aliases: ["shrimping", "jiu-jitsu shrimp drill", "ebi", "scooting out from under someone"]
  texts: ["On the back with the knees up, turn to one side and push the seat away with feet and hands.", "The grappler curls like a prawn to slide along the mat."]
ground grappling:
  programs: ["body lie supine; legs lift; arms wave back_and_forth front chest_high bent repeated > body roll"]
  aliases: ["Brazilian jiu-jitsu", "playing guard", "rolling on the mats", "newaza"]
  texts: ["Lying face up with the knees drawn in, the fighter pulls and frames with both arms, then turns over.", "Wrestle from your back and try to sweep your partner."]
tap out:
  programs: ["body lie; right_arm tap side small fast repeated"]
  aliases: ["submitting", "giving up in a hold", "patting the mat to yield", "signal that you are caught"]
  texts: ["Pinned on the floor, one hand slaps quickly several times.", "Drum your palm on the mat so that they let go."]
sumo stomp:
  programs: ["legs spread; legs bend; arms hold knee > right_leg raise outward large slow; trunk lean left > right_leg tap large fast; body squat"]
  aliases: ["shiko", "sumo leg raise", "ring-entering stamp", "lift one leg high and stamp it down"]
  texts: ["From a wide squat, hands on knees, one leg rises far out to the side and crashes back.", "The wrestler tips slowly onto the left foot and then pounds the clay with the right."]
sumo thrusting:
  programs: ["body walk forward; legs bend; arms move forward up chest_high alternating fast repeated"]
  aliases: ["tsuppari", "sumo wrestling", "slapping an opponent out of the ring", "driving forward with open hands"]
  texts: ["Advance low and heavy, pumping one palm after the other into the chest ahead.", "Sliding steps behind a barrage of open-handed shoves."]
arm wrestling:
  programs: ["body sit; right_arm swing inward down front chest_high bent slow; trunk lean left"]
  aliases: ["wrist wrestling", "table arm contest", "pin their hand down", "test of strength with locked hands"]
  texts: ["Elbow planted, the upright right forearm strains slowly inward toward the tabletop.", "Seated and trembling with effort, he leans left behind his clenched hand."]
en garde:
  programs: ["legs bend; right_arm hold front chest_high bent; left_arm hold behind head_high bent"]
  aliases: ["fencing stance", "on guard", "foil at the ready", "swordsman's starting position"]
  texts: ["Knees bent, sword hand forward with a soft elbow, the rear arm curled up behind.", "Stand side-on and point the blade at your opponent's chest."]
fencing lunge:
  programs: ["right_arm reach front chest_high straight fast > right_leg lunge forward large fast; right_arm hold front chest_high straight; left_arm swing down backward straight"]
  aliases: ["thrust with a foil", "epee attack", "going for the touch", "stabbing with a rapier"]
  texts: ["The weapon arm straightens first, then the front foot flies out and the back arm drops.", "Extend and launch into a long low stride, point leading."]
parry and riposte:
  programs: ["right_arm move inward front chest_high bent small fast > right_arm move forward chest_high fast"]
  aliases: ["deflect and counter with a blade", "parry quarte", "beat attack", "turn the sword aside and hit back"]
  texts: ["A tiny sideways beat of the right hand is followed at once by a straight thrust.", "Knock the blade off line, then stab."]
fencing bout:
  programs: ["body walk forward backward fast; legs bend; right_arm wave side_to_side front chest_high small fast repeated > right_leg lunge forward fast; right_arm move forward chest_high fast"]
  aliases: ["sword fighting", "duelling", "advance and retreat on the piste", "sabre match"]
  texts: ["Quick crab steps up and down a line, the sword hand twitching in front, until one of them lunges.", "Edge in, edge out, play with the blade and attack."]
kendo strike:
  programs: ["arms reach overhead joined bent > arms swing down forward head_high joined fast; right_leg step forward", "arms swing down forward chest_high joined large fast repeated"]
  aliases: ["men cut", "overhead blow with a bamboo sword", "suburi", "two-handed katana cut"]
  texts: ["Both hands lift the sword above the crown and cut straight down the centre with a stamp of the right foot.", "Raise and slice vertically, stopping with the arms long."]
draw the sword:
  programs: ["right_arm reach across waist_high; left_arm hold hip > right_arm swing outward forward chest_high large fast; right_leg step forward"]
  aliases: ["iaido", "unsheathing and cutting", "quick draw with a katana", "pull the blade from the scabbard"]
  texts: ["The right hand goes to the left hip and flashes out in a level cut.", "Steady the sheath, step, and sweep the sword across in one motion."]
staff twirl:
  programs: ["arms trace figure_eight front chest_high joined fast repeated", "right_arm trace figure_eight front chest_high fast repeated"]
  aliases: ["spinning a bo", "nunchaku figure eights", "quarterstaff flourish", "whirling a fighting stick"]
  texts: ["The grip loops left and right in a continuous sideways eight so that the weapon whirs past each flank.", "Keep the stick turning in front of your chest, down one side and down the other."]
double stick drill:
  programs: ["arms swing down inward front chest_high alternating fast repeated; trunk twist small repeated"]
  aliases: ["sinawali", "escrima", "arnis weaving strikes", "stick fighting"]
  texts: ["Right and left hands slash diagonally inward by turns, in a clattering rhythm.", "Weave two canes across your front, one cutting as the other reloads."]
show a card:
  programs: ["right_arm reach chest > right_arm reach overhead straight > right_arm hold overhead straight"]
  aliases: ["booking a player", "yellow card", "red card", "referee sending someone off"]
  texts: ["The official dips into the breast pocket and holds that hand stiffly aloft.", "Pull it out from your shirt and brandish it high."]
blow the whistle:
  programs: ["right_arm hold mouth; left_arm reach overhead straight", "right_arm reach mouth fast > right_arm hold mouth"]
  aliases: ["stopping play", "referee's whistle for a foul", "blowing for full time", "whistle the play dead"]
  texts: ["One hand flies to the lips and stays; often the other arm goes straight up.", "Put it in your mouth and give a blast."]
point to the spot:
  programs: ["right_arm reach front waist_high straight fast > right_arm hold front waist_high straight"]
  aliases: ["awarding a penalty", "spot-kick signal", "referee giving a goal kick", "it's a pen"]
  texts: ["A rigid right arm stabs forward and downward and stays aimed at the ground.", "The referee shows the penalty mark with one emphatic finger."]
play advantage:
  programs: ["arms swing forward up front chest_high straight"]
  aliases: ["play on signal", "waving play on", "advantage call", "referee letting it run"]
  texts: ["Both straight arms scoop up from the hips to point ahead.", "Usher the game onward with two open palms."]
flag for offside:
  programs: ["right_arm reach overhead straight fast > right_arm hold front chest_high straight"]
  aliases: ["linesman raising the flag", "assistant referee's signal", "offside call", "touch judge's flag"]
  texts: ["The flag arm shoots vertical, then lowers to point level across the pitch.", "Straight up first, then straight out, elbow locked throughout."]
video review signal:
  programs: ["arms trace cornered frontal front chest_high"]
  aliases: ["VAR check", "drawing a TV screen", "going to the third umpire", "ask for the replay"]
  texts: ["Two forefingers start together, part, go down and meet again, outlining a box.", "The referee sketches a television in the air with both hands."]
touchdown signal:
  programs: ["arms reach overhead straight fast > arms hold overhead straight"]
  aliases: ["the kick is good", "umpire signalling six", "three-pointer made signal", "both arms up for a score"]
  texts: ["The official's arms go up parallel like goalposts and remain there.", "Stretch two straight arms to the sky and hold them."]
safe signal:
  programs: ["arms reach front chest_high joined > arms swing outward side chest_high straight fast"]
  aliases: ["umpire calling safe", "runner beat the throw", "washout signal", "no goal sweep"]
  texts: ["From together in front, both hands slice apart, palms down, to full span.", "Clear an imaginary shelf in both directions at once."]
incomplete pass signal:
  programs: ["arms wave side_to_side front waist_high straight large repeated"]
  aliases: ["no good signal", "dead ball in cricket", "waving it off", "penalty declined"]
  texts: ["The arms scissor across each other and apart several times at waist level.", "Cross and uncross your hands low in front to cancel it."]
call a strike:
  programs: ["right_arm reach side head_high bent > right_arm swing forward down chest_high bent small fast"]
  aliases: ["baseball umpire's out call", "you're out", "ringing up the batter", "hammer signal"]
  texts: ["The right fist comes up beside the head and raps forward once, as on a door.", "Make a right angle with your arm and pound the air."]
give the batsman out:
  programs: ["right_arm reach front head_high bent slow > right_arm hold front head_high bent"]
  aliases: ["raising the finger", "cricket umpire's dismissal", "upholding the appeal", "leg before verdict"]
  texts: ["Slowly, one index finger rises in front of the face and stays.", "The umpire thinks, then lifts the right hand to eye level."]
signal a boundary:
  programs: ["right_arm wave side_to_side front chest_high large repeated"]
  aliases: ["umpire signalling four", "four runs", "it reached the rope", "cricket boundary wave"]
  texts: ["The right forearm sweeps to and fro across the chest, level with the ground.", "Smooth an invisible tablecloth from side to side a few times."]
signal a wide:
  programs: ["arms reach side chest_high straight > arms hold side chest_high straight"]
  aliases: ["wide ball", "umpire's arms outstretched", "calling it too far from the batter", "unsportsmanlike conduct signal"]
  texts: ["Both arms lift to the horizontal, out to the sides, and pause.", "The official stands like a signpost pointing both ways."]
signal a no-ball:
  programs: ["right_arm reach side chest_high straight > right_arm hold side chest_high straight"]
  aliases: ["overstepping call", "line judge calling out", "one arm out for a fault", "indicating the side that serves"]
  texts: ["One straight arm is put out sideways at shoulder level and left there.", "Hold your right arm out like a barrier."]
signal a leg bye:
  programs: ["right_leg lift; right_arm tap knee repeated"]
  aliases: ["leg byes", "umpire patting the knee", "it came off the pad", "runs off the body signal"]
  texts: ["The umpire raises one knee and slaps it a couple of times.", "Stand on the left leg and pat your lifted right thigh."]
travelling call:
  programs: ["arms circle sagittal forward front chest_high bent alternating repeated"]
  aliases: ["traveling violation", "false start signal", "too many steps", "referee rolling the fists"]
  texts: ["The forearms revolve round each other before the chest like a winding spool.", "Tumble one fist over the other several times."]
technical foul signal:
  programs: ["left_arm hold front chest_high bent; right_arm tap other_hand chest_high"]
  aliases: ["calling a time-out", "making a T with the hands", "teeing up a player", "player's review signal"]
  texts: ["One flat hand is laid across the upright fingertips of the other.", "Form a capital T in front of your chest."]
holding signal:
  programs: ["left_arm hold front chest_high bent; right_arm reach other_arm chest_high > arms move down front chest_high joined small"]
  aliases: ["holding penalty", "referee grasping the wrist", "illegal use of hands", "grabbing foul call"]
  texts: ["The right hand seizes the left wrist at chest level and tugs it down a little.", "Clasp your own forearm where everyone can see."]
wind the clock:
  programs: ["right_arm circle frontal side straight large repeated", "right_arm circle sagittal forward straight large fast repeated"]
  aliases: ["start the clock signal", "third-base coach waving a runner home", "keep the time running", "referee's windmill arm"]
  texts: ["One straight arm goes round and round in full circles.", "Crank your whole right arm like a propeller."]
home run signal:
  programs: ["right_arm circle horizontal overhead small repeated"]
  aliases: ["twirling a finger overhead", "free hit signal", "touch them all", "umpire circling a raised hand"]
  texts: ["High above the head, the right hand draws small flat rings.", "Point up and stir the air as if with a lasso."]
count a knockdown:
  programs: ["trunk lean forward; right_arm swing down forward chest_high slow repeated"]
  aliases: ["ten count", "boxing referee counting out", "standing eight count", "tolling the seconds over a fighter"]
  texts: ["Stooping over the boxer, the referee throws one hand down once every second.", "Chop the air steadily with the right arm, showing one more finger each time."]
count a pinfall:
  programs: ["body kneel; trunk bend forward; right_arm tap floor large repeated"]
  aliases: ["wrestling referee's three count", "slapping the canvas", "counting the pin", "one, two, three on the mat"]
  texts: ["Down on the knees, the official smacks the floor three times with a big swing.", "Get low and beat the mat with your right palm."]
wave the chequered flag:
  programs: ["right_arm trace figure_eight front head_high large fast repeated", "arms wave side_to_side overhead joined large repeated"]
  aliases: ["checkered flag at the finish", "marshal flagging the race", "flagging the winner home", "ending a motor race"]
  texts: ["The flag is swept from side to side in big rapid loops up high.", "Swirl it about as each car crosses the line."]
fire the starting pistol:
  programs: ["right_arm reach overhead straight slow > right_arm hold overhead straight; left_arm hold ear"]
  aliases: ["starting a race", "starter's gun", "sending the runners off", "ready, set, bang"]
  texts: ["The starter raises one arm to the vertical and waits, the other hand over an ear.", "Aim at the sky, keep still and pull the trigger."]
