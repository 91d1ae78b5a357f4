# Movements made to communicate or pretend: gestures, signals, device control, mime, games, music and the stage. Model-labelled.
high five:
  programs: ["right_arm reach side head_high bent > right_arm move forward up head_high fast", "right_arm swing forward overhead fast"]
  aliases: ["up top", "slapping palms with a teammate", "gimme five", "celebratory hand slap"]
  texts: ["Cock the open right hand next to your head and drive it forward to smack a friend's raised palm.", "One quick, slightly rising thrust of the right hand at about forehead level, stopped short by an impact."]
high ten:
  programs: ["arms reach side head_high bent > arms move forward up overhead fast"]
  aliases: ["double high five", "give me ten", "two-handed palm slap", "smacking both hands against a partner's"]
  texts: ["Both palms come up beside the ears, then shoot forward and upward together to meet another pair.", "Like volleyball partners after a point, she lifts two open hands and slaps them ahead, just above her head."]
low five:
  programs: ["right_arm reach front chest_high bent > right_arm swing down front low fast"]
  aliases: ["down low", "slap me some skin", "hip-level hand slap", "smacking an upturned palm"]
  texts: ["The right forearm lifts a little and then whips down onto a hand waiting below the belt.", "Raise your right hand to the ribs and bring it down smartly, finishing in front of the thigh."]
fist bump:
  programs: ["right_arm move forward front chest_high small", "right_arm reach front waist_high bent > right_arm tap front chest_high small"]
  aliases: ["touching knuckles", "pound it", "giving dap", "knuckle greeting", "spud"]
  texts: ["A loose right fist travels a short way ahead of the chest and gently meets someone else's.", "Offer your right knuckles at breastbone level, with a soft nudge forward rather than a punch."]
elbow bump:
  programs: ["right_arm hold chest bent; trunk twist left; right_leg step forward small"]
  aliases: ["touching elbows", "no-hands greeting", "knock elbows to say hi", "hygienic hello"]
  texts: ["Tuck the right hand against the chest, take a half step in and turn left so that the point of the elbow leads.", "He edges forward and swivels his torso, offering a folded right arm instead of a hand."]
curtsy:
  programs: ["right_leg step backward > body squat small slow; arms hold side low; head tilt down", "right_leg cross; body squat small; arms reach side waist_high"]
  aliases: ["dropping a curtsey", "bob to the queen", "ladylike dip", "holding the skirt and sinking"]
  texts: ["Slip the right foot behind the left, hold the hands out by the skirt, and bend both knees briefly with lowered eyes.", "With one leg tucked back she sinks a few inches and comes up again, arms slightly away from her sides."]
tip the hat:
  programs: ["right_arm reach head_top > right_arm move up forward head_high small; head nod small", "right_arm reach face; head nod"]
  aliases: ["doffing a cap", "touch your brim", "gentleman's greeting", "raising one's hat to a passer-by"]
  texts: ["The right fingers pinch a brim and lift it an inch while the chin dips politely.", "Right hand to the crown, tiny lift forward, small nod: an old-fashioned good morning."]
royal wave:
  programs: ["right_arm twist side head_high bent slow repeated"]
  aliases: ["pageant wave", "greeting the crowd from a carriage", "wave like a queen", "regal wrist swivel"]
  texts: ["Stand the right forearm upright beside the face and swivel the cupped hand lazily, as though loosening a light bulb.", "Slow pronation and supination of a vertical right forearm, with the elbow flexed and the shoulder quiet."]
wave to a distant ship:
  programs: ["right_arm wave side_to_side overhead straight large repeated", "body tiptoe; right_arm wave side_to_side overhead large repeated"]
  aliases: ["big farewell from the quay", "yoo-hoo, over here", "full-arm waving", "seeing off a train"]
  texts: ["The whole right arm, stretched high, sweeps left and right in broad arcs so it can be seen from far off.", "Reach as tall as you can with the right hand and swing it across the sky like a windscreen wiper."]
greet with the left hand:
  programs: ["left_arm wave side_to_side head_high bent repeated"]
  aliases: ["left-handed wave", "say hi with your left", "lefty goodbye", "waggling the left palm"]
  texts: ["Up comes the left palm, level with the cheek, and wags a few times from the elbow.", "Her right arm hangs idle while the left forearm rocks to and fro sideways next to her head."]
bow with joined palms:
  programs: ["arms hold chest joined; trunk lean forward; head tilt down"]
  aliases: ["wai greeting", "gassho", "respectful prayer-hand bow", "thanking the yoga teacher"]
  texts: ["Press the hands flat together at the breastbone and incline the head and shoulders over them.", "Fingertips point up under the chin as the upper body tips a little way forward in respect."]
martial arts salute:
  programs: ["arms reach other_hand front chest_high bent > arms hold front chest_high joined; trunk lean forward small"]
  aliases: ["fist and palm greeting", "kung fu bow", "covering the fist before sparring", "salute your opponent"]
  texts: ["The right fist meets the open left hand ahead of the chest, elbows wide, and the fighter inclines slightly.", "Wrap one hand over the other at shoulder level, hold them away from you and give a shallow bow."]
kowtow:
  programs: ["body kneel > trunk bend forward large; arms reach front floor"]
  aliases: ["prostrating oneself", "forehead to the ground", "grovel before the throne", "deep kneeling obeisance"]
  texts: ["Get down on both knees, then fold over until the palms and brow touch the floor.", "From kneeling, the spine and hips flex fully and the hands slide out on the ground ahead."]
mock worship:
  programs: ["arms reach overhead straight > trunk bend forward repeated; arms swing down front waist_high straight repeated"]
  aliases: ["we are not worthy", "bowing down to a star", "all hail gesture", "fans salaaming in the stands"]
  texts: ["Arms high, the fan hinges at the waist and sweeps them down in front, over and over.", "Stretch both hands to the ceiling and bow them toward your idol several times with long elbows."]
sign of the cross:
  programs: ["right_arm reach face > right_arm move down chest > right_arm move right other_shoulder", "right_arm reach face > right_arm reach other_shoulder > right_arm reach own_shoulder"]
  aliases: ["crossing oneself", "bless yourself", "forehead, heart and shoulders", "blessing gesture on entering church"]
  texts: ["The right fingertips visit the brow, drop to the breastbone, then pass from the left shoulder to the right.", "Touch your forehead with the right hand and mark a line down and a line across your own chest."]
propose on one knee:
  programs: ["body kneel; arms reach front chest_high joined; head tilt up", "right_leg step forward > body kneel; right_arm hold front chest_high"]
  aliases: ["popping the question", "marriage proposal", "will you marry me", "kneeling to offer a ring"]
  texts: ["He sinks onto a knee, gazes upward and holds a little box out ahead of his chest.", "Kneel, look up at your beloved, and present something tiny in cupped hands."]
kiss on both cheeks:
  programs: ["trunk lean forward; arms hold front chest_high bent > head tilt left > head tilt right"]
  aliases: ["air kissing", "la bise", "mwah mwah hello", "continental greeting"]
  texts: ["Lean in with your hands on a friend's upper arms and bring your face to one side of theirs, then the other.", "Torso inclined, forearms out in front; the head angles left and afterwards right."]
usher someone in:
  programs: ["right_arm swing outward side waist_high slow; trunk lean forward small", "right_arm swing left front waist_high slow; trunk lean forward small"]
  aliases: ["after you", "right this way", "showing a guest through the door", "doorman's sweep of the hand"]
  texts: ["With a slight stoop, the host glides an upturned right palm sideways at belt level to show the way.", "An unhurried, level arc of the right arm near the waist invites the other person to go first."]
welcome with open arms:
  programs: ["arms swing outward side chest_high large > arms hold side chest_high"]
  aliases: ["come give me a hug", "flinging the arms wide", "big warm welcome", "offering an embrace"]
  texts: ["Both arms open as wide as they will go at chest level and wait there.", "Spread yourself out like a grandparent at the arrivals gate, palms forward, and stay so."]
raise a toast:
  programs: ["right_arm hold front chest_high bent > right_arm move up forward head_high > right_arm reach mouth", "right_arm move up forward head_high > right_arm hold front head_high"]
  aliases: ["cheers", "lifting a glass to the couple", "clink glasses", "here's to you"]
  texts: ["A glass held by the chest is lifted out to eye level in the right hand and then brought to the lips.", "Keep the right fist upright so nothing spills and push it up and away toward the company."]
make a heart over the head:
  programs: ["arms swing outward up overhead > arms hold head_top bent"]
  aliases: ["big arm heart", "I love you pose for fans", "forming a giant love heart", "curve your arms into a heart"]
  texts: ["Both arms arch up from the sides until the fingertips rest on the crown, elbows rounded outward.", "Turn yourself into a valentine by planting both hands on top of your head and bowing the arms wide."]
make a heart with the hands:
  programs: ["arms hold front chest_high joined bent"]
  aliases: ["heart hands", "sending love to the camera", "thumbs and fingers love sign", "show a little heart"]
  texts: ["Thumbs touch below, curled fingers touch above, and the shape is shown steadily just ahead of the chest.", "Elbows flexed, hands linked at sternum level, no movement afterwards."]
air quotes:
  programs: ["arms reach side head_high bent > arms fiddle side head_high"]
  aliases: ["finger quotes", "quote unquote", "miming inverted commas", "so-called gesture"]
  texts: ["Both hands pop up beside the face and two fingers on each twitch a couple of times.", "To mark a word as sarcastic, raise your hands to ear level and scratch the air with them."]
so-so gesture:
  programs: ["right_arm twist front waist_high bent small repeated", "right_arm twist front chest_high small repeated; head tilt right small"]
  aliases: ["more or less", "wobbling a flat hand", "meh sign", "fifty-fifty hand rock"]
  texts: ["Hold the right hand out palm down and tilt it one way and the other like a small boat.", "The level right forearm rolls a few degrees back and forth about its length: neither good nor bad."]
cuckoo sign:
  programs: ["right_arm circle sagittal ear small fast repeated"]
  aliases: ["twirling a finger at the temple", "he's bonkers", "screw loose gesture", "you must be nuts"]
  texts: ["Next to the right ear, an index finger spins in tight, quick loops.", "Point at the side of your own head with the right hand and wind it round and round."]
tap the temple:
  programs: ["right_arm tap face small repeated"]
  aliases: ["use your brain", "think about it", "smart move gesture", "knocking a finger on one's forehead"]
  texts: ["The right forefinger pecks two or three times beside the eyebrow.", "Elbow out, she gives the side of her brow a few knowing little prods with her right hand."]
chef's kiss:
  programs: ["right_arm reach mouth > right_arm move up outward head_high fast small"]
  aliases: ["kissing the fingertips", "delicious gesture", "perfection sign", "compliments on the sauce"]
  texts: ["Bunch the right fingers at your lips and flick them up and away, bursting open.", "From the mouth the right hand springs a short distance outward like a flower opening."]
pinched fingers gesture:
  programs: ["right_arm wave up_down front chest_high bent small repeated"]
  aliases: ["what do you want", "shaking a purse hand", "what are you talking about", "bunched fingertips in an argument"]
  texts: ["Fingertips gathered and pointing up, the right hand bobs in front of the chest.", "He argues with short vertical shakes of a bent right arm, as if jiggling a tulip."]
money gesture:
  programs: ["right_arm fiddle front chest_high"]
  aliases: ["pay up", "rubbing thumb and fingers", "it costs a fortune", "cash sign"]
  texts: ["Lift the right hand before the chest and slide the thumb over the first two fingertips.", "The raised right forearm stays put; only the fingers work, feeling an unseen banknote."]
call me gesture:
  programs: ["right_arm reach ear > right_arm twist ear small repeated"]
  aliases: ["give me a ring", "thumb and pinky telephone", "phone me later", "miming a receiver across the room"]
  texts: ["Thumb at the ear and little finger at the lips, the right hand gives a small waggle.", "Put a pretend handset to the right side of your head and jiggle it."]
cup the ear:
  programs: ["right_arm hold ear; trunk lean right small; head turn left", "right_arm hold ear; trunk lean forward"]
  aliases: ["I can't hear you", "speak up", "straining to listen", "eavesdropping at a door"]
  texts: ["The right hand forms a shell behind the ear and the body tips toward the sound.", "She leans in, turning one side of her head to the speaker, with her right palm parked next to it."]
shout through cupped hands:
  programs: ["arms hold mouth bent; trunk lean forward small; head tilt up small"]
  aliases: ["hollering across a field", "hand megaphone", "yelling for someone", "booing from the terraces"]
  texts: ["Make a funnel round your lips with both hands, lift the chin and lean into the call.", "Two hands frame the mouth, elbows out, while the chest pushes a little forward."]
whisper a secret:
  programs: ["trunk lean left; right_arm hold mouth; head turn left"]
  aliases: ["psst", "gossiping behind a hand", "a word in your ear", "stage aside"]
  texts: ["He tips sideways toward a neighbour on his left and screens his lips with the right hand.", "Hide your mouth behind the right palm, turn the face left and lean close."]
