# Everyday household work as atomic motions. Model-labelled.
sweep the floor:
  programs: ["arms swing left low joined repeated; trunk lean forward"]
  aliases: ["sweeping", "use a broom"]
  texts: ["Leaning forward, both hands make repeated low strokes to the left.", "The two arms brush leftward together below the waist, torso inclined.", "Get the crumbs into a pile with the broom."]
mop:
  programs: ["arms wave back_and_forth front low joined repeated; trunk lean forward"]
  aliases: ["mopping", "swab the floor"]
  texts: ["With the trunk inclined, push and pull both hands together below the waist.", "Low two-handed strokes go to and fro ahead of a stooped body.", "Wash the kitchen floor with a mop."]
vacuum:
  programs: ["right_arm wave back_and_forth low large repeated; body walk slow"]
  aliases: ["hoovering", "vacuum cleaning"]
  texts: ["The right arm pushes far forward and draws back at hip level while the feet step slowly.", "Long low to-and-fro strokes of the right hand during a slow walk.", "Run the cleaner over the carpet with your right hand."]
scrub the floor:
  programs: ["body kneel; trunk bend forward; right_arm wave back_and_forth floor fast repeated"]
  aliases: ["scrubbing on knees", "clean tiles"]
  texts: ["Kneeling and bent over, the right hand rubs rapidly to and fro on the ground.", "Quick floor-level strokes of the right arm from the knees.", "Get down with a brush in your right hand and scrub."]
wipe a table:
  programs: ["right_arm circle horizontal front waist_high repeated"]
  aliases: ["clean the counter", "polish a surface"]
  texts: ["The right hand makes flat circles ahead at waist level.", "Repeated level loops of the right palm in front.", "Go over the worktop with a cloth in your right hand."]
clean a window:
  programs: ["right_arm circle frontal front head_high repeated"]
  aliases: ["polish a mirror", "wash glass"]
  texts: ["The raised right hand loops round and round on a vertical plane at head level.", "Repeated upright circles before the face with the right arm.", "Buff the pane with your right hand."]
dust a high shelf:
  programs: ["arm wave side_to_side front overhead repeated"]
  aliases: ["dusting", "clear cobwebs"]
  texts: ["One hand goes left and right above the head in front.", "High lateral strokes of a single arm are repeated.", "Flick the duster along the top of the wardrobe."]
wash dishes:
  programs: ["left_arm hold front waist_high; right_arm circle front waist_high small repeated; head tilt down"]
  aliases: ["washing up", "scrub a plate"]
  texts: ["Looking down, the left hand stays ahead of the waist while the right makes small circles.", "Little loops of the right hand beside a still left one, head bowed.", "Plate in the left, sponge in the right."]
iron clothes:
  programs: ["right_arm wave side_to_side front waist_high slow repeated; left_arm hold front waist_high"]
  aliases: ["ironing", "press a shirt"]
  texts: ["The right hand glides slowly left and right at waist level while the left stays put.", "Unhurried level passes of the right arm next to a fixed left hand.", "Hold the shirt with your left and run the iron over it."]
fold laundry:
  programs: ["arms reach side chest_high > arms move inward front chest_high > arms move down front waist_high"]
  aliases: ["folding clothes", "fold a towel"]
  texts: ["Spread both hands at chest level, bring them together, then lower them to the waist.", "The arms open, close at the midline, and descend.", "Hold the towel out, match the corners and lay it down."]
hang out washing:
  programs: ["trunk bend forward; arms reach low > arms fiddle front overhead"]
  aliases: ["peg clothes", "hang laundry"]
  texts: ["Bend to reach low with both hands, then straighten and work them above the head.", "A stoop is followed by fine two-handed activity overhead.", "Take a shirt from the basket and peg it on the line."]
shake out a sheet:
  programs: ["arms wave up_down front chest_high large fast repeated"]
  aliases: ["shake a rug", "air a blanket"]
  texts: ["Both arms flap vigorously up and down in front.", "Big quick vertical strokes of the two hands ahead of the chest.", "Snap the dust out of a blanket."]
make the bed:
  programs: ["trunk bend forward; arms move outward front low repeated"]
  aliases: ["smooth the sheets", "straighten a duvet"]
  texts: ["Bent forward, both hands sweep apart low in front, several times.", "Repeated outward strokes below the waist from a stoop.", "Smooth the creases out of the covers."]
