# Everyday interactions as atomic motions. Model-labelled.
shake hands:
  programs: ["right_arm reach front waist_high > right_arm wave up_down front waist_high small repeated"]
  aliases: ["handshake", "greet formally"]
  texts: ["Extend the right hand at waist level, then pump it slightly up and down.", "A forward reach of the right arm ends in small vertical shakes.", "Seal the deal with your right hand."]
hug:
  programs: ["arms reach side chest_high > arms swing inward front chest_high bent"]
  aliases: ["embrace", "cuddle"]
  texts: ["Open both arms wide, then wrap them inward at chest level.", "The spread arms close in a curve before the body.", "Give your friend a big squeeze."]
high five:
  programs: ["right_arm move forward up head_high fast"]
  aliases: ["slap palms", "up top"]
  texts: ["The right hand shoots up and ahead to head level.", "A quick rising forward stroke of the right palm.", "Give me five with your right."]
fist bump:
  programs: ["arm move forward chest_high small"]
  aliases: ["knuckle touch", "pound it"]
  texts: ["One fist goes a short way ahead at chest level.", "A little forward extension of one arm.", "Touch knuckles with a mate."]
bow:
  programs: ["trunk bend forward; arms rest"]
  aliases: ["bowing", "take a bow"]
  texts: ["The trunk folds forward from the hips with the arms at the sides, then returns.", "The upper body dips toward horizontal, hands by the thighs.", "Thank the audience."]
pat on the back:
  programs: ["right_arm tap front chest_high repeated"]
  aliases: ["tap a shoulder", "console someone"]
  texts: ["The right hand, out at chest level, pats several times.", "Repeated light touches ahead by the right palm.", "Say well done with your right hand on their shoulder."]
knock on a door:
  programs: ["right_arm wave back_and_forth front head_high small fast repeated"]
  aliases: ["knocking", "rap on wood"]
  texts: ["The raised right fist makes short quick strokes forward and back at head level.", "Several brisk little raps ahead with the bent right arm.", "Knock with your right knuckles and wait."]
hand something over:
  programs: ["right_arm move forward waist_high slow"]
  aliases: ["give an object", "pass an item", "offer"]
  texts: ["The right hand travels slowly ahead at waist level.", "A gentle forward extension of the right arm.", "Pass the salt with your right hand."]
accept a gift:
  programs: ["arms reach front waist_high > arms move backward belly"]
  aliases: ["receive an object", "take a parcel"]
  texts: ["Both hands reach ahead at the waist, then return to the belly.", "The arms extend and draw back in.", "Take the present in both hands."]
shove someone:
  programs: ["arms move forward chest_high fast; right_leg step forward"]
  aliases: ["push a person", "push away"]
  texts: ["Both hands thrust ahead at chest level as the right foot steps in.", "A right step backs a sudden two-armed push.", "Step in on your right and push them off."]
get pushed:
  programs: ["trunk lean backward fast > body walk backward unsteady"]
  aliases: ["stumble back", "reel"]
  texts: ["The trunk jerks back, then the feet stagger rearward.", "A sudden backward tilt leads to off-balance retreating steps.", "Someone shoves you and you reel."]
slap:
  programs: ["right_arm swing inward head_high fast"]
  aliases: ["smack", "swat"]
  texts: ["The right hand whips across at head level.", "A fast inward arc of the right palm before the face.", "Slap the villain with your right hand."]
nudge with an elbow:
  programs: ["right_arm move outward side waist_high bent small fast"]
  aliases: ["elbow someone", "dig in the ribs"]
  texts: ["The bent right arm jabs a little way out sideways.", "A brief lateral poke of the right elbow.", "Nudge the friend on your right."]
help someone up:
  programs: ["trunk lean forward; right_arm reach front low > right_arm move backward up waist_high; trunk lean backward"]
  aliases: ["give a hand", "pull to their feet"]
  texts: ["Lean and reach low with the right hand, then pull it back and up while leaning away.", "A stooped right reach reverses into a rearward heave.", "Offer your right hand to a fallen player."]
walk hand in hand:
  programs: ["body walk forward slow; right_arm hold side low"]
  aliases: ["holding hands", "lead a child"]
  texts: ["Walk slowly with the right hand kept low and out to the side.", "An easy gait with a still right arm.", "Stroll with a toddler on your right hand."]
arm round a shoulder:
  programs: ["arm hold side chest_high"]
  aliases: ["side hug", "lean on a wall"]
  texts: ["One arm stays out sideways at shoulder level.", "A hand is kept level with the chest, to the side.", "Pose for a photo with your arm round a pal."]
whisper:
  programs: ["trunk lean right; arm hold mouth"]
  aliases: ["tell a secret", "speak behind a hand"]
  texts: ["The trunk tilts right while one hand stays by the mouth.", "Leaning rightward with a palm at the lips.", "Share gossip with the person on your right."]