scan the horizon:
  programs: ["right_arm hold face bent; head shake slow; trunk twist slow", "right_arm hold face bent; trunk lean forward"]
  aliases: ["shading the eyes", "lookout pose", "peering into the distance", "land ahoy"]
  texts: ["A flat right hand makes a visor at the eyebrows while the gaze and shoulders pan slowly around.", "Block the sun with your right palm and search far away like a sailor up a mast."]
shake a fist:
  programs: ["right_arm wave back_and_forth front head_high bent small fast repeated"]
  aliases: ["threatening gesture", "get off my lawn", "brandishing a clenched hand", "why, I oughta"]
  texts: ["The clenched right hand trembles to and fro in front of the face, elbow sharply bent.", "Furious at a passing driver, she holds up her right knuckles and rattles them."]
jab an accusing finger:
  programs: ["right_arm move forward front chest_high fast repeated; trunk lean forward small"]
  aliases: ["it was you", "blaming someone", "angry finger stabbing", "poking the air in a row"]
  texts: ["Lean in and stab your right forefinger at the culprit with every word.", "Sharp, repeated extensions of the right elbow at shoulder level, the torso pitched slightly ahead."]
pound the table:
  programs: ["body sit; right_arm swing down front waist_high bent fast repeated", "trunk lean forward; right_arm swing down front waist_high fast"]
  aliases: ["banging a fist on the desk", "thumping for emphasis", "slam the counter", "demanding order"]
  texts: ["Seated, he lifts his right fist and crashes it onto the tabletop several times.", "Drive the bottom of the right hand down hard at desk height to make your point."]
punch the palm:
  programs: ["left_arm hold front chest_high bent; right_arm tap other_hand chest_high fast repeated"]
  aliases: ["smacking a fist into the hand", "you're in for it", "bully's warning", "spoiling for a fight"]
  texts: ["The left hand waits open by the chest and the right fist thuds into it again and again.", "Like a catcher softening a mitt, knock your right knuckles into the other palm."]
throw a tantrum:
  programs: ["legs tap alternating large fast repeated; arms wave up_down side low fast repeated; head shake", "body lie prone; legs curl alternating fast repeated; arms tap floor alternating fast repeated"]
  aliases: ["toddler meltdown", "having a hissy fit", "stamping with rage", "throwing a wobbly"]
  texts: ["Feet hammer the floor one after the other while the fists thrash and the head whips about.", "Act like a two-year-old refused a sweet: drum both legs and beat your arms as fast as you can."]
tap a foot impatiently:
  programs: ["arms hold other_arm chest_high; right_leg tap small repeated", "arms hold hip bent; right_leg tap small repeated"]
  aliases: ["I'm waiting", "fed up in a queue", "toe tapping with folded arms", "losing patience"]
  texts: ["Arms knotted over the chest, she keeps her right heel down and pats the floor with the toes.", "Upper body rigid and cross; only the right forefoot beats time."]
point at the wristwatch:
  programs: ["left_arm hold front chest_high bent; right_arm tap other_hand small repeated"]
  aliases: ["you're late", "tapping one's watch", "time is ticking", "hurry, look at the clock"]
  texts: ["Show the back of your left wrist and rap on it a few times with the right forefinger.", "The left forearm lies level before the chest as the right hand pecks at its end."]
wring the hands:
  programs: ["arms twist other_hand front waist_high slow repeated"]
  aliases: ["fretting", "anxious hand kneading", "worried sick in the waiting room", "nervously twisting the fingers"]
  texts: ["Clasped at the stomach, the hands slowly squeeze and turn over one another.", "Both forearms rotate back and forth with the fingers tangled together, out of sheer worry."]
bite the nails:
  programs: ["right_arm fiddle mouth; head tilt down small", "arms fiddle mouth; trunk shrug"]
  aliases: ["chewing one's fingers", "nail-biter", "act terrified of the result", "nibbling a thumbnail"]
  texts: ["With the chin lowered, he keeps his right fingertips at his teeth and gnaws them in turn.", "Curl a hand up to the lips and leave it busy there with tiny adjustments."]
sob into the hands:
  programs: ["arms hold face; head tilt down; trunk shrug small repeated", "body sit; trunk lean forward; arms hold face; trunk shrug small repeated"]
  aliases: ["weeping", "crying one's eyes out", "bursting into tears", "bawling with the face covered"]
  texts: ["The face is buried in both palms and the shoulders heave in little jerks.", "Drop your head, cover it with your hands and let the upper back shudder."]
boo-hoo gesture:
  programs: ["arms twist face bent small repeated"]
  aliases: ["crybaby taunt", "fake crying", "knuckling the eyes", "aw, poor you"]
  texts: ["Two fists screw back and forth just under the eyes, elbows sticking out.", "Mock a sore loser by swivelling your knuckles against both cheekbones."]
belly laugh:
  programs: ["arms hold belly; trunk lean backward; head tilt up > arms hold belly; trunk sway back_and_forth repeated"]
  aliases: ["roaring with laughter", "splitting one's sides", "ho ho ho", "cracking up", "in stitches"]
  texts: ["Clutching his stomach, he throws his head back and then rocks to and fro helplessly.", "Hands on the tummy, arch backward and let the whole torso pitch with each guffaw."]
slap the knee:
  programs: ["trunk bend forward small; right_arm tap thigh large repeated", "body sit; trunk lean forward; right_arm tap knee repeated"]
  aliases: ["that's a good one", "thigh slapping", "hooting at a joke", "knee-slapper"]
  texts: ["Doubled over a little, she whacks her own leg with the right palm several times.", "Trunk flexed; the right hand rises and smacks down just above the kneecap, repeatedly."]
gasp in shock:
  programs: ["arms reach face fast; trunk lean backward small > arms hold face", "right_arm reach mouth fast; trunk lean backward small > right_arm hold mouth"]
  aliases: ["oh my goodness", "hands flying to the cheeks", "look horrified", "gobsmacked"]
  texts: ["In an instant both palms clap onto the sides of the face and stay, as the body starts back.", "Recoil slightly, snatch your hands up to your jaw, and freeze wide-eyed."]
cower:
  programs: ["body crouch; arms hold head_top bent; head tilt down", "trunk bend forward; arms hold front head_high bent; body squat small"]
  aliases: ["cringing in fear", "don't hit me", "shielding the head", "shrink away from a blow"]
  texts: ["Knees fold, the back rounds and both forearms wrap over the skull.", "Make yourself small, with the chin tucked and your arms up as a roof."]
jump out of one's skin:
  programs: ["body jump backward small fast; arms reach front chest_high bent fast; trunk shrug fast"]
  aliases: ["being startled", "flinch at a bang", "jump scare reaction", "getting a fright"]
  texts: ["A sudden little leap backward, shoulders at the ears and hands jerked up by the chest.", "He recoils off both feet as if a mouse had run out, elbows snapping shut."]
shiver with cold:
  programs: ["arms wave up_down other_arm small fast repeated; trunk shrug"]
  aliases: ["brrr", "rubbing the upper arms for warmth", "act freezing", "chilled to the bone"]
  texts: ["Hunch up, cross your arms and scrub each sleeve briskly with the opposite hand.", "The shoulders are raised while both palms chafe up and down over the biceps."]
wipe the brow in relief:
  programs: ["right_arm reach face > right_arm move right face > right_arm swing outward down fast small"]
  aliases: ["phew", "that was close", "mopping imaginary sweat", "whew gesture"]
  texts: ["The back of the right hand drags across the forehead from left to right and flicks the drops away.", "After a narrow escape, swipe your right wrist over your brow and shake it off to the side."]
stroke the chin:
  programs: ["right_arm wave up_down mouth small slow repeated; left_arm hold other_arm waist_high", "right_arm hold mouth; left_arm hold belly; head tilt up small"]
  aliases: ["pondering", "hmm, let me think", "smoothing an imaginary beard", "deep in thought"]
  texts: ["Her right elbow sits in her left hand while the fingers slowly caress the jaw.", "Muse like a philosopher, drawing the right thumb and finger down your chin time after time."]
hang the head in shame:
  programs: ["head tilt down large slow; trunk lean forward small; arms rest"]
  aliases: ["looking dejected", "slump in defeat", "crestfallen posture", "down in the dumps"]
  texts: ["The chin sinks gradually to the chest, the shoulders round and the arms dangle.", "Wilt like an unwatered plant until you are staring at your shoes."]
beg for mercy:
  programs: ["arms wave back_and_forth front chest_high joined small repeated; trunk lean forward small", "body kneel; arms wave back_and_forth front chest_high joined small repeated; head tilt up"]
  aliases: ["pleading", "pretty please", "imploring with clasped hands", "beseech someone"]
  texts: ["Fingers interlocked below the chin, he shakes the double fist toward the listener.", "Clasp your hands ahead of the chest and rock them in short, desperate pulses."]
rub the hands with glee:
  programs: ["arms wave back_and_forth other_hand chest_high alternating small fast repeated"]
  aliases: ["scheming villain", "ooh, goody", "relishing a plan", "eager palm rubbing"]
  texts: ["Flat palms slide quickly against each other in front of the breastbone.", "As though spinning a stick to start a fire, she whisks her hands together in anticipation."]
pull-down yes:
  programs: ["right_arm reach front head_high bent > right_arm move down backward waist_high bent fast; right_leg lift small", "right_arm reach front head_high bent > right_arm move down chest_high bent fast"]
  aliases: ["ka-ching", "get in", "nailed it", "yanking the elbow down in triumph"]
  texts: ["The right fist, up by the face, is jerked down so the elbow digs toward the hip.", "Grab an unseen handle at eye level with your right hand and haul it in with one jubilant tug."]
jump for joy:
  programs: ["body jump up repeated; arms wave up_down overhead repeated", "body jump up; arms reach overhead straight fast; legs curl"]
  aliases: ["leaping with delight", "yippee", "we won the lottery", "over the moon"]
  texts: ["She springs off the floor time and again with both fists waving above her.", "Bound upward on two feet and throw your arms at the sky."]
dust off the shoulder:
  programs: ["right_arm move outward other_shoulder small fast repeated; head turn left", "right_arm tap other_shoulder small repeated; head turn left"]
  aliases: ["too easy", "brushing off the haters", "flicking lint from a lapel", "cocky shoulder brush"]
  texts: ["Glance left and whisk the top of that shoulder twice with your right fingers.", "The right hand crosses the chest and makes quick little sweeps near the far collarbone."]
hold the nose:
  programs: ["left_arm hold face; right_arm wave side_to_side front head_high fast repeated", "right_arm hold face; head turn left; trunk lean backward small"]
  aliases: ["pee-yew", "what a stink", "wafting away a bad smell", "something pongs"]
  texts: ["One hand pinches the nostrils shut while the other fans hard in front of the face.", "Clamp your nose between finger and thumb and try to get clear of the odour."]
thumb the nose:
  programs: ["right_arm reach face > right_arm fiddle face; trunk lean forward small"]
  aliases: ["cocking a snook", "nyah nyah", "five-finger taunt", "cheeky finger wiggle from the nose"]
  texts: ["Plant the right thumb on the tip of your nose, poke your face forward and flutter the other fingers.", "A child teases by fanning the right hand out from the middle of the face and wiggling it."]
block the ears:
  programs: ["arms hold ear bent", "arms hold ear bent; head shake repeated"]
  aliases: ["la la la, not listening", "hear no evil", "too loud", "fingers in the ears"]
  texts: ["Both palms clamp over the sides of the head, elbows jutting, and remain.", "Shut out a siren by pressing a hand on each ear."]
slow clap:
  programs: ["arms tap other_hand front chest_high large slow repeated"]
  aliases: ["sarcastic applause", "oh, bravo", "ironic handclap", "clapping with long pauses"]
  texts: ["The hands part widely and meet at chest level about once a second, without enthusiasm.", "Applaud a blunder: one heavy beat, wait, another heavy beat."]
dismiss with a backhand flick:
  programs: ["right_arm swing down forward front chest_high small fast; head turn left", "right_arm swing backward own_shoulder small fast; head turn left"]
  aliases: ["forget it", "pfft, whatever", "waving off a remark", "oh, stop it"]
  texts: ["Looking away, he flaps the right hand once near shoulder level as if batting the idea aside.", "One careless toss of the right wrist, face averted."]
wave traffic through:
  programs: ["left_arm hold side chest_high straight; right_arm swing inward front chest_high bent repeated", "left_arm hold side chest_high straight; right_arm circle frontal front chest_high repeated"]
  aliases: ["directing cars at a junction", "keep it moving", "traffic cop's proceed signal", "point duty"]
  texts: ["The left arm points down the road while the right forearm keeps sweeping across the chest toward it.", "Show drivers where to go with a fixed left hand and scoop them along with the right."]