wring a cloth:
  programs: ["arms twist front waist_high joined"]
  aliases: ["squeeze out water", "wringing"]
  texts: ["With the hands together at the waist, the forearms rotate against each other.", "Both wrists twist, side by side in front.", "Get the water out of the flannel."]
load a washing machine:
  programs: ["body crouch; arms move forward low repeated"]
  aliases: ["fill the dryer", "load the dishwasher"]
  texts: ["Crouching, push both hands forward at a low level, again and again.", "Repeated low forward reaches from a squat.", "Stuff the clothes into the drum."]
chop vegetables:
  programs: ["right_arm wave up_down front waist_high small fast repeated; left_arm hold front waist_high"]
  aliases: ["dicing", "chopping", "cut with a knife"]
  texts: ["The right hand makes quick short vertical strokes at waist level while the left holds still.", "Rapid small up-and-down beats of the right forearm beside the left hand.", "Steady the onion with your left and dice it."]
slice bread:
  programs: ["right_arm wave back_and_forth front waist_high repeated"]
  aliases: ["carve a roast", "slicing"]
  texts: ["The right hand moves forward and back at waist level, repeatedly.", "To-and-fro strokes of the right forearm over a counter.", "Saw through the loaf with your right hand."]
stir a pot:
  programs: ["right_arm circle horizontal clockwise front waist_high small repeated"]
  aliases: ["stirring", "mix with a spoon"]
  texts: ["The right hand goes round clockwise in small flat circles ahead of the waist.", "Level clockwise loops of the right forearm, over and over.", "Keep the soup moving with the spoon in your right hand."]
whisk:
  programs: ["arm circle front waist_high small fast repeated"]
  aliases: ["beat eggs", "whip cream"]
  texts: ["One hand spins in tiny rapid loops at waist level.", "Very fast little revolutions of a forearm in front.", "Beat the eggs until fluffy."]
knead dough:
  programs: ["arms move forward down front waist_high repeated; trunk lean forward"]
  aliases: ["kneading", "work the dough"]
  texts: ["Leaning in, both hands press forward and down at waist level, again and again.", "Repeated two-handed pushes into a counter with the torso inclined.", "Work the bread with the heels of your hands."]
roll pastry:
  programs: ["arms wave back_and_forth front waist_high slow repeated"]
  aliases: ["use a rolling pin", "roll out dough"]
  texts: ["Both hands glide away and back at waist level, slowly.", "Even to-and-fro strokes of the two arms over a table.", "Flatten the pie crust."]
grate cheese:
  programs: ["right_arm wave up_down other_hand repeated"]
  aliases: ["grating", "zest a lemon"]
  texts: ["The right hand slides up and down next to the left hand.", "Repeated vertical rubs of the right hand against the other.", "Grater in the left hand, cheese in the right."]
peel a potato:
  programs: ["arms fiddle front waist_high; head tilt down"]
  aliases: ["peeling", "shell peas"]
  texts: ["Both hands work finely before the waist with the head bowed.", "Eyes down, the fingers are busy at belly level.", "Take the skin off the vegetables."]
pour a drink:
  programs: ["right_arm reach front chest_high > right_arm twist front chest_high slow"]
  aliases: ["pouring", "tip a kettle", "water a plant"]
  texts: ["Lift the right hand ahead, then slowly rotate the forearm.", "After reaching to chest level, the right wrist turns over gradually.", "Fill a glass from the jug in your right hand."]
open a jar:
  programs: ["left_arm hold front waist_high; right_arm twist other_hand"]
  aliases: ["unscrew a lid", "open a bottle"]
  texts: ["The left hand stays before the waist while the right twists on top of it.", "The right forearm rotates at the stationary left hand.", "Hold the jam in your left and get the lid off."]
shake a bottle:
  programs: ["arm wave up_down chest_high fast repeated"]
  aliases: ["shake well", "protein shaker"]
  texts: ["One hand pumps rapidly up and down at chest level.", "Quick vertical oscillations of a bent arm.", "Shake the juice before opening."]
flip a pancake:
  programs: ["right_arm swing up front waist_high small fast"]
  aliases: ["toss a pan", "flip with a spatula"]
  texts: ["The right hand gives one short sharp upward flick at waist level.", "A brief quick lift of the right forearm in front.", "Toss it with the pan in your right hand."]
grind pepper:
  programs: ["arms twist front chest_high joined repeated"]
  aliases: ["pepper mill", "season food"]
  texts: ["With the hands together before the chest, the forearms twist repeatedly.", "Both wrists rotate to and fro, one above the other.", "Give the mill a few turns."]