shout through the hands:
  programs: ["arms hold mouth; trunk lean forward small"]
  aliases: ["call out", "holler"]
  texts: ["Both hands are cupped at the mouth with a slight forward lean.", "The palms stay round the lips, torso a little inclined.", "Yell across the field."]
cup an ear:
  programs: ["right_arm hold ear; trunk lean right"]
  aliases: ["listen closely", "cannot hear"]
  texts: ["The right hand stays at the ear while the trunk leans right.", "A rightward tilt with the right palm beside the head.", "Pardon? Turn up your right ear."]
scan the horizon:
  programs: ["right_arm hold face; head shake slow"]
  aliases: ["shade the eyes", "look around"]
  texts: ["The right hand stays at the brow as the head turns slowly each way.", "Gradual head swivels under a raised right palm.", "Shade your eyes with your right hand and search for ships."]
look behind:
  programs: ["head turn right large; trunk twist right"]
  aliases: ["glance over the shoulder", "check behind"]
  texts: ["The head and torso rotate far to the right.", "The face comes round rightward toward the rear, shoulders following.", "See who is behind your right shoulder."]
raise a toast:
  programs: ["arm reach front head_high slow"]
  aliases: ["cheers", "lift a glass"]
  texts: ["One hand rises slowly ahead to head level.", "A measured lift of an arm before the face.", "Drink to the happy couple."]
propose:
  programs: ["body kneel; arms reach front chest_high joined"]
  aliases: ["go down on one knee", "plead"]
  texts: ["Kneel and extend the joined hands ahead at chest level.", "From the knees, both arms offer forward together.", "Get down and hold out the ring."]
rock a baby:
  programs: ["arms hold chest bent joined; trunk sway side_to_side slow repeated"]
  aliases: ["cradle an infant", "soothe a baby"]
  texts: ["With both arms folded together at the chest, the trunk sways slowly sideways.", "Gentle lateral rocking behind cradled forearms.", "Lull the newborn to sleep."]
lift a child:
  programs: ["trunk bend forward; arms reach front low > arms move up front head_high"]
  aliases: ["pick up a toddler", "hoist a kid"]
  texts: ["Bend and reach low with both hands, then raise them to head level.", "From a stoop, the arms carry upward before the face.", "Swing the little one up."]
give a piggyback:
  programs: ["body walk forward; trunk lean forward; arms hold behind low"]
  aliases: ["carry on the back", "heavy rucksack walk"]
  texts: ["Walk leaning forward with both hands low behind.", "A stooped gait with the arms hooked to the rear.", "Carry your kid on your back."]
stroke a dog:
  programs: ["trunk bend forward; arm move backward low slow repeated"]
  aliases: ["pet an animal", "pat a cat"]
  texts: ["Bent over, one hand makes slow low strokes toward the body.", "Gentle repeated passes at knee level from a stoop.", "Make a fuss of the dog."]
pick something up:
  programs: ["trunk bend forward; right_arm reach floor"]
  aliases: ["pick up from the floor", "bend and grab"]
  texts: ["Fold the trunk and take the right hand to the ground, then straighten.", "The person stoops until the right fingers reach the floor.", "Get the coin that you dropped with your right hand."]
pick up and throw:
  programs: ["trunk bend forward; right_arm reach floor > right_arm swing forward head_high fast"]
  aliases: ["fetch game", "grab a stone and hurl it"]
  texts: ["Bend to reach the ground with the right hand, then rise and whip it forward at head level.", "A right-handed floor reach leads into a fast overarm arc.", "Pick up the stick and throw it for the dog right-handed."]
put something on a table:
  programs: ["arm move forward down waist_high slow"]
  aliases: ["set down a cup", "place an object"]
  texts: ["One hand goes slowly forward and down to waist level.", "A careful lowering of a hand ahead.", "Set your mug down."]
grab an object:
  programs: ["right_arm reach front waist_high fast > right_arm reach chest"]
  aliases: ["snatch", "take from a table"]
  texts: ["The right hand darts ahead at waist level, then comes in to the chest.", "A quick right reach is followed by a pull to the body.", "Snatch the last biscuit with your right hand."]
go through a door:
  programs: ["right_arm move forward waist_high > body walk forward"]
  aliases: ["push a door open", "enter a room"]
  texts: ["Push the right hand ahead at the waist, then walk on.", "A forward right-arm stroke precedes stepping ahead.", "Push the door with your right hand and go in."]
open an umbrella:
  programs: ["left_arm hold front chest_high; right_arm move up front head_high"]
  aliases: ["put up a brolly", "raise a parasol"]
  texts: ["The left hand stays before the chest while the right slides up to head level.", "The right hand rises above a fixed left one.", "Hold the handle in your left and push the runner up."]
hold a strap on a bus:
  programs: ["arm hold overhead; body stand unsteady"]
  aliases: ["straphanging", "hold a rail"]
  texts: ["One hand stays overhead while the standing body sways.", "An unsteady stance beneath a raised arm.", "Hang on in a crowded tram."]