thumb a lift:
  programs: ["right_arm hold side chest_high straight; head turn right", "right_arm wave side_to_side side chest_high bent small repeated"]
  aliases: ["hitchhiking", "hitch a ride", "sticking a thumb out at the roadside", "going my way"]
  texts: ["She stands on the verge with her right arm stuck out sideways, thumb up, watching the cars.", "Put your right fist out to the side at shoulder level and hope someone stops."]
cyclist's left turn signal:
  programs: ["body pedal; left_arm hold side chest_high straight; right_arm hold front waist_high", "left_arm hold side chest_high straight"]
  aliases: ["indicating left on a bike", "left arm out", "hand signal before turning left", "show you're going left"]
  texts: ["Still pedalling, the rider keeps the right hand on the bar and holds the left arm out level.", "Left shoulder abducted to ninety degrees, elbow extended, held for a few seconds."]
slowing down arm signal:
  programs: ["right_arm wave up_down side waist_high straight slow repeated"]
  aliases: ["I am about to brake", "patting the air beside you", "roadworker's ease-off sign", "reduce your speed"]
  texts: ["Out to the side and palm down, the long right arm rises and falls gently.", "Flap one straight wing, the right, slowly and below the shoulder."]
crane hoist signal:
  programs: ["right_arm circle horizontal side head_high bent small repeated"]
  aliases: ["raise the load", "take it up", "banksman's lift sign", "twirling an upward finger"]
  texts: ["With the right forearm vertical and a finger aimed at the sky, the rigger draws small flat rings.", "Stir the air beside your head, right hand pointing up, until the hook is high enough."]
crane lower signal:
  programs: ["right_arm circle horizontal side low straight small repeated"]
  aliases: ["bring the hook down", "let the load down", "slinger's descend sign", "stirring with a downward finger"]
  texts: ["The right arm hangs a little away from the leg and its fingertip goes round in small level loops.", "Point at the ground with your right hand and keep circling it."]
cut the engine signal:
  programs: ["right_arm move right neck fast", "right_arm wave side_to_side neck small fast repeated"]
  aliases: ["kill it", "hand across the throat", "cut it out, stop talking", "shut-off sign"]
  texts: ["A flat right hand slices sideways just in front of the windpipe.", "Elbow raised, draw your right fingers sharply across your neck from left to right."]
emergency stop with wands:
  programs: ["arms swing outward up overhead straight > arms hold overhead joined straight"]
  aliases: ["crossed batons overhead", "marshaller's halt", "brakes on at the gate", "wrists crossed above the head"]
  texts: ["Both straight arms climb through the sides until they cross high up, and there they stay.", "Tell the pilot to stop by closing your arms into an X over your helmet."]
semaphore:
  programs: ["right_arm hold side overhead straight; left_arm hold side low straight > arms hold side chest_high straight > right_arm hold side low straight; left_arm hold side overhead straight"]
  aliases: ["flag signalling", "spelling with two flags", "naval arm alphabet", "send a message ship to ship"]
  texts: ["Rigid arms click from one angle to another like clock hands, pausing at each letter.", "Right high and left low, then both level, then the reverse, elbows locked throughout."]
wave the chequered flag:
  programs: ["right_arm trace figure_eight frontal front chest_high large fast repeated", "arms trace figure_eight frontal front head_high joined large repeated"]
  aliases: ["checkered flag at the finish", "flagging the winner home", "end the motor race", "flourishing a race flag"]
  texts: ["A stick is whipped through big sideways eights ahead of the body as the cars pass.", "Swoop your right hand down and over on one side, then the other, fast enough to make cloth crack."]
start a race:
  programs: ["right_arm hold overhead straight > right_arm swing down front low straight fast", "arms hold side overhead straight > arms swing down low straight fast"]
  aliases: ["ready, steady, go", "dropping the flag", "on your marks signal", "starter's arm drop"]
  texts: ["The right arm waits at full height, then chops down to the thigh.", "Keep everyone waiting with a raised hand and release them with one swift downward sweep."]
show a red card:
  programs: ["right_arm fiddle chest > right_arm reach front overhead straight fast > right_arm hold front overhead straight"]
  aliases: ["sending a player off", "booking with a yellow", "referee's caution", "you're off"]
  texts: ["The referee digs in a breast pocket, then thrusts the right hand high and keeps it there.", "Pull a card from your shirt and brandish it above your head on a stiff right arm."]
touchdown signal:
  programs: ["arms reach overhead straight fast > arms hold overhead straight"]
  aliases: ["the kick is good", "umpire signals a six", "both arms straight up for a score", "field goal sign"]
  texts: ["Two parallel arms shoot up beside the ears and stand like goalposts.", "The official confirms the points with full, sustained elevation of both shoulders, elbows extended."]
safe call:
  programs: ["arms reach front chest_high joined > arms swing outward side chest_high straight fast; trunk lean forward small"]
  aliases: ["baseball umpire's safe sign", "he made the base", "washout signal", "sweeping both hands flat apart"]
  texts: ["Stoop a little, start with the hands together and slash them out to the sides, palms down.", "Both arms fly open horizontally, as if clearing a shelf in two directions at once."]
boundary four signal:
  programs: ["right_arm wave side_to_side front waist_high large repeated"]
  aliases: ["cricket umpire signals four", "four runs", "ball over the rope sign", "sweeping the arm to and fro for a boundary"]
  texts: ["The right arm swishes left and right across the front of the waist three or four times.", "Smooth an invisible tablecloth with long level strokes of your right hand."]
video review signal:
  programs: ["arms trace cornered frontal front chest_high"]
  aliases: ["drawing a TV screen", "go to the replay", "VAR check", "charades sign for a television show"]
  texts: ["Two forefingers start together, move apart, drop, and come back in to outline a box.", "Sketch a monitor in the air ahead of your chest, one half with each hand."]
advantage signal:
  programs: ["arms swing forward up front chest_high straight > arms hold front chest_high straight; body run forward slow"]
  aliases: ["play on", "referee lets the game flow", "waving play forward", "no whistle, keep going"]
  texts: ["Both long arms scoop up to point down the pitch while the official jogs on.", "Sweep your hands ahead to shoulder level and carry them there as you trot after the ball."]
count out a boxer:
  programs: ["trunk lean forward; right_arm swing down forward front chest_high repeated"]
  aliases: ["ten count", "knockdown count in the ring", "one, two, three, he's out", "tolling the seconds over a fighter"]
  texts: ["Bent over the canvas, the referee throws the right hand out and down once each second.", "Lean forward and mark every number with a chop of your right forearm."]
diver's okay signal:
  programs: ["right_arm swing outward up overhead > right_arm hold head_top bent", "right_arm tap head_top repeated"]
  aliases: ["all fine at the surface", "fist on the head to the boat", "big O with one arm", "paddler's I'm all right"]
  texts: ["The right arm curves up and the fingers land on the crown, making a ring like a teacup handle.", "Tell the boat you are well by putting your right hand on top of your head, elbow wide."]
patrol freeze signal:
  programs: ["body walk forward slow > body stand; right_arm hold side head_high bent", "right_arm reach side head_high bent fast > right_arm hold side head_high bent"]
  aliases: ["raised fist to halt the squad", "hold position", "tactical stop sign", "nobody move"]
  texts: ["The leader stops creeping and holds a closed right hand beside the ear, forearm vertical.", "Right elbow square, fist at head height, dead still so those behind can see it."]
follow me signal:
  programs: ["right_arm reach behind head_high > right_arm swing forward overhead large", "right_arm swing forward overhead large; body walk forward"]
  aliases: ["move out", "wagons roll", "onward, troops", "waving the group ahead"]
  texts: ["From behind the shoulder the right arm arcs over the top and ends aimed along the trail.", "Bowl a big slow overarm with an empty right hand to bring the party after you."]
rally signal:
  programs: ["right_arm circle horizontal overhead large repeated"]
  aliases: ["gather on me", "round everybody up", "assemble here sign", "circle up, team"]
  texts: ["High over the head, the right hand describes wide level rings.", "Call the group in by making your right arm go round like a lazy rotor."]
wrap it up signal:
  programs: ["right_arm circle sagittal forward front chest_high small fast repeated"]
  aliases: ["get to the point", "floor manager's wind-up", "hurry it along", "rolling a finger to speed a speaker"]
  texts: ["The right forefinger tumbles forward in rapid little loops before the chest.", "Reel the story in faster: spin your right hand away from you like a small wheel."]
stretch it out signal:
  programs: ["arms move outward front chest_high slow repeated"]
  aliases: ["fill more time", "pulling imaginary taffy", "keep talking, we're early", "studio sign to pad"]
  texts: ["Pinched hands draw slowly away from each other at chest level, meet, and do it again.", "Off camera, the producer keeps lengthening an unseen elastic band between her fingers."]
ask for the bill:
  programs: ["body sit; right_arm wave side_to_side front head_high small fast repeated", "left_arm hold front chest_high bent; right_arm fiddle other_hand chest_high"]
  aliases: ["check, please", "signing the air for a waiter", "miming a signature in a restaurant", "can we pay"]
  texts: ["From the table, a diner lifts the right hand to eye level and scribbles on nothing.", "Catch the server's eye and squiggle with a pretend pen."]
bid at an auction:
  programs: ["body sit; right_arm reach front head_high bent fast"]
  aliases: ["raising a paddle", "flash your number", "placing a bid from the floor", "holding up a voting card"]
  texts: ["Without leaving the chair, she pops her right hand up to face level for a moment.", "Seated; one brisk lift of a bent right arm to show a card."]
eager pupil's hand:
  programs: ["body sit; right_arm wave up_down overhead straight small fast repeated; trunk lean forward small"]
  aliases: ["ooh, pick me", "bursting to answer", "straining for the teacher's attention", "I know, I know"]
  texts: ["Half off the seat, a child pumps a fully stretched right arm at the ceiling.", "Stay on your chair and poke your right hand higher and higher in urgent little jabs."]
watching you gesture:
  programs: ["right_arm reach face > right_arm move forward front head_high"]
  aliases: ["two fingers from my eyes to yours", "eyes on you", "keeping tabs gesture", "warning that you are being observed"]
  texts: ["Aim two right fingers at your own eyes, then turn them round and push them at the other person.", "The right hand comes close to the face and afterwards travels straight ahead at the same height."]
point over the shoulder:
  programs: ["right_arm swing backward own_shoulder bent fast", "right_arm wave back_and_forth own_shoulder bent small repeated; head turn right small"]
  aliases: ["it's back there", "jerking a thumb behind", "hit the road", "get a load of that guy"]
  texts: ["The right elbow folds quickly and the thumb pokes past the ear toward the rear.", "Indicate something at your back without turning, using a flick of the right fist."]
point at oneself:
  programs: ["right_arm reach chest > right_arm tap chest small repeated"]
  aliases: ["who, me", "that's mine", "tapping one's own chest", "my bad"]
  texts: ["He brings the right hand in and prods his breastbone a couple of times.", "Own up by patting the middle of your shirt with your right fingers."]
point at the floor:
  programs: ["right_arm move down front low straight fast repeated; head tilt down small", "right_arm reach front low straight; head tilt down"]
  aliases: ["right here, right now", "telling a dog to lie down", "put it on this spot", "indicating the ground"]
  texts: ["A stiff right arm stabs toward a place just ahead of the feet, eyes following.", "Look down and aim your right forefinger at the carpet."]
count heads:
  programs: ["right_arm tap front chest_high small repeated; trunk twist right slow; head nod small repeated"]
  aliases: ["doing a headcount", "eeny meeny miny moe", "numbering off the class", "pointing at each person in turn"]
  texts: ["The right finger dots the air once per child as the teacher slowly swivels along the row.", "Little pecks of the right hand at shoulder level, a nod with each, the chest drifting rightward."]
count on the fingers:
  programs: ["left_arm hold front chest_high bent; right_arm tap other_hand small slow repeated; head tilt down small"]
  aliases: ["ticking off points", "firstly, secondly, thirdly", "listing reasons by hand", "enumerating"]
  texts: ["Spread the left hand before you and touch its digits one by one with the right index.", "She glances down while her right hand presses each left fingertip in sequence."]
show how big the fish was:
  programs: ["arms move outward front chest_high large > arms hold side chest_high"]
  aliases: ["it was this long", "angler's boast", "indicating a width", "measuring a gap in the air"]
  texts: ["Facing palms separate further and further at chest level, then stop to display the distance.", "Exaggerate your catch by pulling the hands far apart and holding them."]
call a dog to heel:
  programs: ["trunk lean forward; arms tap thigh repeated", "right_arm tap thigh repeated"]
  aliases: ["here, boy", "patting the legs for a puppy", "coaxing a pet over", "come on, good girl"]
  texts: ["Bend forward a bit and drum both palms on the front of your thighs.", "The owner slaps a leg invitingly several times."]