take a dish from the oven:
  programs: ["trunk bend forward; arms reach front low > arms move backward up waist_high slow"]
  aliases: ["lift out a tray", "unload the oven"]
  texts: ["Bend and reach low with both hands, then draw them slowly back and up to the waist.", "From a stooped reach, the arms retract carefully upward.", "Bring the casserole out with oven gloves."]
open the fridge:
  programs: ["right_arm reach front chest_high > right_arm swing backward outward chest_high"]
  aliases: ["open a cupboard", "pull a door open"]
  texts: ["The right hand reaches ahead, then arcs back and outward at chest level.", "A forward reach turns into a curved pull toward the right side.", "Swing the fridge door open with your right hand."]
close a cupboard:
  programs: ["arm swing forward inward chest_high"]
  aliases: ["shut the fridge", "push a door shut"]
  texts: ["One hand arcs forward and inward at chest level.", "A curved push toward the midline with a single arm.", "Swing the cabinet shut."]
open a drawer:
  programs: ["right_arm reach front waist_high > right_arm move backward waist_high"]
  aliases: ["pull out a drawer", "pull a handle"]
  texts: ["Reach the right hand ahead at the waist, then draw it straight back.", "The right arm extends at hip level and retracts.", "Slide the cutlery drawer out with your right hand."]
close a drawer:
  programs: ["arm move forward waist_high"]
  aliases: ["push in a drawer", "slide something away"]
  texts: ["One hand pushes straight ahead at waist level.", "A level forward stroke of one arm from the hip.", "Push the drawer home."]
reach a high shelf:
  programs: ["right_arm reach front overhead straight; body tiptoe"]
  aliases: ["get something from the top shelf", "reach up"]
  texts: ["Rise on the toes while stretching the right arm up and ahead.", "Heels lift as the right hand extends high above the head.", "Get the top tin down with your right hand."]
turn a key:
  programs: ["right_arm twist front waist_high"]
  aliases: ["unlock a door", "turn a knob", "turn a tap"]
  texts: ["The right hand, ahead at waist level, rotates about the forearm.", "One twist of the right wrist in front.", "Unlock the front door with your right hand."]
flip a light switch:
  programs: ["arm tap front chest_high"]
  aliases: ["press a button", "ring the doorbell"]
  texts: ["One hand rises to chest level ahead and gives a single touch.", "A brief press in front at shoulder level.", "Turn the light on."]
open the curtains:
  programs: ["arms reach front head_high > arms move outward head_high large"]
  aliases: ["draw the curtains", "part the drapes"]
  texts: ["Both hands reach ahead at head level, then travel wide apart.", "From the middle, the raised arms separate a long way.", "Let the morning in."]
pull down a blind:
  programs: ["arm reach overhead > arm move down chest_high"]
  aliases: ["pull a cord", "lower a shutter"]
  texts: ["Reach one hand above the head, then draw it down to the chest.", "An overhead grasp is followed by a vertical pull.", "Bring the roller blind down."]
slide a door:
  programs: ["right_arm move right front waist_high slow large"]
  aliases: ["open a patio door", "sliding wardrobe"]
  texts: ["The right hand travels slowly a long way to the right at waist level.", "A long gradual rightward drag of the right arm.", "Slide the glass door aside to the right, right-handed."]
change a light bulb:
  programs: ["right_arm twist overhead repeated; head tilt up"]
  aliases: ["screw in a bulb", "fit a lamp"]
  texts: ["Looking up, the right forearm twists repeatedly above the head.", "The raised right wrist keeps turning, face to the ceiling.", "Screw the new bulb in with your right hand."]
plug in a cable:
  programs: ["body crouch; arm move forward low small"]
  aliases: ["use a socket", "insert a plug"]
  texts: ["Crouched, one hand pushes a short way ahead near the floor.", "A small low forward press from a squat.", "Get down and plug the lamp in."]
spray a surface:
  programs: ["arm hold front chest_high > arm wave side_to_side front chest_high slow repeated"]
  aliases: ["use an aerosol", "spray cleaner"]
  texts: ["Hold one hand ahead at chest level, then pass it slowly left and right.", "After aiming, an arm sweeps gradually from side to side.", "Mist the room with air freshener."]
plunge a drain:
  programs: ["trunk lean forward; arms wave up_down front low joined repeated"]
  aliases: ["use a plunger", "pump a tyre"]
  texts: ["Leaning over, pump the joined hands up and down below the waist.", "Repeated low vertical thrusts of both arms together.", "Unblock the drain."]