swat a fly:
  programs: ["arm swing down front chest_high fast"]
  aliases: ["squash a bug", "whack"]
  texts: ["One hand slaps down sharply in front.", "A sudden downward arc from chest level.", "Get that wasp with a newspaper."]
wave off smoke:
  programs: ["arm wave side_to_side face fast repeated"]
  aliases: ["bad smell", "shoo insects"]
  texts: ["One hand fans quickly left and right before the face.", "Rapid lateral flaps near the nose.", "Clear that stink from under your nose."]
stamp a foot:
  programs: ["right_leg tap large fast"]
  aliases: ["stomp", "crush a can"]
  texts: ["The right foot lifts and slams down.", "One hard, quick strike of the right sole on the floor.", "Flatten the can with your right foot."]
tap a foot impatiently:
  programs: ["arms hold other_arm; right_leg tap repeated"]
  aliases: ["waiting crossly", "impatience"]
  texts: ["With arms folded, the right foot taps again and again.", "Repeated right toe beats below crossed forearms.", "Fold your arms and drum your right foot: they are late."]
flinch:
  programs: ["arms reach face fast; trunk lean backward fast"]
  aliases: ["startle", "shield the face"]
  texts: ["Both hands fly to the face as the trunk jerks back.", "A sudden rearward recoil behind raised arms.", "A ball is coming at your head."]
take cover:
  programs: ["body crouch; arms hold head_top"]
  aliases: ["cower", "duck and cover"]
  texts: ["Crouch with both hands over the head.", "The body stays low with the arms shielding the skull.", "Earthquake drill!"]
sob:
  programs: ["arms hold face; trunk shrug small repeated; head tilt down"]
  aliases: ["crying", "weep"]
  texts: ["The bowed face is in both hands while the shoulders heave.", "Small repeated shrugs, with palms covering the lowered face.", "Cry your eyes out."]
belly laugh:
  programs: ["arms hold belly; trunk sway back_and_forth repeated"]
  aliases: ["laughing", "crack up"]
  texts: ["With hands on the abdomen, the trunk rocks forward and back.", "The torso pitches repeatedly behind palms at the belly.", "Laugh until your sides ache."]
jump for joy:
  programs: ["body jump up repeated; arms wave overhead repeated"]
  aliases: ["celebrate", "excited jumping"]
  texts: ["Jump repeatedly while both arms wave above the head.", "Two-footed springs with hands shaking high.", "You have won the lottery."]
shake a fist:
  programs: ["right_arm wave back_and_forth head_high bent fast repeated"]
  aliases: ["threaten", "angry gesture"]
  texts: ["The bent right arm jerks to and fro at head level.", "Quick repeated shakes of the raised right fist.", "Rage at the driver with your right fist."]
usher someone in:
  programs: ["right_arm swing outward side waist_high slow; trunk lean forward small"]
  aliases: ["after you", "show the way"]
  texts: ["The right arm sweeps slowly outward at the waist with a slight bow.", "A small forward lean accompanies a gradual opening of the right hand.", "This way, please, with your right hand."]
point at oneself:
  programs: ["arm tap chest"]
  aliases: ["who me", "touch the chest"]
  texts: ["One hand comes in and touches the breastbone.", "A single tap on the person's own chest.", "Indicate that you mean yourself."]
make the sign of the cross:
  programs: ["right_arm tap face > right_arm tap chest > right_arm tap other_shoulder"]
  aliases: ["bless oneself", "cross oneself"]
  texts: ["The right hand touches the forehead, the chest and then the opposite shoulder.", "Three right-hand taps go from brow to breastbone to far shoulder.", "Bless yourself with your right hand on entering church."]
deal cards:
  programs: ["body sit; right_arm move forward outward waist_high small fast repeated"]
  aliases: ["dealing", "hand out cards"]
  texts: ["Seated, the right hand flicks forward and out at table level repeatedly.", "Quick little right-hand tosses from a chair.", "Deal the pack round with your right hand."]
squeeze past:
  programs: ["body walk right slow; arms hold chest"]
  aliases: ["sidle", "edge through a crowd"]
  texts: ["Step slowly to the right with both hands kept at the chest.", "A gradual rightward shuffle, arms tucked in.", "Edge to your right through the crowd."]
come to a stop:
  programs: ["body run forward > body walk forward slow > body stand"]
  aliases: ["slow down", "finish a run"]
  texts: ["Run ahead, ease into a slow walk, and then stand still.", "The pace falls from running to walking to nothing.", "Cross the line and wind down."]
get up and leave:
  programs: ["body stand_up > body walk forward"]
  aliases: ["rise and walk", "leave the table"]
  texts: ["Rise from sitting, then step away forward.", "A sit-to-stand flows into walking.", "The meeting is over, so off you go."]
arrive and sit:
  programs: ["body walk forward > body turn > body sit_down"]
  aliases: ["walk to a chair", "find a seat"]
  texts: ["Walk ahead, turn round, and lower onto a seat.", "Forward steps and a pivot end in sitting.", "Go to your chair and sit."]