whip up the crowd:
  programs: ["arms swing up side head_high large fast repeated"]
  aliases: ["make some noise", "hyping the fans", "louder, everybody", "geeing up the supporters"]
  texts: ["Palms up, both arms scoop from the hips to above the shoulders, again and again.", "The player heaves armfuls of air skyward at his sides to get the stands roaring."]
talk in sign language:
  programs: ["arms fiddle front chest_high > right_arm tap mouth; left_arm hold front chest_high bent > arms circle front chest_high alternating small"]
  aliases: ["signing", "interpreting for deaf viewers", "conversing with the hands", "ASL or BSL chat"]
  texts: ["Both hands run through quick changing shapes ahead of the chest, now and then touching the chin.", "Elbows stay bent while fingers flick, tap and loop in the space between waist and face."]
gesticulate while speaking:
  programs: ["arms wave up_down front waist_high bent alternating small repeated; head nod small", "arms swing outward front waist_high bent repeated; body stand unsteady"]
  aliases: ["talking with one's hands", "giving an animated presentation", "lecturer's beat gestures", "explaining something lively"]
  texts: ["Loose forearms bob and open in front of the belt, keeping time with the sentences.", "Make your case with small irregular chops of either hand and the odd nod."]
wake a motion sensor:
  programs: ["right_arm wave side_to_side overhead repeated; head tilt up", "body sit; arms wave side_to_side overhead repeated"]
  aliases: ["getting the office lights back on", "triggering a presence detector", "flap at the ceiling sensor", "waving at an automatic door"]
  texts: ["Left in the dark, he looks up and swishes an arm about over his head.", "Swing your right hand to and fro up high until the lamp notices you."]
use a touchless dispenser:
  programs: ["right_arm wave side_to_side front waist_high small repeated > right_arm hold front waist_high"]
  aliases: ["triggering an automatic tap", "hands-free faucet", "get soap from the sensor", "coaxing out a paper towel"]
  texts: ["Waggle the right hand under the spout, then keep it there, palm up.", "A few short sideways passes at basin level, followed by a wait."]
raise the wrist to wake a watch:
  programs: ["left_arm reach front chest_high bent fast > left_arm twist front chest_high bent small; head tilt down"]
  aliases: ["lift to wake", "glancing at a fitness band", "light up the smartwatch", "checking a wrist notification"]
  texts: ["The left forearm snaps up across the chest and rolls toward the lowered face.", "Bring your left wrist up and tip it at your eyes so that the screen comes on."]
shake a phone:
  programs: ["right_arm wave side_to_side front chest_high bent small fast repeated", "right_arm wave up_down front chest_high bent small fast repeated"]
  aliases: ["shake to undo", "jiggle the handset to shuffle", "rattling a mobile", "shake gesture on a device"]
  texts: ["Gripping something small, the right hand vibrates briskly ahead of the chest.", "Give your mobile a few hard, short wiggles with the elbow bent."]
calibrate a compass:
  programs: ["right_arm trace figure_eight front chest_high small repeated; head tilt down small"]
  aliases: ["waving a phone in an eight", "fix the map's direction arrow", "magnetometer dance", "looping the handset to reset its heading"]
  texts: ["Watching the screen, she steers her right hand round a small infinity sign several times.", "Tilt and weave the phone through two linked loops in front of you, and keep going."]
tap to pay:
  programs: ["right_arm reach front waist_high > right_arm hold front waist_high"]
  aliases: ["contactless payment", "touching in at the ticket gate", "badge the reader", "holding a card to the terminal"]
  texts: ["The right hand goes out at counter height and hovers until the beep.", "A short forward reach near the waist with a one-second pause at its end."]
aim a remote control:
  programs: ["body sit; right_arm hold front chest_high", "body sit reclined; right_arm fiddle front chest_high"]
  aliases: ["channel surfing", "zapping the telly", "point the clicker", "turning on the TV from the couch"]
  texts: ["From the sofa, the right arm points at the set while a thumb presses buttons.", "Sit and hold your right hand out toward the screen, nearly motionless."]
double air tap:
  programs: ["right_arm tap front chest_high small fast repeated"]
  aliases: ["mid-air double click", "poke twice to open", "two quick presses on a hologram", "double-tap gesture"]
  texts: ["The right forefinger darts forward an inch, twice in quick succession, at shoulder level.", "Peck a floating icon two times with your right hand."]
pinch and drag in the air:
  programs: ["right_arm reach front chest_high > right_arm hold front chest_high > right_arm move right front chest_high slow"]
  aliases: ["moving a virtual window", "drag and drop in mixed reality", "grab a panel and slide it", "repositioning a hologram"]
  texts: ["Reach out, close finger and thumb, and carry the right hand steadily over to the right.", "After a brief stop ahead of the chest, the right arm tracks sideways at an even, careful pace."]
hover to select:
  programs: ["right_arm move right front chest_high slow small > right_arm hold front chest_high bent"]
  aliases: ["dwell click", "steering a cursor with the palm", "keep your hand over the tile", "camera menu selection"]
  texts: ["An open right hand drifts a little to find the button, then freezes while the timer fills.", "Guide the pointer with your right palm and wait without moving."]
flick through a carousel:
  programs: ["right_arm swing left front chest_high small fast repeated"]
  aliases: ["next, next, next", "skipping tracks by gesture", "leafing through photos in the air", "browsing a touchless gallery"]
  texts: ["Short leftward slaps of the right hand follow one another at chest level.", "She bats picture after picture away to her left with a loose right wrist."]
swipe with the left hand:
  programs: ["left_arm move right front chest_high", "left_arm move left front chest_high"]
  aliases: ["left-handed page turn gesture", "off-hand slide", "change the slide with your left", "southpaw air swipe"]
  texts: ["It is the left palm that makes one level pass across the front of the chest.", "Keep the right arm down and wipe the screen sideways once using the other hand."]
turn up the volume by circling:
  programs: ["right_arm circle clockwise frontal front chest_high small repeated"]
  aliases: ["dashboard finger twirl for louder", "air scroll wheel forward", "crank the music with a gesture", "spinning a finger clockwise"]
  texts: ["The right index points at the display and runs round small rings the way a clock goes.", "Tight repeated loops of the right hand ahead of the chest, passing rightward over the top."]
rewind by circling:
  programs: ["right_arm circle anticlockwise frontal front chest_high small repeated"]
  aliases: ["scrub the video back", "quieter with a finger twirl", "winding a virtual jog dial backward", "counterclockwise finger spin"]
  texts: ["Wind time back with your right fingertip: little circles, going left at the top.", "Against the clock, the right hand orbits a coaster-sized ring on an unseen screen several times."]
rotate a hologram:
  programs: ["arms hold front chest_high bent > right_arm move down front chest_high slow; left_arm move up front chest_high slow", "arms circle clockwise frontal front chest_high joined small slow"]
  aliases: ["two-handed rotate gesture", "turning a 3D model", "tilt the virtual object", "spinning a map with both hands"]
  texts: ["Both hands take hold of nothing, then the right sinks as the left climbs.", "Turn an unseen beach ball a quarter of the way round in front of your chest."]
open a palm menu:
  programs: ["left_arm twist front chest_high bent > left_arm hold front chest_high bent; right_arm tap other_hand small; head tilt down"]
  aliases: ["wrist menu in VR", "look at your hand for settings", "calling up the hand panel", "pressing buttons on the palm"]
  texts: ["The left hand flips face up, and the right pokes at something floating just over it.", "Supinate your left forearm before the chest, look at it, and choose with the other index finger."]
put on a vr headset:
  programs: ["arms reach face bent > arms move backward head_top > arms fiddle head_top"]
  aliases: ["donning virtual reality goggles", "strap into the visor", "fitting a head-mounted display", "getting the VR gear on"]
  texts: ["Two hands set a box over the eyes, pull its band back over the skull and tighten it.", "Lift the visor to your face, slide the strap behind, then fuss with the fit."]
look around in virtual reality:
  programs: ["head shake large slow; trunk twist slow; arms hold front waist_high bent", "body turn slow; head tilt up; arms hold front waist_high bent"]
  aliases: ["exploring a 360 video", "gawping in a headset", "take in the virtual room", "surveying a simulated world"]
  texts: ["Controllers held at the belt, the player slowly turns head and shoulders this way and that.", "Keep your forearms level and gaze all round like a tourist in a cathedral."]
slice blocks in a rhythm game:
  programs: ["arms swing down front chest_high alternating large fast repeated; body bounce small repeated", "arms trace crossing frontal front chest_high alternating fast repeated"]
  aliases: ["VR sabre game", "slashing cubes to the beat", "dual light swords", "chopping flying fruit in a video game"]
  texts: ["Left and right arms take turns cutting down through the air on the beat, knees springing.", "With a blade in each fist, hack quickly at whatever flies toward your chest."]
play with a gamepad:
  programs: ["body sit; arms fiddle front waist_high joined; trunk lean forward", "body sit reclined; arms fiddle belly joined"]
  aliases: ["console gaming", "button mashing", "thumbing a controller on the couch", "playing video games"]
  texts: ["Seated and hunched, the hands share one small object over the lap while the thumbs race.", "Sit, grip the pad with both hands near your belly and barely move anything but your fingers."]
steer with a motion controller:
  programs: ["body sit; arms wave up_down front chest_high alternating repeated; trunk sway side_to_side repeated"]
  aliases: ["tilt steering in a kart game", "racing with a plastic wheel", "lean into the virtual bends", "pretend driving"]
  texts: ["One fist rises as the other falls in front of the seated player, who tips into every corner.", "Hold an unattached wheel out before you and rock it left and right, swaying in your chair."]
work a joystick:
  programs: ["body sit; right_arm wave back_and_forth front waist_high small repeated; left_arm hold front waist_high", "left_arm wave side_to_side front waist_high small fast repeated; right_arm tap front waist_high small fast repeated"]
  aliases: ["flight simulator stick", "playing an arcade cabinet", "waggle the lever", "piloting with a control stick"]
  texts: ["A fist nudges an upright handle an inch this way and that at desk level.", "Small, twitchy pushes and pulls from one wrist, the other hand staying on the buttons."]
play on a dance mat:
  programs: ["legs step alternating fast repeated; body bounce repeated", "legs tap alternating fast repeated; body jump small repeated"]
  aliases: ["arcade dancing game", "stomping the arrows", "step pad rhythm game", "hit the floor panels in time"]
  texts: ["Feet dart out to squares ahead, behind and beside in rapid order while the eyes stay on the screen.", "Bouncy, very quick footwork on one spot, with little use of the arms."]
lean on a balance board game:
  programs: ["trunk sway side_to_side slow repeated; arms hold side waist_high"]
  aliases: ["weight-shift slalom", "steering an avatar by leaning", "living-room ski game", "tilt your body to play"]
  texts: ["Feet planted, she eases her weight left, then right, hands floating out for balance.", "Guide the marble by tipping slowly from side to side without stepping."]
duck a virtual wall:
  programs: ["body squat fast; trunk lean forward; arms hold front chest_high bent", "right_leg step right fast; trunk lean right > body squat fast"]
  aliases: ["dodging obstacles in VR", "get under the barrier", "evading in a body-tracking game", "crouch to avoid the beam"]
  texts: ["The player drops abruptly at the knees, hands by the chest, and pops back up.", "Something only you can see is coming at your head, so dip quickly beneath it."]
draw a weapon from the back:
  programs: ["right_arm reach own_shoulder behind > right_arm swing forward front chest_high fast"]
  aliases: ["over-the-shoulder inventory grab", "taking an arrow from the quiver", "unsheathe a sword from behind", "reaching into a VR backpack"]
  texts: ["The right hand goes up and behind its own shoulder, closes, and whips over to the front.", "Fetch something from between your shoulder blades and bring it out ready at chest level."]
play a light-gun shooter:
  programs: ["arms hold front chest_high joined straight; trunk twist repeated", "right_arm hold front chest_high straight > right_arm swing down waist_high fast > right_arm hold front chest_high straight"]
  aliases: ["arcade zombie blasting", "aiming a toy pistol at the screen", "target gallery in VR", "point and shoot game"]
  texts: ["Arms locked out ahead with the hands together, he swivels from target to target.", "Sight along your outstretched arm at shoulder level and keep shifting your aim."]
clap to switch the lights:
  programs: ["arms tap other_hand front head_high fast repeated"]
  aliases: ["clap on, clap off", "sound-activated lamp", "two sharp claps for attention", "chop-chop"]
  texts: ["A crisp pair of claps up near the face, and nothing more.", "Raise your hands to chin level and smack them together twice, quickly."]
kick to open the boot:
  programs: ["right_leg kick forward small; arms hold front waist_high bent"]
  aliases: ["hands-free tailgate", "foot swipe under the bumper", "pop the trunk with your foot", "triggering a car's kick sensor"]
  texts: ["Arms full of shopping, she pokes her right foot forward, low down, and draws it back.", "A gentle shin-high swing of the right leg while both forearms carry a load."]