throw away rubbish:
  programs: ["arm move forward down low small"]
  aliases: ["drop in the bin", "discard"]
  texts: ["One hand goes a short way forward and down below the waist.", "A small low release ahead with one arm.", "Drop the wrapper in the bin."]
wipe the feet:
  programs: ["legs swing back_and_forth alternating small repeated"]
  aliases: ["use a doormat", "scuff shoes"]
  texts: ["The feet scrape forward and back in turn with short strokes.", "Small alternating leg swings along the ground.", "Get the mud off on the mat."]
dig:
  programs: ["right_leg press; arms hold front waist_high > trunk bend forward; arms swing up front waist_high joined"]
  aliases: ["digging", "use a spade"]
  texts: ["Push down with the right foot, hands ahead, then bend and lift both hands together.", "A right leg thrust is followed by a stooped two-handed scoop.", "Tread the spade in with your right foot and turn the soil."]
shovel snow:
  programs: ["trunk bend forward; arms move forward low > arms swing up left chest_high joined; trunk twist left"]
  aliases: ["shovelling", "scoop and toss"]
  texts: ["Bent over, push both hands forward low, then swing them up to the left with a twist.", "A low thrust turns into a rising leftward heave.", "Scoop up the snow and throw it to your left."]
rake leaves:
  programs: ["arms move backward low repeated; trunk lean forward"]
  aliases: ["raking", "hoeing"]
  texts: ["Leaning forward, reach out and drag both hands back at hip level, repeatedly.", "Low two-armed pulls toward the body, again and again.", "Gather the leaves toward your feet."]
mow the lawn:
  programs: ["body walk forward slow; arms hold front waist_high"]
  aliases: ["push a mower", "push a trolley", "push a pram"]
  texts: ["Walk slowly ahead with both hands fixed in front at waist level.", "The arms stay forward and still during a slow gait.", "Push the mower along the grass."]
pull weeds:
  programs: ["body kneel; arm move up floor small repeated; trunk bend forward"]
  aliases: ["weeding", "gardening"]
  texts: ["Kneeling and bent over, one hand tugs up from the ground repeatedly.", "Short upward pulls at floor level from the knees.", "Clear the flower bed by hand."]
trim a hedge:
  programs: ["arms move inward front chest_high small fast repeated"]
  aliases: ["use shears", "clip a bush"]
  texts: ["Both hands snap a short way toward each other before the chest, again and again.", "Quick little closing strokes of the two arms.", "Snip away with the garden shears."]
pick fruit:
  programs: ["arm reach front overhead > arm move down waist_high"]
  aliases: ["pick apples", "harvest"]
  texts: ["One hand reaches high in front, then comes down to the waist.", "An overhead reach is followed by a descent to belt level.", "Pluck an apple and put it in your basket."]
scatter seed:
  programs: ["right_arm swing outward front waist_high repeated"]
  aliases: ["feed the chickens", "sow"]
  texts: ["The right hand fans outward at waist level, over and over.", "Repeated level arcs of the right arm away from the belly.", "Throw grain to the hens with your right hand."]
start a mower:
  programs: ["trunk bend forward; right_arm reach low > right_arm move backward up chest_high fast"]
  aliases: ["pull a starter cord", "yank"]
  texts: ["Bend and reach low with the right hand, then yank it back and up.", "From near the knee, the right elbow jerks rearward to chest level.", "Rip the starter cord with your right arm."]
knit:
  programs: ["body sit; arms fiddle front chest_high repeated"]
  aliases: ["knitting", "crochet"]
  texts: ["Seated, both hands make continuous tiny movements before the chest.", "The fingers work rhythmically while sitting.", "Sit and knit a scarf."]
sew by hand:
  programs: ["body sit; right_arm fiddle other_hand > right_arm move outward up chest_high"]
  aliases: ["stitching", "pull a thread"]
  texts: ["Seated, the right hand works at the left, then draws out and up.", "Fine right-hand work at the other hand ends in a long outward pull, sitting.", "Make a stitch and pull the thread through with your right hand."]
use a remote:
  programs: ["body sit; arm hold front chest_high"]
  aliases: ["change channel", "point the remote"]
  texts: ["Sitting, one hand is held out ahead at chest level.", "A seated person keeps an arm aimed forward.", "Flick through the channels from the sofa."]