launch a drone from the palm:
  programs: ["right_arm hold front chest_high straight > right_arm move up front head_high small; head tilt up"]
  aliases: ["hand take-off", "releasing a quadcopter", "let the selfie drone go", "sending a bird off the hand"]
  texts: ["Present a flat right hand at arm's length, give a slight upward toss and watch it rise.", "The extended right arm waits, then lifts a few inches as the gaze goes skyward."]
search for phone signal:
  programs: ["right_arm wave side_to_side overhead slow repeated; head tilt up; body walk slow"]
  aliases: ["hunting for bars", "holding a mobile to the sky", "no reception here", "trying to get a connection"]
  texts: ["He wanders about staring up at his right hand, which drifts to and fro high above him.", "Hoist the phone as far as it goes and sweep it slowly while you stroll."]
invisible wall:
  programs: ["arms tap front chest_high alternating slow repeated", "arms hold front chest_high bent > arms tap front head_high alternating repeated; right_leg step right"]
  aliases: ["feeling along a pane of glass", "classic mime routine", "palms on an unseen barrier", "pretend there's a window"]
  texts: ["One flat hand and then the other stops dead on the same vertical surface ahead of the chest.", "Peel each palm off the glass and set it down a little further along, searching for an edge."]
trapped in a box:
  programs: ["arms hold front chest_high bent > arms move outward side chest_high bent > arms move up overhead bent; head tilt up"]
  aliases: ["mime in a cube", "testing unseen walls and ceiling", "boxed in", "street performer's glass cage"]
  texts: ["The palms press ahead, next out to either side, and last against a low lid.", "Find the front, the sides and the roof of a crate that is not there."]
pull an invisible rope:
  programs: ["arms move backward front waist_high alternating repeated; trunk lean backward", "arms reach front chest_high straight > arms move backward waist_high joined slow; trunk lean backward"]
  aliases: ["hauling hand over hand", "mimed tug", "reel someone in across the dance floor", "heaving on a pretend line"]
  texts: ["Each fist in turn reaches out, grips, and drags back to the hip as the body tilts away.", "Lean back and gather in yards of nothing at belt level."]
walk against the wind:
  programs: ["body walk in_place slow; trunk lean forward; right_arm hold front head_high bent"]
  aliases: ["battling a mimed gale", "struggling through a storm", "trudge into a headwind", "blown-back walk"]
  texts: ["Tilted steeply ahead with the right forearm guarding the face, the performer takes laboured steps that go nowhere.", "Slow sliding paces on the spot, chest forward, one arm up against the blast."]
lean on an invisible shelf:
  programs: ["right_arm hold side chest_high bent; trunk lean right; left_leg cross"]
  aliases: ["propping up an imaginary bar", "elbow on a pretend mantelpiece", "mime's casual lean", "rest on thin air"]
  texts: ["Park your right forearm on nothing at rib height, slouch toward it and cross your ankles.", "The torso shifts right under a level, bent arm, and the left foot hooks over the other."]
go down pretend stairs:
  programs: ["body walk forward slow; body squat slow"]
  aliases: ["staircase gag behind the sofa", "fake descent to the basement", "sinking out of sight step by step", "couch escalator trick"]
  texts: ["With every pace the knees bend further, so the upright head gets lower and lower.", "Stroll behind the counter and shrink gradually as if there were a cellar."]
inflate a pretend balloon:
  programs: ["arms hold mouth joined > arms move outward front head_high slow; trunk sway back_and_forth small repeated"]
  aliases: ["blowing up a balloon in mime", "puff it bigger and bigger", "growing a giant bubble", "huffing into a party balloon"]
  texts: ["Both hands begin at the lips and spread a bit wider with each puff, the chest pumping.", "Blow, and let your palms be pushed slowly apart in front of your face."]
be lifted by a balloon:
  programs: ["right_arm move up overhead straight slow; body tiptoe slow; head tilt up"]
  aliases: ["floating away on a string", "carried off by helium", "mime a tugging balloon", "drifting up by one hand"]
  texts: ["The right fist floats higher until it draws the whole body up on to the toes.", "Gaze after your rising right hand and let your heels leave the ground."]
struggle with a stuck suitcase:
  programs: ["right_arm hold side low straight; trunk lean left repeated; body bounce small repeated", "trunk bend forward; arms move up low joined small repeated"]
  aliases: ["immovable bag routine", "heaving at pretend luggage", "it won't budge", "clown's heavy case"]
  texts: ["The right hand stays pinned beside the knee while the rest of the body strains away from it in jerks.", "Tug and tug at a low handle, getting nowhere."]
walk an imaginary tightrope:
  programs: ["body walk forward slow unsteady; arms hold side chest_high straight"]
  aliases: ["high-wire act", "teetering along a line", "pretend circus balancing", "heel to toe along the kerb"]
  texts: ["Arms wide, she sets one foot exactly before the other and wobbles as if far above the ring.", "Inch forward along a crack in the pavement with your hands out like a balancing pole."]
move like a robot:
  programs: ["arms move up front waist_high bent alternating repeated; trunk twist small repeated", "body walk forward slow; arms wave up_down front waist_high bent alternating repeated"]
  aliases: ["doing the robot", "mechanical man", "android impression", "jerky clockwork motion"]
  texts: ["Elbows fixed square, the forearms tick up and down in turn and the torso swivels in clicks.", "Start and stop every joint abruptly, as though driven by cheap motors."]
act like a marionette:
  programs: ["arms move up side chest_high bent alternating repeated; legs lift alternating repeated; head tilt right > trunk bend forward large fast; arms rest"]
  aliases: ["puppet on strings", "being jerked by a puppeteer", "dangling wooden doll", "flop when the strings are cut"]
  texts: ["Wrists and knees are plucked upward one at a time, head lolling, until everything collapses from the waist.", "Let threads hoist your limp limbs by turns, then drop forward like a rag."]
work a glove puppet:
  programs: ["right_arm fiddle side head_high; head turn right", "right_arm fiddle front chest_high"]
  aliases: ["sock puppet chatter", "ventriloquist act", "making the hand talk", "blah blah blah gesture"]
  texts: ["The right forearm stands up by the shoulder, fingers opening and shutting like a beak, and its owner looks at it.", "Hold a conversation with your own raised right hand."]
shuffle like a zombie:
  programs: ["body walk forward slow unsteady; arms hold front chest_high straight; head tilt left"]
  aliases: ["undead lurch", "mummy walk", "pretending to sleepwalk", "braaains"]
  texts: ["Stiff arms stick out ahead and the head hangs askew as the feet drag onward.", "Stagger slowly toward your victim with both hands held out at shoulder level."]
sneak like a burglar:
  programs: ["body walk forward slow; body tiptoe; trunk lean forward; arms hold front chest_high bent"]
  aliases: ["cartoon tiptoeing", "creeping up on someone", "don't wake the baby", "grandmother's footsteps"]
  texts: ["Hunched, paws tucked under the chin, he advances on the balls of his feet with huge care.", "Take slow, silent, exaggerated steps on your toes, elbows folded."]
pounce like a monster:
  programs: ["arms reach front head_high bent fast; right_leg step forward; trunk lean forward"]
  aliases: ["boo", "roaring with claws out", "scare somebody", "lion impression"]
  texts: ["A sudden step in, with both hooked hands flung up beside the snarling face.", "Lurch at the children and show your talons at head height."]
beat the chest like a gorilla:
  programs: ["arms tap chest alternating fast repeated; legs bend"]
  aliases: ["ape display", "jungle king's yell", "thumping one's pecs", "silverback impression"]
  texts: ["Left and right fists drum on the ribcage in turn, elbows wide and knees soft.", "Pound your own breast rapidly with alternate hands to show who is boss."]
scratch like a monkey:
  programs: ["arms wave up_down side chest_high bent small repeated; body bounce repeated", "right_arm wave head_top small fast repeated; left_arm wave up_down side waist_high bent small repeated; body bounce repeated"]
  aliases: ["chimp impression", "ooh ooh ah ah", "monkeying about", "tickling one's own armpits"]
  texts: ["Bob on bandy legs while your curled hands claw up and down by your ribs.", "Elbows out and knees springing, the child itches like a zoo ape."]
strut like a chicken:
  programs: ["arms wave up_down side chest_high bent fast repeated; head nod repeated; body walk forward slow", "arms wave up_down chest bent fast repeated; body bounce repeated"]
  aliases: ["flapping the elbows", "bawk bawk", "calling someone a coward", "hen impression"]
  texts: ["Thumbs in the armpits, the folded arms beat quickly while the head pecks with each step.", "Make stubby wings out of your elbows and cluck round the yard."]
swing an elephant's trunk:
  programs: ["trunk bend forward; right_arm wave side_to_side front low straight slow repeated; body walk forward slow", "left_arm hold face; right_arm wave up_down front head_high straight slow repeated"]
  aliases: ["be an elephant", "arm as a long nose", "jumbo impression", "plodding and trumpeting"]
  texts: ["Stooped over, she lumbers along with her right arm dangling from her nose and swaying.", "Let one long arm be your snout and swish it ponderously ahead of you."]
snap like a crocodile:
  programs: ["arms wave up_down front chest_high straight alternating large repeated", "right_arm swing down front chest_high straight fast repeated; left_arm hold front waist_high straight"]
  aliases: ["gator chomp", "big shark jaws", "arms as a biting mouth", "snap snap"]
  texts: ["Two straight arms, one above the other, gape and clap shut in front of the body.", "Open your outstretched hands vertically as far as they go, slam them together, and repeat."]
waddle like a penguin:
  programs: ["body walk forward small slow; trunk sway side_to_side repeated; arms hold side low straight"]
  aliases: ["penguin walk", "toddling with flippers", "silent-film tramp gait", "rock along on stiff legs"]
  texts: ["Tiny flat-footed steps, the body tipping left and right, wrists cocked beside the thighs.", "Keep your knees and arms rigid and teeter ahead as if carrying an egg on your feet."]
hop like a bunny:
  programs: ["body jump forward small repeated; arms hold front chest_high bent", "body jump forward small repeated; arms hold head_top bent"]
  aliases: ["rabbit hops", "bounce like a kangaroo", "boing boing with paws up", "being the Easter bunny"]
  texts: ["With wrists drooping before the chest, the child bounds ahead in short two-footed springs.", "Feet together, paws up, and off you go in little leaps."]
leap like a frog:
  programs: ["body crouch; arms reach floor > body jump forward large > body crouch; arms reach floor"]
  aliases: ["ribbit jump", "springing between lily pads", "toad impression", "froggy hop"]
  texts: ["Squat with your fingers on the ground, explode forward, and land in the same shape.", "From deep knee flexion the body launches ahead and folds right down again."]
prowl like a cat:
  programs: ["body crawl slow", "body crawl > body kneel; right_arm circle face small repeated"]
  aliases: ["pretending to be a kitten", "playing puppies on all fours", "stalk like a tiger", "being a pet"]
  texts: ["Down on hands and knees, she slinks across the rug one soft paw at a time.", "Go about on four legs, slowly, as if hunting a mouse."]
charge like a bull:
  programs: ["arms hold head_top bent; trunk lean forward; right_leg swing back_and_forth small repeated > body run forward; arms hold head_top bent; trunk lean forward"]
  aliases: ["finger horns and pawing the ground", "toro", "playing the angry ox", "head-down rush with horns"]
  texts: ["Fingers jut from the temples, the right foot scrapes the dirt, and then he runs with his head lowered.", "Give yourself horns, stoop, scuff a hoof a few times and stampede."]
slither an arm like a snake:
  programs: ["right_arm trace zigzag horizontal front chest_high slow", "arms wave side_to_side front chest_high joined slow repeated; trunk sway side_to_side slow repeated"]
  aliases: ["hand as a serpent", "miming a swimming fish", "showing a winding road", "wiggle your arm forward"]
  texts: ["The right hand noses away from the chest along a level, weaving path.", "Lead with the fingertips and curve left, right, left, like an eel in a stream."]
zoom like an aeroplane:
  programs: ["body run forward slow; arms hold side chest_high straight; trunk sway side_to_side slow repeated"]
  aliases: ["playing airplanes", "banking round the playground", "glider goal celebration", "neeeow"]
  texts: ["Wings out level, the boy trots about and tilts into each turn.", "Jog with both arms spread stiff, dipping one and then the other."]
chug like a train:
  programs: ["arms circle sagittal forward side waist_high bent repeated; body walk forward small"]
  aliases: ["choo-choo", "being a steam engine", "piston arms", "playing locomotives"]
  texts: ["Bent arms go round beside the ribs like coupling rods while the feet shuffle on.", "Take short steps and crank both fists in forward loops at your waist."]
sound a truck horn:
  programs: ["right_arm wave up_down side head_high bent repeated"]
  aliases: ["honk honk arm pump", "pulling the whistle cord", "get a lorry driver to toot", "tugging an overhead chain"]
  texts: ["The right fist, up beside the head, yanks down and rises twice or more.", "Kids at the roadside pump one square elbow vertically."]
gallop on a pretend horse:
  programs: ["body hop forward repeated; arms wave up_down front chest_high joined small repeated", "body bounce repeated; legs spread; arms wave up_down front chest_high joined small repeated"]
  aliases: ["giddy-up", "riding a hobby horse", "clip-clop with reins", "playing jockeys"]
  texts: ["Fists together on the reins, the rider skips along with the same foot always leading.", "Bounce as if in a saddle and jog both hands in front of your chest."]
twirl a lasso:
  programs: ["right_arm circle horizontal overhead repeated > right_arm swing forward head_high fast > arms move backward waist_high"]
  aliases: ["roping a steer", "yee-haw", "cowboy's lariat throw", "swing a loop and catch someone"]
  texts: ["The right hand whirls flat above the hat, casts ahead, and both hands haul the catch in.", "Spin a rope over your head, let it fly, then pull."]
quick-draw finger guns:
  programs: ["arms hold hip bent > arms move forward front waist_high fast", "right_arm reach hip > right_arm reach front chest_high straight fast"]
  aliases: ["pew pew", "high noon duel", "shooting from the hip in play", "cowboy showdown"]
  texts: ["Hands hover at the holsters, then flash forward with the forefingers aimed.", "Wait by your belt and whip out a pretend six-shooter as fast as you can."]
rev a pretend motorbike:
  programs: ["legs bend; arms hold front chest_high; right_arm twist front chest_high small fast repeated"]
  aliases: ["vroom vroom", "twisting the throttle", "miming a motorcycle", "biker impression"]
  texts: ["Half squatting behind wide handlebars, he rolls the right wrist in short bursts.", "Hold both fists out, bend your knees, and gun the engine with your right hand."]
play swords:
  programs: ["right_arm trace crossing frontal front chest_high fast repeated; left_arm hold hip > right_leg lunge forward; right_arm move forward chest_high straight fast"]
  aliases: ["swashbuckling", "en garde", "pirate duel with a stick", "stage fencing"]
  texts: ["Left fist on the hip, she slashes one diagonal and the other, then lunges with the point.", "Swish an imaginary cutlass in an X and finish with a long stepping thrust."]
loose an imaginary arrow:
  programs: ["left_arm hold front chest_high straight; right_arm move backward face slow > left_arm hold front chest_high straight; right_arm move backward ear small fast"]
  aliases: ["miming archery", "cupid's shot", "draw a pretend bow", "archer celebration"]
  texts: ["The left arm stays long while the right fingers creep back to the cheek and spring open.", "Aim down one straight arm, stretch the string to your jaw, and let go."]
cast a spell:
  programs: ["right_arm circle frontal front chest_high small > right_arm move forward chest_high fast", "right_arm trace figure_eight frontal front head_high > right_arm swing forward down chest_high fast small"]
  aliases: ["abracadabra", "waving a magic wand", "wizard's flourish", "fairy godmother's swish"]
  texts: ["A twirl of the right wrist is followed by a sharp poke toward the target.", "Loop your wand in the air, then flick it at the frog."]
hurl an energy ball:
  programs: ["arms hold hip joined; trunk twist right > arms move forward chest_high joined straight fast; left_leg lunge forward"]
  aliases: ["anime power blast", "throwing a fireball", "charge up and fire", "fighting-game special move"]
  texts: ["Cupped hands gather at the right hip, then ram forward, wrists touching, over a deep front knee.", "Wind back with a glowing sphere at your side and shove it out with both palms."]
fly like a superhero:
  programs: ["right_arm hold front overhead straight; left_arm hold hip bent; trunk lean forward; head tilt up", "arms hold overhead straight; trunk lean forward; right_leg raise backward"]
  aliases: ["up, up and away", "caped take-off pose", "one fist to the sky", "soaring to the rescue"]
  texts: ["The right fist leads high and ahead, the left is tucked at the waist, and the body slants after it.", "Stretch out as though speeding through the clouds, chin up."]
gaze into a crystal ball:
  programs: ["body sit; arms circle horizontal front chest_high slow repeated; trunk lean forward small"]
  aliases: ["fortune teller's hands", "scrying", "I see your future", "mystic passes over an orb"]
  texts: ["Seated, the medium floats both palms in slow flat rings above the table.", "Peer down and caress the air round an unseen globe."]
swing a hypnotist's watch:
  programs: ["right_arm wave side_to_side front head_high small slow repeated"]
  aliases: ["you are getting sleepy", "mesmerising someone", "dangling a pendulum", "put them in a trance"]
  texts: ["Pinching a chain at eye level, the right hand drifts gently left and right.", "Slow, small, even lateral swings of the right wrist before another person's face."]
pull a rabbit from a hat:
  programs: ["left_arm hold front waist_high; right_arm move down other_hand > left_arm hold front waist_high; right_arm move up front head_high fast"]
  aliases: ["conjuring trick", "hey presto", "magician's reveal", "drawing a name from the bag"]
  texts: ["The right hand dips into something held in the left and comes out high, in triumph.", "Keep the topper at your waist, reach inside, and whisk the surprise up to eye level."]
peer through a spyglass:
  programs: ["right_arm hold face bent; left_arm hold front head_high; trunk twist slow"]
  aliases: ["pirate's telescope", "miming a long lens", "ship sighted, captain", "looking through rolled fists"]
  texts: ["One curled hand sits at the right eye, the other further out in line with it, and the torso pans.", "Extend a brass tube from your face and sweep the sea slowly."]
charades sign for a film:
  programs: ["left_arm hold face bent; right_arm circle sagittal forward side head_high small repeated"]
  aliases: ["it's a movie", "cranking an old camera", "miming a cine projector", "silent-era cameraman"]
  texts: ["Squint through your left fist and wind a handle next to your right ear.", "The left hand is a lens at the eye; the right turns small forward circles beside the head."]
charades sign for a book:
  programs: ["arms hold front chest_high joined > arms twist front chest_high joined"]
  aliases: ["it's a novel", "opening the palms like pages", "hands as a hinged cover", "mime a title to read"]
  texts: ["Palms pressed together in front fall open, little fingers still touching.", "Both forearms supinate from a prayer position so that the hands lie side by side, face up."]
charades sign for sounds like:
  programs: ["right_arm reach ear > right_arm wave up_down ear small repeated"]
  aliases: ["tugging the earlobe", "rhymes with", "pull your ear for a clue", "similar-sounding word hint"]
  texts: ["The right finger and thumb catch the lobe and give it several tiny pulls.", "Hand up to the side of the head, then a slight downward jiggle there."]
charades sign for syllables:
  programs: ["left_arm hold front waist_high; right_arm tap other_arm repeated"]
  aliases: ["two fingers on the forearm", "second syllable", "showing how many word parts", "tap your sleeve to count beats"]
  texts: ["Hold out the left arm and lay some right fingers on it, twice for clarity.", "The right hand pats the opposite forearm, which is offered at waist level."]
charades sign for the whole thing:
  programs: ["arms circle frontal front large"]
  aliases: ["the entire title", "drawing a huge globe with both arms", "the whole wide world", "everything gesture"]
  texts: ["Starting together on top, the hands sweep out and down and meet again, outlining an enormous ball.", "Each arm makes half of one great ring ahead of the body."]
mime sleeping:
  programs: ["arms hold ear joined; head tilt right"]
  aliases: ["night-night sign", "hands as a pillow", "time for bed gesture", "beddy-byes"]
  texts: ["Lay your cheek on your two pressed palms and shut your eyes.", "The head tips right on to joined hands held just beneath the ear."]
mime being hungry:
  programs: ["right_arm circle frontal belly repeated"]
  aliases: ["yum yum", "rubbing the tummy", "I'm starving sign", "that was tasty"]
  texts: ["The right palm goes round and round over the stomach.", "Polish your belly in slow circles with one hand, licking your lips."]
mime zipping the lips:
  programs: ["right_arm move right mouth small > right_arm twist mouth small > right_arm swing backward own_shoulder fast"]
  aliases: ["my lips are sealed", "lock it and throw away the key", "mum's the word", "promising not to tell"]
  texts: ["Pinched right fingers run along the mouth, turn at its corner and toss something over the shoulder.", "Close the zipper on your smile, lock it, and get rid of the key."]
mime rocking a baby:
  programs: ["arms wave side_to_side front waist_high joined bent slow repeated; trunk twist slow repeated; head tilt down"]
  aliases: ["cradle arms", "lullaby action", "new dad goal celebration", "rock-a-bye"]
  texts: ["Stacked forearms make a nest at the stomach and swing gently left and right.", "Look down at an infant who is not there and sway it to sleep."]
mime juggling:
  programs: ["arms circle frontal front waist_high bent alternating small repeated; head tilt up small", "arms wave up_down front waist_high bent alternating fast repeated; head tilt up small"]
  aliases: ["keeping imaginary balls in the air", "pretend three-ball cascade", "toss and catch like a clown", "air juggler"]
  texts: ["Upturned hands scoop and toss by turns near the waist while the eyes follow something higher.", "Elbows at ninety degrees; quick out-of-phase loops of the two forearms."]
mime reeling in a fish:
  programs: ["right_arm swing forward head_high fast > left_arm hold front waist_high; right_arm circle sagittal forward front waist_high small fast repeated; trunk lean backward"]
  aliases: ["cast and wind", "fishing rod dance move", "hooked a big one", "pretend angling"]
  texts: ["After one overhead flick of the right arm, he leans back and cranks furiously by his belt.", "Throw out your line, brace the rod in the left hand, and spin the reel with the right."]
play dead:
  programs: ["arms reach chest fast; body stand unsteady > body fall backward slow > body lie supine; arms hold side"]
  aliases: ["hammy death scene", "you got me", "keeling over in wink murder", "stage dying"]
  texts: ["The actor grabs his heart, totters, crumples backward and lies spread out.", "Clutch your chest, reel a moment, then sink to the floor and keep still."]
rock paper scissors:
  programs: ["right_arm wave up_down front chest_high bent repeated > right_arm hold front waist_high", "left_arm hold front waist_high; right_arm tap other_hand repeated > right_arm move forward waist_high small fast"]
  aliases: ["roshambo", "scissors paper stone", "one, two, three, shoot", "settling it with a hand game"]
  texts: ["Pump your right fist three times and on the last beat leave it out in a shape.", "Rhythmic dips of the right forearm end in a sudden stop at waist level."]
pat-a-cake:
  programs: ["arms tap other_hand front chest_high > arms move forward chest_high alternating repeated"]
  aliases: ["patty cake", "schoolyard clapping game", "hand-slapping rhyme with a partner", "clap, cross, clap"]
  texts: ["She claps her own hands, then pushes right and left in turn to meet a friend's.", "One clap for yourself, then alternate palms out at chest height in time with the chant."]
peekaboo:
  programs: ["arms hold face > arms move outward side head_high bent fast"]
  aliases: ["peep-bo", "where's the baby", "hiding behind the hands and popping out", "there you are"]
  texts: ["Both palms cover the face, wait, and fly apart like shutters.", "Vanish behind your fingers, then snap them open to either side of your head."]
count for hide and seek:
  programs: ["arms hold face bent; trunk lean forward; head tilt down"]
  aliases: ["no peeking", "covering the eyes while others hide", "being the seeker", "see no evil"]
  texts: ["Leaning toward a tree, the child keeps both hands over the eyes up to twenty.", "Bow your head into your palms and stay like that until everyone has gone."]
tag someone:
  programs: ["body run forward > body run forward; right_arm reach front chest_high straight fast; trunk lean forward"]
  aliases: ["you're it", "playing tig", "chasing and touching", "catch a friend in a chase game"]
  texts: ["A dash ends with the right arm flung out ahead to brush a fleeing back.", "Sprint after them and stretch one hand forward for the touch."]
blind man's buff:
  programs: ["body walk forward slow unsteady; arms wave side_to_side front chest_high slow repeated"]
  aliases: ["groping about blindfolded", "blind man's bluff", "feeling one's way in the dark", "hunt for players with eyes covered"]
  texts: ["Hesitant steps, with both hands sweeping the space ahead for anybody near.", "Unable to see, he edges along and paws slowly from side to side."]
musical statues:
  programs: ["body bounce repeated; arms wave chest_high alternating repeated > body stand; arms hold side chest_high bent"]
  aliases: ["freeze dance", "stop when the music stops", "boogie and hold still", "party freezing game"]
  texts: ["Lively jigging and arm waving cut off abruptly into a rigid pose.", "Dance about until the song is paused, then don't move a muscle."]
musical chairs:
  programs: ["body walk forward > body sit_down fast"]
  aliases: ["scrambling for a seat", "going to Jerusalem", "circle the chairs and grab one", "last one standing is out"]
  texts: ["The players file round and round, then plonk themselves down in a rush.", "Keep walking while the tune plays and sit the instant it ends."]
duck duck goose:
  programs: ["body walk forward slow; right_arm tap side waist_high repeated > body run forward fast"]
  aliases: ["patting heads round the circle", "pick a chaser and run", "duck duck grey duck", "ring tapping game"]
  texts: ["Strolling behind seated friends, she dabs each head with her right hand and suddenly bolts.", "Pat, pat, pat beside your hip as you walk, then sprint."]
hopscotch:
  programs: ["body hop forward repeated > body jump forward; legs spread > body hop forward"]
  aliases: ["hopping the chalk squares", "one foot, two feet pavement game", "peevers", "skip through a sidewalk grid"]
  texts: ["Several springs on a single leg, a straddled landing on both, and on to one again.", "Travel up the numbered boxes, switching between one foot and feet apart."]
turn a long skipping rope:
  programs: ["right_arm circle frontal front waist_high large repeated", "arms circle frontal front waist_high alternating large repeated"]
  aliases: ["being an ender", "swinging the jump rope for friends", "double dutch turner", "keep the rope going"]
  texts: ["The right arm cranks big steady rings ahead of the body, low to high, while others jump.", "Hold your end and wheel it round from the shoulder in an even rhythm."]
ring around the roses:
  programs: ["body walk right; arms hold side waist_high > body sit_down on_floor fast"]
  aliases: ["ring-a-ring o' roses", "we all fall down", "circling hand in hand and dropping", "ring around the rosie"]
  texts: ["Hands linked on either side, the children step sideways round and then tumble on to their bottoms.", "Go round with the circle and hit the floor on the last word."]
head, shoulders, knees and toes:
  programs: ["arms tap head_top > arms tap own_shoulder > trunk bend forward; arms tap knee; arms reach foot"]
  aliases: ["body parts action song", "touching down the body in order", "nursery warm-up rhyme", "pat from top to bottom"]
  texts: ["Both hands land on the crown, then the shoulders, and the singer folds to reach the kneecaps and feet.", "Work your way down yourself with two hands, stooping for the last pair."]
hokey cokey:
  programs: ["right_arm move forward waist_high; right_leg step forward > right_arm wave front waist_high fast repeated > body turn"]
  aliases: ["hokey pokey", "in, out, shake it all about", "put your right arm in", "party circle action dance"]
  texts: ["The right side pokes into the ring, the hand gets a good shaking, and the dancer turns on the spot.", "Step and reach in, waggle wildly, then spin yourself around."]
little teapot:
  programs: ["left_arm hold hip bent; right_arm hold side head_high bent > trunk bend right; left_arm hold hip bent; right_arm hold side chest_high bent"]
  aliases: ["handle and spout", "tip me over", "pouring action rhyme", "being a kettle"]
  texts: ["One hand on the hip and the other crooked out to the right, the child tilts sideways to pour.", "Make a handle of your left arm, a spout of your right, and bend toward the spout."]
climbing spider rhyme:
  programs: ["arms twist other_hand front head_high alternating repeated > arms move down front waist_high slow > arms swing outward side waist_high"]
  aliases: ["itsy bitsy spider", "incy wincy actions", "finger-walking up the spout", "down came the rain"]
  texts: ["Thumbs and fingers pivot over each other up past the face, flutter down, and sweep apart.", "Climb with twisting hands, trickle them to your waist, then wash everything away to the sides."]
pat the head and rub the belly:
  programs: ["right_arm tap head_top repeated; left_arm circle frontal belly repeated"]
  aliases: ["coordination challenge", "two different things at once", "tummy circles with head taps", "try patting and rubbing together"]
  texts: ["The right palm bounces on the crown while the left goes in rings over the stomach.", "Up top a steady tapping, down below a steady stirring, each by its own hand."]
limbo:
  programs: ["trunk bend backward; legs bend; body walk forward slow; arms hold side chest_high"]
  aliases: ["how low can you go", "shuffling under the bar", "beach party back-bend", "ducking a pole face up"]
  texts: ["Knees forward and shoulders far back, the dancer inches ahead with arms spread.", "Arch away from the stick and creep beneath it without touching the floor."]
hit a pinata:
  programs: ["arms hold own_shoulder joined > arms swing down forward head_high joined fast large repeated; body stand unsteady"]
  aliases: ["whacking for sweets", "blindfolded stick swinging", "bash the candy donkey", "birthday swipes at a hanging toy"]
  texts: ["Two hands on a stick take wild swipes at face height, the feet blundering after each miss.", "Lift the bat to your shoulder and thrash at where you think it hangs."]
bob for apples:
  programs: ["body kneel; arms hold lower_back joined; trunk bend forward repeated", "arms hold lower_back joined; trunk bend forward large; head nod repeated"]
  aliases: ["apple dooking", "ducking for fruit in a tub", "no-hands biting game", "Halloween water barrel"]
  texts: ["Wrists behind the back, she plunges her face toward a basin again and again.", "Keep your hands out of it and dip from the hips to catch one in your teeth."]
egg and spoon race:
  programs: ["body walk forward fast; right_arm hold front chest_high; head tilt down small"]
  aliases: ["sports day balancing dash", "hurrying without dropping it", "carry the egg to the line", "spoon relay"]
  texts: ["Quick smooth steps, eyes glued to a right hand that is held out dead level.", "Rush along while keeping one arm perfectly steady ahead of you."]
sack race:
  programs: ["body jump forward repeated; arms hold hip bent"]
  aliases: ["bounding in a potato bag", "gunny sack dash", "field day jumping contest", "hop to the finish in a sack"]
  texts: ["Gripping cloth at both hips, the racer lollops onward with the feet together.", "Hold the bag up round your waist and take one two-legged leap after another."]
whack-a-mole:
  programs: ["right_arm swing down front waist_high fast repeated; trunk lean forward; trunk twist small repeated"]
  aliases: ["bopping pop-up targets", "fairground mallet game", "bash them as they appear", "arcade hammer frenzy"]
  texts: ["Bent over the cabinet, he slams his right hand down here, there and here again.", "Irregular, hurried downward blows at table height, the shoulders twitching toward each hole."]
spin until dizzy:
  programs: ["body turn fast repeated; arms hold side chest_high straight > body walk unsteady"]
  aliases: ["whirling like a top", "playing helicopters", "twirl and stagger", "making oneself giddy"]
  texts: ["Round and round with the arms flung out, followed by a lurching attempt to walk.", "Rotate on the spot as fast as you can, then try to go straight."]
stadium wave:
  programs: ["body sit > body stand_up; arms swing up front overhead straight > body sit_down"]
  aliases: ["Mexican wave", "la ola", "rising with the crowd as it ripples past", "do the wave in the stands"]
  texts: ["A spectator springs from the seat with both arms flying up, and sinks straight back.", "When your turn comes, stand, throw your hands high, and sit again."]
play the violin:
  programs: ["left_arm hold front chest_high bent; right_arm wave side_to_side front chest_high bent repeated; head tilt left"]
  aliases: ["fiddling a tune", "bowing a viola", "air violin", "violinist at work"]
  texts: ["The chin clamps to the left, that arm is held out, and the right hand saws across in long strokes.", "Support the neck at shoulder level with your left hand and draw the bow to and fro."]
play the cello:
  programs: ["body sit; legs spread; left_arm fiddle own_shoulder; right_arm wave side_to_side front waist_high slow repeated"]
  aliases: ["cellist's bowing", "playing a viol between the knees", "seated string solo", "mime a violoncello"]
  texts: ["Seated with knees apart, she fingers beside her left collarbone as the right arm glides sideways above the lap.", "Long level strokes at the waist with one hand, vibrato up by the neck with the other."]
pluck a double bass:
  programs: ["left_arm fiddle side head_high; right_arm tap front waist_high small repeated; head nod small repeated"]
  aliases: ["upright bass walking line", "slapping the bull fiddle", "jazz bassist", "thumbing a stand-up bass"]
  texts: ["The left hand works up by the ear while the right tugs a string at the belt on every beat.", "Stand hugging a tall instrument, nodding, and pick steadily low down."]
play the flute:
  programs: ["right_arm fiddle side head_high; left_arm fiddle mouth; head tilt right small"]
  aliases: ["flautist's posture", "tootling a piccolo", "blowing a fife", "fingering a sideways pipe"]
  texts: ["Both hands are up at lip level and off to the right, fingers rippling, head a touch aslant.", "Hold a tube out sideways from your mouth and work its keys."]
play the recorder:
  programs: ["arms fiddle front chest_high; head tilt down small"]
  aliases: ["clarinet playing", "piping on a tin whistle", "oboist's fingering", "charming a snake with a pipe"]
  texts: ["One hand above the other on a line sloping from the lips, only the fingers lifting and falling.", "Lower your chin slightly and cover the holes in front of your breastbone."]
play the trumpet:
  programs: ["left_arm hold front head_high bent; right_arm fiddle front head_high; trunk lean backward small"]
  aliases: ["blowing a fanfare", "cornet solo", "sound the bugle", "tooting a horn with valves"]
  texts: ["Elbows out, both hands stay just ahead of the mouth and three right fingers pump.", "He tips back and aims the bell at the balcony, fists at face level."]
play the trombone:
  programs: ["left_arm hold mouth bent; right_arm wave back_and_forth front head_high repeated"]
  aliases: ["working the slide", "trombonist's glissando", "wah-wah-waah mime", "sliding brass"]
  texts: ["Keep the left fist at your lips and shoot the right one away and back.", "Repeated extension and flexion of the right elbow along the line of sight, with the other hand fixed by the face."]
play the saxophone:
  programs: ["left_arm fiddle front chest_high; right_arm fiddle front waist_high; trunk sway back_and_forth slow repeated"]
  aliases: ["sax solo", "wailing on a tenor", "air sax", "smooth jazz horn playing"]
  texts: ["Left fingers at the chest, right fingers near the hip, the player dips and arches with the melody.", "Run the keys with one hand high and one low while rocking soulfully."]
play the harmonica:
  programs: ["arms wave side_to_side mouth joined small repeated; trunk lean forward small"]
  aliases: ["mouth organ", "blues harp", "sliding panpipes along the lips", "campfire harmonica tune"]
  texts: ["Cupped together over the mouth, the hands shuttle a little to the left and right.", "Hunch slightly and slide something small across your lips, like nibbling corn on the cob."]
play the accordion:
  programs: ["arms wave side_to_side front chest_high bent slow repeated", "right_arm fiddle chest; left_arm wave side_to_side front chest_high bent slow repeated"]
  aliases: ["squeezebox", "pumping a concertina", "working the bellows", "melodeon playing"]
  texts: ["The hands draw apart and press together ahead of the ribs in long breaths.", "Stretch the folds open, squash them shut, and keep the fingers going."]
play the bagpipes:
  programs: ["arms fiddle front waist_high; body walk in_place slow"]
  aliases: ["piping a march", "Highland piper", "squeezing the bag and fingering the chanter", "skirling"]
  texts: ["Marking time with a stately tread, he keeps both hands on a pipe before his stomach.", "Clamp the left elbow in, twiddle your fingers at belt level and pace on the spot."]
play the harp:
  programs: ["body sit; arms move backward front chest_high alternating slow repeated"]
  aliases: ["harpist's glissando", "plucking like an angel", "rippling the tall strings", "stroking a concert harp"]
  texts: ["From her stool she reaches out and combs each hand in turn back toward her chest.", "Sit and draw your fingers gracefully toward you through an upright curtain of strings."]
windmill guitar strum:
  programs: ["left_arm hold side chest_high bent; right_arm circle frontal straight large fast repeated; legs spread"]
  aliases: ["rock star power chord", "whirling the strumming arm", "stadium guitar hero move", "thrashing an axe in full circles"]
  texts: ["Legs astride and left hand on the frets, he wheels his entire right arm round at speed.", "Hit the strings once per revolution of a straight, spinning right arm."]
play the bongos:
  programs: ["body sit; arms tap front waist_high alternating fast repeated; trunk lean forward small", "arms tap front waist_high alternating fast repeated"]
  aliases: ["hand drumming", "slapping congas", "djembe rhythm", "drum roll on the table"]
  texts: ["Bare palms patter in turn on skins just above the knees.", "Beat out a quick pattern at lap height, left and right, mostly from the wrists."]
beat a marching bass drum:
  programs: ["body walk forward; arms swing inward front chest_high bent repeated"]
  aliases: ["big drum in a parade", "boom boom down the street", "thumping both drumheads", "band's bass drummer"]
  texts: ["With each stride, bent arms knock inward on the two sides of something strapped to the chest.", "March on and swing your beaters toward each other in time."]
crash the cymbals:
  programs: ["arms swing inward front chest_high fast > arms swing outward up side head_high", "arms tap other_hand front chest_high large repeated"]
  aliases: ["clashing brass plates", "orchestral cymbal smash", "wind-up monkey toy", "bring the cymbals together"]
  texts: ["Both hands slam together before the chest and then fly up and open to let the sound ring.", "One huge glancing clap, followed by a wide display at head level."]
strike a gong:
  programs: ["right_arm reach behind chest_high; trunk twist right > right_arm swing forward inward chest_high large; trunk twist left"]
  aliases: ["sounding the tam-tam", "bong for dinner", "swinging a padded mallet at a disc", "ring the temple gong"]
  texts: ["Wind the right arm far back and bring it round in one heavy, level blow.", "The torso coils rightward, then uncoils to carry a beater into the hanging metal."]
ding a triangle:
  programs: ["left_arm hold front head_high bent; right_arm tap front chest_high small repeated"]
  aliases: ["tinging the little steel", "school band percussion part", "tapping a hanging chime", "playing the triangle"]
  texts: ["The left hand dangles something at eye level and the right gives it dainty knocks from below.", "Suspend it by the loop and touch it lightly with the rod on the beat."]
shake maracas:
  programs: ["arms wave up_down front chest_high bent alternating small fast repeated; trunk sway side_to_side repeated"]
  aliases: ["rattling shakers", "cha-cha percussion", "a rattle in each hand", "shaking to a Latin beat"]
  texts: ["Two upright fists flick by turns at chest level over swaying hips.", "Keep the elbows bent and jiggle left, right, left, right so the seeds hiss."]
play the tambourine:
  programs: ["right_arm twist side head_high bent fast repeated > right_arm tap other_hand chest_high repeated", "right_arm tap hip repeated; body bounce small repeated"]
  aliases: ["jingling a timbrel", "backing singer's percussion", "shake it and bang it", "rattling the jingles"]
  texts: ["The right hand shivers beside the head, then knocks against the left palm in rhythm.", "Make the hoop shimmer with quick wrist turns and strike it on your other hand."]
play the xylophone:
  programs: ["arms tap front waist_high alternating small fast repeated; trunk sway side_to_side slow repeated; head tilt down"]
  aliases: ["marimba with mallets", "plinking a glockenspiel", "running up the vibraphone bars", "hammering out a scale"]
  texts: ["Eyes down, the player bounces two sticks alternately while drifting along a waist-high row.", "Light, rapid left-right strokes travel from the low notes to the high and back."]
ring a handbell:
  programs: ["right_arm wave up_down side chest_high bent large repeated", "right_arm swing forward up front chest_high bent repeated"]
  aliases: ["town crier's oyez", "clanging the school bell", "hear ye, hear ye", "ringing for last orders"]
  texts: ["The right fist swings from shoulder to waist and back with a snap at each end.", "Grip the handle and pump your forearm vigorously so the whole street hears."]
ring a church bell:
  programs: ["arms reach overhead joined > arms move down front waist_high joined large repeated; body bounce repeated"]
  aliases: ["pulling the sally", "change ringing in a tower", "toll the bell by its rope", "campanology"]
  texts: ["Joined hands ride high, haul down to the waist with a dip of the knees, and are carried up again.", "Catch the rope above your head and draw it straight down in long, regular pulls."]
scratch records:
  programs: ["left_arm hold ear; right_arm wave back_and_forth front waist_high small fast repeated; head nod repeated"]
  aliases: ["DJ on the decks", "wicka-wicka", "spinning turntables", "deejaying with one headphone"]
  texts: ["Left hand cupping an ear, he rubs a platter to and fro with the right and bobs his head.", "Quick short shoves at table height while you listen to the next track."]
conduct an orchestra:
  programs: ["arms wave up_down front chest_high bent repeated", "right_arm trace cornered frontal front chest_high repeated; left_arm hold front chest_high"]
  aliases: ["beating time with a baton", "maestro on the podium", "leading the choir", "directing a band"]
  texts: ["Lifted forearms fall and rebound on each beat, shaping the music ahead of the chest.", "Down, across, out and up goes the stick, bar after bar."]
sing into a microphone:
  programs: ["right_arm hold mouth bent; left_arm swing outward side chest_high slow; trunk sway side_to_side slow repeated"]
  aliases: ["karaoke", "belting a ballad", "lip-syncing with a hairbrush", "crooning"]
  texts: ["The right fist stays at the lips as the left arm unfurls toward the audience and the body sways.", "Hold the mic close, rock gently, and give the big note with your free hand."]
snap the fingers to a beat:
  programs: ["right_arm wave up_down front chest_high bent small repeated; body bounce small repeated", "arms wave side_to_side front chest_high bent small repeated; trunk sway side_to_side repeated"]
  aliases: ["finger clicking", "counting in the band", "doo-wop snaps", "click along with the tune"]
  texts: ["A bent right arm gives a small flick on every off-beat, knees loose.", "Keep time with thumb and middle finger at chest level, grooving a little."]
sweeping stage bow:
  programs: ["right_arm swing outward side head_high > trunk bend forward large; right_arm reach belly; left_arm reach lower_back"]
  aliases: ["curtain call", "taking a bow with a flourish", "courtier's reverence", "thank you, you're too kind"]
  texts: ["The right arm flares out, then folds over the stomach as the performer doubles forward, left hand behind.", "Acknowledge the applause with a grand wave and a deep bend from the hips."]
ta-da pose:
  programs: ["right_leg step forward; arms swing outward side head_high straight fast > arms hold side head_high straight", "right_arm hold side overhead straight; left_arm hold side low straight; right_leg lunge outward"]
  aliases: ["big finish", "voila", "presenting oneself to the house", "end-of-trick flourish"]
  texts: ["One step out, both arms flung wide, and a beaming freeze.", "Finish the number by snapping into an open, stretched shape and waiting for the cheers."]
jazz hands:
  programs: ["arms twist side head_high bent small fast repeated"]
  aliases: ["razzle-dazzle", "spirit fingers", "silent applause", "shimmering the palms"]
  texts: ["Splayed hands quiver on either side of the face.", "Very rapid, small rotations of both raised forearms, like leaves in a breeze."]
swoon:
  programs: ["right_arm reach face slow; head tilt up; trunk lean backward > body fall backward slow", "right_arm hold face; head tilt up; trunk lean backward"]
  aliases: ["woe is me", "melodramatic faint", "an attack of the vapours", "back of the hand to the brow"]
  texts: ["The heroine lays her right wrist on her forehead, arches away and melts to the boards.", "Tip your head back under one limp hand as if it were all too much."]
declaim a soliloquy:
  programs: ["left_arm hold chest; right_arm reach front head_high slow; head tilt up small"]
  aliases: ["to be or not to be", "addressing a skull", "orator's stance", "reciting verse grandly"]
  texts: ["Left hand on the heart, the tragedian slowly lifts his right palm out to eye level and speaks to it.", "Press one hand to your breast and offer the other to the gallery."]
thinker statue pose:
  programs: ["body sit; trunk lean forward; right_arm hold mouth bent; left_arm hold knee"]
  aliases: ["chin on fist", "brooding sculpture", "sit like a bronze philosopher", "elbow on knee in contemplation"]
  texts: ["Seated and bowed, the figure props the jaw on the right knuckles and drapes the left hand over a knee.", "Sit forward, rest your chin on your hand, and turn to stone."]
torch-bearer statue pose:
  programs: ["right_arm hold overhead straight; left_arm hold chest bent"]
  aliases: ["Statue of Liberty", "living statue with a flame", "holding a beacon aloft", "monument impression"]
  texts: ["The right arm is a motionless column above the head; the left cradles a tablet against the ribs.", "Lift your lamp high, hug a book with the other arm, and do not stir."]
catwalk strut and pose:
  programs: ["body walk forward > body stand; right_arm hold hip bent; trunk lean left small > body turn"]
  aliases: ["modelling on the runway", "sashay and turn", "fashion show walk", "work it"]
  texts: ["She stalks to the end, stops with a hand on one cocked hip, and wheels about.", "Stride out, strike an attitude for the cameras, then pivot away."]
vogue:
  programs: ["arms trace cornered frontal face bent fast repeated", "right_arm hold head_top bent; left_arm hold neck bent > left_arm hold head_top bent; right_arm hold neck bent"]
  aliases: ["framing the face", "strike a pose", "ballroom hand performance", "boxing the head with angular arms"]
  texts: ["Flat hands click through right angles above, beside and under the face.", "Build one picture frame after another round your head, sharply, with both forearms."]
dab:
  programs: ["right_arm reach face bent fast; left_arm reach side overhead straight fast; head tilt down"]
  aliases: ["dabbing", "sneeze-into-the-elbow pose", "hit the dab", "face in the crook, other arm out"]
  texts: ["The head drops into the bent right arm just as the left shoots up and out on the same slant.", "Both arms snap toward the upper left, one folded over the eyes and one long."]
disco point:
  programs: ["right_arm swing up right overhead straight repeated; left_arm hold hip bent; trunk sway side_to_side repeated"]
  aliases: ["seventies dance floor finger", "night fever move", "pointing from hip to glitter ball", "boogie diagonal"]
  texts: ["The right forefinger travels from the left pocket to high on the right and back, hips swinging.", "With one hand on your waist, point up and out, down and across, on the beat."]
floss dance:
  programs: ["arms wave side_to_side low straight joined fast repeated; trunk sway side_to_side fast repeated"]
  aliases: ["flossing", "video game victory emote", "swishing stiff arms past the hips", "playground hip-swing craze"]
  texts: ["Straight arms whip to one side as the pelvis goes to the other, one fist passing behind and one in front.", "Swing both low fists left and right quickly, always against your hips."]
ballerina's twirl:
  programs: ["arms hold overhead bent; body tiptoe; body turn"]
  aliases: ["music box dancer", "pretend pirouette", "spinning with a crown of arms", "turn on your toes like a fairy"]
  texts: ["Up on the toes with the arms in an oval overhead, she revolves once.", "Round your hands above you, lift your heels, and go all the way about."]
chorus line kicks:
  programs: ["legs kick forward alternating large repeated; arms hold side chest_high"]
  aliases: ["can-can", "showgirl high kicks", "kickline", "linking shoulders and kicking"]
  texts: ["Arms along the neighbours' shoulders, the dancers fling one leg up and then the other.", "Stay tall with your hands out sideways and kick high on alternate beats."]
flamenco pose:
  programs: ["right_arm twist overhead bent slow repeated; left_arm hold belly bent; legs tap alternating fast repeated"]
  aliases: ["ole", "clicking castanets", "Spanish dancer's stamp", "curling a wrist aloft over drumming heels"]
  texts: ["One hand coils above the head and the other curves at the waist while the heels rattle.", "Stand proud, twine your right wrist overhead, and stamp in quick bursts."]
swirl a matador's cape:
  programs: ["arms wave side_to_side side waist_high small repeated > arms swing right waist_high joined large; trunk twist right"]
  aliases: ["bullfighter's pass", "taunting with a red cloth", "paso doble cape work", "sweep the cloak aside"]
  texts: ["Both hands jiggle a cloth beside the hip, then sweep it round to the right as the torso follows.", "Tempt the beast with a shake, and lead it past you in a long low arc."]
cheerleader's pom-pom shake:
  programs: ["arms wave side overhead straight small fast repeated; body bounce repeated", "arms reach chest joined > arms move up outward overhead straight fast; right_leg kick forward"]
  aliases: ["go team go", "rustling pompoms in a high V", "sideline cheer routine", "pep squad rally"]
  texts: ["Fists high and wide tremble rapidly while the knees spring.", "Punch up into a V and make the tassels sparkle as you bounce."]
drop the mic:
  programs: ["right_arm hold front chest_high straight > body turn > body walk forward"]
  aliases: ["mic drop", "enough said", "letting go and walking off stage", "boom, I'm out"]
  texts: ["He holds his right fist out level, opens it, turns his back and leaves.", "Extend the arm, release the microphone, and stroll away without a glance."]
sway a lighter at a concert:
  programs: ["right_arm wave side_to_side overhead slow repeated; trunk sway side_to_side slow repeated", "arms wave side_to_side overhead joined slow repeated; trunk sway side_to_side slow repeated"]
  aliases: ["phone torches up for the ballad", "waving a glow stick", "hands in the air for the slow song", "festival arm sway"]
  texts: ["The lifted right hand drifts left and right with the chorus, taking the body with it.", "Reach up and lean dreamily from side to side like tall grass."]
headbang:
  programs: ["head nod large fast repeated; trunk sway back_and_forth fast repeated; right_arm hold overhead", "head nod large fast repeated; trunk lean forward; legs spread"]
  aliases: ["rocking out to metal", "thrashing the hair", "throw the horns and mosh", "whipping the head to the riff"]
  texts: ["Neck and upper back pitch violently up and down under a raised right fist.", "Nod as hard and as fast as the drums, with your shoulders joining in."]
lift a trophy:
  programs: ["arms hold front waist_high bent; body bounce small > arms move up overhead fast > arms wave up_down overhead small repeated"]
  aliases: ["hoisting the cup", "podium celebration", "champions' moment", "raise the silverware"]
  texts: ["After a teasing dip, the captain heaves it above her head in both hands and shakes it.", "Start at your belt, thrust the prize to full height, and pump it there."]
