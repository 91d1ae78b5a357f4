# Daily life: meals, clothes, washing, housework, desks, tools, gardens, travel, ailments and other people. Model-labelled.
drink a glass of water:
  programs: ["right_arm reach mouth slow > right_arm hold mouth; head tilt up small", "body sit; right_arm reach front waist_high > right_arm reach mouth slow; head tilt up small"]
  aliases: ["have a drink", "quenching your thirst", "swallow some juice", "tumbler to the lips", "rehydrating"]
  texts: ["She lifts a tumbler to her lips in her right hand and leaves it there for a few swallows, chin tipping up a touch.", "Unhurried right elbow flexion until the hand is at the mouth, then a pause with mild neck extension."]
swig from a bottle:
  programs: ["right_arm reach mouth > right_arm hold mouth; head tilt up large"]
  aliases: ["chug a beer", "gulping down a soda", "necking a pint", "drain the can", "bottoms up"]
  texts: ["Bring the right fist to your mouth, throw the head well back and stay like that until the last drop has gone.", "Like a bugler playing to the sky, he keeps one hand at his lips with his face turned upward."]
sip hot tea:
  programs: ["body sit; left_arm hold front chest_high bent; right_arm reach mouth slow repeated", "body sit; arms reach mouth joined slow repeated"]
  aliases: ["having a cuppa", "coffee break", "nursing a mug of cocoa", "little sips from a teacup"]
  texts: ["Seated with a saucer in the left hand, the guest raises the cup gingerly to the mouth every few moments.", "In an armchair; something warm is kept near the chest and eased up to the lips time after time."]
knock back a shot:
  programs: ["right_arm reach mouth fast; head tilt up fast > right_arm move down front waist_high fast"]
  aliases: ["down it in one", "tequila slammer", "tossing off a whisky", "doing shots at the bar"]
  texts: ["The right hand flies to the mouth as the head snaps back, and then the little glass is banged down on the counter.", "One gulp, very quick: hand up to the lips, chin up, hand slammed down to waist level."]
raise a toast:
  programs: ["right_arm move forward up head_high > right_arm reach mouth slow", "right_arm reach front head_high > right_arm hold front head_high"]
  aliases: ["cheers", "clinking glasses", "drink to someone's health", "lift your champagne"]
  texts: ["Send your glass out and up to eye level toward the company, then bring it in for a sip.", "The best man offers his right hand ahead of him at the height of his face before he drinks."]
eat soup:
  programs: ["body sit; trunk lean forward small; right_arm reach front waist_high > right_arm reach mouth slow repeated"]
  aliases: ["spooning up broth", "bowl of cereal", "having porridge for breakfast", "feed yourself with a spoon"]
  texts: ["Hunched a little over the table, he dips into the bowl and ferries each spoonful to his mouth without spilling.", "Sitting, the right hand shuttles at a careful pace between table level and the lips."]
dine with knife and fork:
  programs: ["body sit; left_arm hold front waist_high; right_arm wave back_and_forth front waist_high small repeated > left_arm reach mouth", "body sit; arms fiddle front waist_high > right_arm reach mouth repeated"]
  aliases: ["eating dinner", "cut up a steak", "using cutlery", "lunch at the table", "tucking into a meal"]
  texts: ["Pin the meat with the left hand, saw off a piece with the right, and take the fork up to your mouth.", "A seated diner works with both hands over the plate, and now and then one of them rises to the lips."]
eat with chopsticks:
  programs: ["body sit; left_arm hold front chest_high bent; right_arm reach mouth small repeated; head tilt down small"]
  aliases: ["slurping noodles", "rice bowl meal", "having ramen", "shovel rice into the mouth"]
  texts: ["She sits with a bowl cupped under her chin in the left hand while the right makes short trips from it to her mouth.", "Seated, head slightly bowed. Left forearm steady at the chest; right fingers lift morsels a few inches, over and over."]
bite a sandwich:
  programs: ["arms reach mouth joined; head tilt down small > arms hold front chest_high joined", "body sit; arms reach mouth joined repeated"]
  aliases: ["eating a burger", "munch on a sub", "two-handed mouthful", "scoffing a butty", "corn on the cob"]
  texts: ["Grip the bun with both hands, bring it up to meet your mouth, then keep it at chest level while you chew.", "Side by side the hands go to the lips, the way a squirrel deals with a nut."]
eat an apple:
  programs: ["right_arm reach mouth > right_arm move forward down chest_high small > right_arm reach mouth", "right_arm reach mouth repeated"]
  aliases: ["take a bite of fruit", "having a snack", "chomping a pear", "nibble a biscuit", "eat a candy bar"]
  texts: ["He takes a bite from what is in his right hand, draws it a little away to chew, and goes back for another.", "The right elbow stays folded, and the hand visits the mouth more than once with short rests before the chest."]
snack from a packet:
  programs: ["left_arm hold front waist_high bent; right_arm reach other_hand > left_arm hold front waist_high bent; right_arm reach mouth repeated"]
  aliases: ["eating crisps", "bag of chips", "munching popcorn", "pop peanuts one by one"]
  texts: ["The left hand has the bag at the waist; the right dives in, comes up to the mouth and does so again.", "As at the cinema, keep picking bits out of the tub in one hand and posting them between your lips with the other."]
lick an ice cream:
  programs: ["right_arm hold mouth bent; head nod small slow repeated"]
  aliases: ["eating a cone", "ice lolly", "enjoying a popsicle", "sucking a lollipop"]
  texts: ["A child keeps her right fist just before her lips and bobs her head gently against it.", "Hand parked at mouth level, elbow flexed, while the chin makes small lazy upward scoops."]
peel a banana:
  programs: ["left_arm hold front chest_high bent; right_arm move down other_hand small repeated"]
  aliases: ["strip the skin off fruit", "shucking corn", "pull back the wrapper", "husk a cob"]
  texts: ["With the fruit upright in your left fist, pinch the top and draw three or four strips downward.", "Short descending tugs of the right fingers run alongside the left hand, which waits in front of the chest."]
wipe the mouth:
  programs: ["right_arm wave side_to_side mouth small repeated", "right_arm tap mouth small repeated"]
  aliases: ["use a napkin", "dabbing the lips with a serviette", "clean the crumbs off your chin", "get rid of a milk moustache"]
  texts: ["After the meal he rubs a cloth left and right over his lips.", "The right hand is at the mouth, making a few little sideways passes or pats."]
swallow a pill:
  programs: ["right_arm reach other_hand waist_high > right_arm reach mouth > left_arm reach mouth; head tilt up", "right_arm reach mouth fast > head tilt up fast"]
  aliases: ["taking medicine", "pop an aspirin", "daily tablets", "wash down a vitamin", "take your meds"]
  texts: ["Pick the capsule off your palm, put it on your tongue, then follow it with water from the other hand, head back.", "One hand pops something tiny into the mouth and the chin jerks upward to send it down."]
pour a drink:
  programs: ["left_arm hold front waist_high; right_arm reach front chest_high bent > left_arm hold front waist_high; right_arm twist front chest_high slow", "right_arm reach front waist_high > right_arm twist front chest_high bent slow"]
  aliases: ["fill a glass from a jug", "serving wine", "tip the kettle", "pouring milk", "top up a cup from the pitcher"]
  texts: ["She lifts the jug in her right hand and slowly tips it over the glass waiting in her left.", "Gradual pronation of the right forearm in front of the chest, elbow drifting out, as liquid runs from a spout."]
uncork wine:
  programs: ["left_arm hold front waist_high; right_arm twist other_hand repeated > left_arm hold front waist_high; right_arm move up front chest_high fast"]
  aliases: ["use a corkscrew", "pulling a cork", "open the claret", "sommelier opening a bottle"]
  texts: ["Steady the neck with the left hand, wind the screw in with several turns of the right, then yank upward.", "Repeated wrist turns above the other fist end in one sudden vertical pull and a pop."]
shake a cocktail:
  programs: ["arms wave back_and_forth own_shoulder joined fast repeated", "right_arm wave up_down front chest_high bent fast repeated"]
  aliases: ["bartender's shaker", "mixing a martini", "shake well before use", "shaking up a protein drink"]
  texts: ["The barman rattles a tin furiously to and fro beside his shoulder, both hands clamped on it.", "A closed bottle is jerked rapidly along a short line at about chest level, elbow bent throughout."]
smoke a cigarette:
  programs: ["right_arm reach mouth slow > right_arm hold mouth > right_arm move down outward waist_high slow", "right_arm reach mouth slow repeated"]
  aliases: ["smoking", "take a drag", "vaping", "puffing on a cigar", "having a ciggie"]
  texts: ["Two fingers drift to the lips, linger for a breath, and sink away to the side of the waist.", "At leisure, she brings her right hand to her mouth, inhales, and lets the forearm fall open."]
light up:
  programs: ["left_arm hold mouth; right_arm fiddle mouth; head tilt down small"]
  aliases: ["lighting a cigarette", "flick a lighter behind a cupped hand", "get a pipe going", "spark up a smoke"]
  texts: ["One palm screens the mouth from the wind while the other thumb works a flint just under it.", "Dip the head and gather both hands at your lips, the left still and the right clicking."]
pull on a t-shirt:
  programs: ["arms reach overhead bent > arms move down head_top > arms move down belly", "arms move up overhead alternating > arms move down front waist_high"]
  aliases: ["putting on a jumper", "get into a sweater", "slip a top over your head", "donning a hoodie", "pullover on"]
  texts: ["Both hands go up over the head, drag the collar down past the ears and finally tug the hem to the waist.", "He wriggles his arms up through the sleeves, pops his head out and pulls the cloth down over his stomach."]
peel off a sweater:
  programs: ["arms reach hip bent > arms move up overhead large > arms move forward down waist_high", "arms reach neck > arms move up forward overhead; trunk lean forward"]
  aliases: ["taking off a t-shirt", "remove your top", "strip to the waist", "pulling a jersey over the head"]
  texts: ["Take hold of the hem at your hips, haul it right up over your head, and bring the bundle down in front.", "The hands climb the length of the torso and past the crown, dragging a garment inside out."]
button a shirt:
  programs: ["arms fiddle chest; head tilt down > arms fiddle belly; head tilt down"]
  aliases: ["doing up buttons", "fasten a blouse", "unbuttoning a cardigan", "undo your shirt front"]
  texts: ["Chin tucked to watch, she works with the fingers of both hands at the breastbone and then lower down by the navel.", "Fine two-handed finger activity close against the midline, creeping from chest to abdomen."]
fasten a cuff:
  programs: ["left_arm hold front chest_high bent; right_arm fiddle other_hand; head tilt down"]
  aliases: ["putting in cufflinks", "strap on a wristwatch", "clasp a bracelet", "buckling a fitness band"]
  texts: ["Present the left wrist in front of your chest and pick at its fastening with the right fingers.", "He peers down while one hand fusses with a tiny catch at the base of the other."]
zip up a coat:
  programs: ["arms fiddle belly; head tilt down > left_arm hold belly; right_arm move up chest"]
  aliases: ["close the zipper", "doing up an anorak", "zip to the chin", "fastening a fleece"]
  texts: ["The two ends are fitted together at the belly, then the right hand runs straight up the chest while the left anchors the bottom.", "A moment's fumbling low on the front of the body; one smooth pull toward the throat."]
unzip a coat:
  programs: ["right_arm reach neck > right_arm move down belly"]
  aliases: ["undo the zip", "opening a windbreaker", "run the zipper down", "unfasten a tracksuit top"]
  texts: ["Find the tab under your chin and slide it down to below the navel.", "From the throat, her right hand descends the middle of the torso in a single line."]
get into an overcoat:
  programs: ["right_arm move outward side chest_high; left_arm reach other_shoulder > left_arm move backward outward behind waist_high > arms reach chest; trunk shrug"]
  aliases: ["putting your coat on", "slip into a blazer", "donning a dressing gown", "arms through the sleeves", "throw on a raincoat"]
  texts: ["The right arm dives out along its sleeve, the left gropes backward for the other, and a shrug settles the lapels.", "Feed in one arm sideways, then the second behind you, and finish by drawing the front closed with both hands."]
shrug off an overcoat:
  programs: ["arms reach chest > arms move backward down behind low; trunk shrug > right_arm reach front waist_high", "arms reach chest > arms move backward down behind low alternating; trunk twist"]
  aliases: ["take your coat off", "removing a blazer", "slip out of a robe", "shedding an outer layer"]
  texts: ["He opens the lapels, rolls the garment off his shoulders and lets it slide down both arms behind him.", "Hands start at the chest and then go down and back, shoulders wriggling, until the sleeves come free."]
pull on trousers:
  programs: ["trunk bend forward; arms reach knee; right_leg lift > trunk bend forward; arms hold knee; left_leg lift > arms move up hip"]
  aliases: ["putting on pants", "step into jeans", "getting into shorts", "dress the lower half", "stepping into a skirt"]
  texts: ["Stoop with the waistband held open at your knees, step in with one foot and then the other, and draw it up to the hips.", "Bent over, she lifts each leg in turn before straightening, both hands sliding up the thighs."]
take off trousers:
  programs: ["arms reach hip > trunk bend forward; arms move down knee > trunk bend forward; legs lift alternating"]
  aliases: ["drop your pants", "stepping out of jeans", "remove leggings", "undressing from the waist down"]
  texts: ["Thumbs hook in at the hips and shove downward past the knees; then each foot is lifted clear.", "He folds forward, pushing the cloth down his legs, and treads out of it left and right."]
buckle a belt:
  programs: ["arms fiddle belly; head tilt down > left_arm hold belly; right_arm move outward waist_high small"]
  aliases: ["tighten your belt", "doing up a waistband", "knot a bathrobe cord", "cinch it one notch"]
  texts: ["Both hands are busy at the navel, after which the right one gives a short tug to the side.", "Look down, thread the strap through at the front of your waist, and pull it snug."]
tuck in a shirt:
  programs: ["arms move down belly small repeated > arms move down lower_back small repeated"]
  aliases: ["stuff your shirt tails in", "tidying the waistband", "smarten up a loose blouse", "tucking a vest into trousers"]
  texts: ["Flat hands poke downward at the front of the waist several times and then do the same round the back.", "The schoolboy jabs loose cloth under his belt, belly first, spine last."]
put on socks:
  programs: ["body sit; right_leg lift; trunk lean forward; arms reach foot > body sit; arms move up knee small", "right_leg lift; trunk bend forward; arms fiddle foot"]
  aliases: ["pulling on a stocking", "get your socks on", "rolling up tights", "cover a bare foot"]
  texts: ["Sitting on the bed, raise one knee, stretch the opening over your toes with both hands and pull up the shin.", "One foot comes off the floor to meet the two hands, which then slide toward the knee."]
slip on a shoe:
  programs: ["trunk bend forward; right_leg lift small; right_arm fiddle foot", "body sit; trunk bend forward; arms fiddle foot"]
  aliases: ["putting on trainers", "get into your sneakers", "using a shoehorn", "footwear on", "wear a loafer"]
  texts: ["She bends, lifts her right heel a little and hooks a finger in behind it to ease it home.", "Trunk folded toward the ground, with the fingers working at the back of one foot."]
pull off a boot:
  programs: ["body sit; right_leg lift; arms reach foot > body sit; arms move forward low fast", "right_leg curl; right_arm reach foot; trunk lean forward > right_arm move down low"]
  aliases: ["taking off shoes", "remove your wellies", "getting out of footwear", "tug a sneaker off by the heel"]
  texts: ["From a bench he hoists one leg, grabs the heel in both hands and wrenches it away from him.", "Bring a foot up to where you can reach it, take hold, and strip off what it is wearing."]
lace up trainers:
  programs: ["body kneel; trunk lean forward; arms fiddle foot", "body crouch; arms fiddle foot > body crouch; arms move outward low small", "body sit; trunk bend forward large; arms fiddle foot"]
  aliases: ["do up your laces", "tying a shoe", "knotting bootlaces", "untie a sneaker", "buckle a sandal"]
  texts: ["Down on one knee, the runner loops and knots with both hands on top of her foot.", "Low to the ground, chest near the thigh, all ten fingers busy at the instep."]
knot a necktie:
  programs: ["left_arm hold chest; right_arm circle chest small repeated > left_arm hold chest; right_arm move up neck slow", "arms fiddle neck; head tilt up small"]
  aliases: ["tying a tie", "windsor knot", "do up a bow tie", "straightening your collar and tie"]
  texts: ["Wrap the wide end round the narrow one a couple of times at your chest, then slide the knot up to the throat.", "In front of the mirror his hands twiddle just below a slightly lifted chin."]
wrap a scarf:
  programs: ["arms reach neck > right_arm swing inward backward other_shoulder", "right_arm circle horizontal head_high bent repeated; left_arm hold chest"]
  aliases: ["wind on a muffler", "tossing a shawl over the shoulder", "bundle up your neck", "draping a stole"]
  texts: ["She hangs it round her neck with both hands and flings one end back over the opposite shoulder.", "The right hand orbits the head once or twice while the left pins the tail to the chest."]
pull on gloves:
  programs: ["left_arm hold front chest_high bent; right_arm move backward other_hand small repeated > right_arm hold front chest_high bent; left_arm move backward other_hand small repeated"]
  aliases: ["putting on mittens", "gloving up", "snap on latex gloves", "work your fingers into gauntlets"]
  texts: ["Hold up the left hand and tug the cuff toward you a few times with the right, then swap.", "Like a surgeon getting ready, he strokes each hand in turn from fingertips to wrist."]
don a cap:
  programs: ["right_arm reach head_top > right_arm fiddle face", "arms reach overhead bent > arms move down head_top small"]
  aliases: ["put your hat on", "pulling on a beanie", "headgear on", "wear a baseball cap", "setting a crown on your head"]
  texts: ["The right hand carries something up onto the crown and then tweaks its peak above the eyebrows.", "Raise it over your hair and press it down snugly."]
doff a cap:
  programs: ["right_arm reach head_top > right_arm swing forward down chest_high", "arms reach head_top > arms move up overhead small > arms move down front waist_high"]
  aliases: ["hats off", "baring the head", "pull off a woolly hat", "lifting off a helmet", "remove headwear"]
  texts: ["On entering, he takes hold of the brim and sweeps it off, down to the level of his chest.", "Reach to the top of the skull, lift clear, and come down in front with the thing in your grasp."]
strap on a helmet:
  programs: ["arms reach overhead bent > arms move down head_top > arms fiddle neck; head tilt up small"]
  aliases: ["putting on a crash helmet", "hard hat on", "clip the chin strap", "cyclist's lid on"]
  texts: ["Two hands lower a shell onto the head and then meet under the jaw to click a buckle.", "Overhead, down onto the skull, and a bit of fingering beneath the raised chin."]
slide on spectacles:
  programs: ["arms fiddle front chest_high > arms reach face slow > arms move backward ear small", "right_arm reach face slow; head tilt down small"]
  aliases: ["putting on sunglasses", "get your specs on", "wear eyeglasses", "donning safety goggles", "shades on"]
  texts: ["Unfold the frames before your chest, raise them to the eyes and guide the ends back over the ears.", "Grandmother lifts her readers carefully to her face and nudges them onto her nose."]
whip off spectacles:
  programs: ["right_arm reach face > right_arm move forward down chest_high", "arms reach ear > arms move forward down chest_high slow"]
  aliases: ["removing sunglasses", "take your specs off", "eyeglasses off", "pulling away goggles"]
  texts: ["Pinching the frame at the temple, the lecturer draws it forward off his nose and lowers it.", "Fingers to the side of the eyes; out and down to chest level."]
put on a face mask:
  programs: ["arms reach face > arms fiddle ear > right_arm fiddle face"]
  aliases: ["masking up", "hook the loops over your ears", "wearing a surgical mask", "fit a dust respirator"]
  texts: ["Cover the nose and mouth, pass an elastic behind each ear, and pinch the wire at the bridge.", "Both hands arrive at the face and part toward the ears, and one comes back for a last adjustment."]
put in an earring:
  programs: ["arms fiddle ear; head tilt left small", "right_arm fiddle ear; head tilt left small"]
  aliases: ["fastening an ear stud", "insert a hearing aid", "popping in an earbud", "take out your hoops"]
  texts: ["With her head cocked, she feels for the hole in the lobe and fixes the tiny back.", "Delicate fingertip work at the side of the head, neck slightly side-bent."]
clasp a necklace:
  programs: ["arms reach neck bent > arms fiddle neck; head tilt down"]
  aliases: ["putting on a pendant", "do up a chain at the nape", "fastening pearls", "tie a halter neck"]
  texts: ["Take the two ends round behind your neck, elbows high, and bow your head while you hunt for the catch.", "Both hands vanish under the hair at the nape and stay there, fiddling."]
tie an apron:
  programs: ["arms reach head_top > arms reach lower_back > arms fiddle lower_back", "arms fiddle lower_back"]
  aliases: ["put on a pinny", "knotting strings behind the back", "fasten a hospital gown", "make a bow at the back of the waist"]
  texts: ["The cook drops a loop over his head, takes the strings round his sides and knots them by feel.", "Shoulders extended and turned inward, fingers of both hands working together over the lumbar spine."]
roll up the sleeves:
  programs: ["left_arm hold front waist_high; right_arm move up other_arm small repeated > right_arm hold front waist_high; left_arm move up other_arm small repeated"]
  aliases: ["push your sleeves back", "baring the forearms", "turn up the cuffs", "sleeves to the elbow"]
  texts: ["Ready for work, she shoves the cloth up her left forearm in a few pushes and then treats the right the same way.", "Each hand in turn inches along the opposite arm from wrist to elbow."]
put on a rucksack:
  programs: ["trunk lean forward; right_arm reach low > right_arm swing up own_shoulder > left_arm reach behind waist_high bent; trunk shrug"]
  aliases: ["shouldering a backpack", "sling on a school bag", "hoist a knapsack", "getting into pack straps"]
  texts: ["Grab it from beside your feet, swing it onto the right shoulder, and fish behind with the left arm for the second strap.", "The hiker heaves a load up onto her back and hitches her shoulders to seat it."]
take off a rucksack:
  programs: ["arms reach own_shoulder; trunk shrug > right_arm swing forward down low; trunk lean forward"]
  aliases: ["unshoulder a backpack", "dumping your school bag", "slip the straps off", "set down a pack"]
  texts: ["Thumbs go under the straps, the shoulders wriggle free, and the weight swings round and down on the right arm.", "Home at last, he slides the bag off his back and stoops to leave it on the floor."]
brush down clothes:
  programs: ["arms move down thigh fast repeated; head tilt down", "right_arm move down chest small fast repeated; head tilt down"]
  aliases: ["dusting yourself off", "flick crumbs from your front", "smoothing a skirt", "use a lint roller"]
  texts: ["Looking down at herself, she sweeps her palms briskly down over her clothing several times.", "Quick downward swipes along the front of the body to get rid of flour or fluff."]
pat the pockets:
  programs: ["arms tap chest repeated > arms tap hip repeated; head tilt down"]
  aliases: ["searching yourself for keys", "where's my wallet", "feel for a lost phone", "checking every pocket"]
  texts: ["Worried, he slaps lightly at his jacket breast and then at both hips.", "Pat the chest with two hands, move down, and pat the sides of your trousers."]
stand with hands in pockets:
  programs: ["arms reach hip > arms hold hip", "arms hold thigh"]
  aliases: ["pocket your hands", "loitering casually", "thumbs hooked in the jeans", "hands tucked away for warmth"]
  texts: ["Both hands slide in at the top of the trousers and do not come out.", "A teenager hangs about, wrists buried at his hips, elbows slack."]
scrub the teeth:
  programs: ["right_arm wave side_to_side mouth small fast repeated", "right_arm wave up_down mouth small fast repeated; trunk lean forward small"]
  aliases: ["clean your teeth", "using a toothbrush", "oral hygiene", "two minutes of brushing at the basin"]
  texts: ["Elbow stuck out, the right fist jiggles quickly just in front of the lips.", "Work the bristles over your molars in tiny, rapid strokes, as if playing a very small fiddle."]
floss:
  programs: ["arms wave back_and_forth mouth small repeated", "arms fiddle mouth"]
  aliases: ["dental flossing", "clean between the teeth", "using dental tape", "thread string past the gums"]
  texts: ["Both hands crowd at the open mouth and saw a thread gently in and out.", "Elbows lifted, fingers at the lips, very short two-handed strokes."]
gargle and spit:
  programs: ["right_arm reach mouth > head tilt up large > trunk bend forward; head tilt down"]
  aliases: ["using mouthwash", "rinse out your mouth", "swill and spit into the sink", "salt water throat rinse"]
  texts: ["Take a mouthful, face the ceiling for a few seconds, then bend over the basin.", "After a sip her head goes right back, and finally the whole upper body tips forward to let it out."]
splash the face:
  programs: ["trunk bend forward; arms reach front waist_high joined > trunk bend forward; arms wave up_down face repeated"]
  aliases: ["washing your face", "rinse off the cleanser", "cold water on the cheeks", "freshening up at the sink"]
  texts: ["Bent over the basin, he cups water in both palms and rubs it up and down from brow to chin.", "Hips flexed; the joined hands collect something at waist level and then slide repeatedly over the face."]
soap the hands:
  programs: ["arms circle other_hand front waist_high small repeated", "arms wave back_and_forth other_hand waist_high small fast repeated; trunk lean forward small"]
  aliases: ["handwashing", "rub in sanitiser", "lathering up under the tap", "hand hygiene", "working in hand cream"]
  texts: ["Palm over knuckles, knuckles over palm, round and round in front of the stomach.", "Keep your elbows in and rub the two hands all over each other at faucet level for twenty seconds."]
shake the hands dry:
  programs: ["arms wave up_down front waist_high small fast repeated"]
  aliases: ["flick off the water", "no towel in the washroom", "flapping wet fingers", "shake off the drips"]
  texts: ["Both wrists snap loosely up and down ahead of the waist, scattering drops.", "She flaps her hands fast and low, like a wet dog but only from the elbows."]
shampoo the hair:
  programs: ["arms circle head_top small fast repeated; head tilt down small"]
  aliases: ["washing your hair", "lather the scalp", "massaging in conditioner", "hair wash in the shower"]
  texts: ["With elbows high and wide, scrub all ten fingertips round the top of your head.", "His two hands churn in little circles on the crown while the chin stays tucked."]
take a shower:
  programs: ["right_arm circle chest repeated > right_arm wave up_down other_arm repeated > arms circle head_top small repeated", "right_arm wave up_down other_arm repeated > left_arm wave up_down other_arm repeated"]
  aliases: ["showering", "soap yourself all over", "having a wash", "bathing with a sponge", "body scrub"]
  texts: ["Under the spray she rubs her chest, then up and down an arm, and last of all her hair.", "Hands roam over the torso and opposite limbs in continuous lathering strokes."]
towel the back:
  programs: ["right_arm wave up_down own_shoulder bent repeated; left_arm wave up_down lower_back repeated", "arms wave side_to_side behind chest_high bent repeated"]
  aliases: ["drying off after a bath", "see-saw a towel behind you", "rub down after swimming", "dry between the shoulder blades"]
  texts: ["One hand above the shoulder and one behind the waist pull a cloth to and fro along the spine.", "Stretch the towel across your back and saw away with both arms."]
blow-dry the hair:
  programs: ["right_arm wave side_to_side side head_high bent small repeated; left_arm fiddle head_top; head tilt left small"]
  aliases: ["using a hairdryer", "styling with hot air", "give yourself a blowout", "drying wet locks"]
  texts: ["The right hand waggles a nozzle beside the head as the left ruffles the roots.", "Both arms are up: one aims from a short distance and wobbles, the other picks through the hair."]
brush long hair:
  programs: ["right_arm move down ear repeated; head tilt right small", "right_arm move backward down head_top slow repeated"]
  aliases: ["combing out tangles", "run a hairbrush through", "a hundred strokes before bed", "tidy your hair with a comb"]
  texts: ["Head inclined, she draws the bristles from the crown down past her ear, lifts off, and starts again.", "Long repeated downward pulls of the right hand at the side of the skull."]
tie a ponytail:
  programs: ["arms move backward head_top repeated > arms fiddle head_top; head tilt down small"]
  aliases: ["putting your hair up", "make a bun", "twisting on a scrunchie", "plaiting hair behind the head", "braid your own hair"]
  texts: ["Rake everything back with both hands, then wind an elastic round it behind your head.", "Elbows point skyward while the fingers gather and knot at the back of the skull."]
sweep hair off the face:
  programs: ["right_arm reach face > right_arm move backward head_top", "right_arm reach face > right_arm move backward ear small"]
  aliases: ["push back your fringe", "running fingers through the hair", "tuck a strand behind the ear", "slicking back bangs"]
  texts: ["A single pass of the right hand goes from the forehead toward the back of the head.", "He clears his eyes by combing his fingers once over the top."]
shave the face:
  programs: ["right_arm move down face small slow repeated; head tilt up small", "right_arm circle face small repeated; head tilt left small"]
  aliases: ["having a shave", "razor on the stubble", "trimming a beard", "use an electric shaver"]
  texts: ["Chin jutting at the mirror, he scrapes down his cheek in short careful strips.", "The right hand travels bit by bit over jaw and upper lip with the head angled away."]
shave the legs:
  programs: ["right_leg lift; trunk bend forward; right_arm move up knee slow repeated", "body sit; trunk lean forward; right_arm move up knee slow repeated"]
  aliases: ["razor up the shin", "leg hair removal", "using an epilator", "smoothing lotion up the calf"]
  texts: ["Prop one foot on the edge of the bath, bend over it, and stroke from ankle to knee again and again.", "Leaning toward her shin, she draws the right hand slowly upward in parallel lines."]
put on lipstick:
  programs: ["right_arm wave side_to_side mouth small slow repeated; left_arm hold front head_high bent", "right_arm circle mouth small slow"]
  aliases: ["applying lip balm", "touch up your gloss", "a bit of lippy", "painting the lips"]
  texts: ["A compact mirror is held up in the left hand while the right glides from one corner of the mouth to the other.", "Trace slowly along the upper lip and back along the lower."]
apply mascara:
  programs: ["right_arm fiddle face; trunk lean forward small", "arms fiddle face; trunk lean forward small"]
  aliases: ["doing eye make-up", "draw on eyeliner", "plucking eyebrows", "put in a contact lens"]
  texts: ["She leans in to the glass and makes minute, precise movements right beside one eye.", "Elbow raised, hand almost still at eyelid level, only the fingers working."]
moisturise the face:
  programs: ["right_arm tap other_hand waist_high > arms circle face small slow repeated"]
  aliases: ["rubbing in night cream", "sunscreen on the cheeks", "skincare routine", "massage in a facial lotion"]
  texts: ["Take a dab from your palm and smooth it into both cheeks with gentle rings of the fingertips.", "The hands touch briefly, rise, and revolve softly on either side of the nose."]
rub lotion on an arm:
  programs: ["left_arm hold front waist_high straight; right_arm wave up_down other_arm slow repeated"]
  aliases: ["putting on suncream", "spread insect repellent", "applying ointment to the forearm", "slather on sunblock"]
  texts: ["The left arm is stuck out and the right palm slides along it, shoulder to wrist and back.", "On the beach, he coats one outstretched limb with long, even strokes of the other hand."]
spray perfume:
  programs: ["right_arm tap neck small repeated; head tilt up small > arms circle other_hand chest_high small", "right_arm hold neck bent; head turn left > right_arm reach other_hand chest_high"]
  aliases: ["putting on scent", "a spritz of cologne", "dab on aftershave", "fragrance on neck and wrists"]
  texts: ["Lift your chin for a couple of puffs at the throat, then rub the wrists together.", "The bottle goes first to the side of her neck and afterwards to her other hand."]
roll on antiperspirant:
  programs: ["left_arm hold overhead bent; right_arm wave up_down other_shoulder small repeated > right_arm hold overhead bent; left_arm wave up_down other_shoulder small repeated"]
  aliases: ["using a deodorant stick", "do both armpits", "underarm spray", "washing under the arms"]
  texts: ["Up goes the left elbow so that the right hand can rub beneath it; then the sides change.", "He raises each arm in turn and makes a few short strokes in the hollow with the opposite hand."]
file the nails:
  programs: ["left_arm hold front chest_high bent; right_arm wave side_to_side other_hand small fast repeated; head tilt down", "body sit; left_arm hold front waist_high; right_arm fiddle other_hand; head tilt down"]
  aliases: ["giving yourself a manicure", "use an emery board", "clipping fingernails", "paint on nail polish"]
  texts: ["Curl the left fingers toward you and buff their tips with quick little strokes of the right hand.", "Eyes lowered, she attends to one fingertip after another, the hands nearly touching."]
trim the toenails:
  programs: ["body sit; right_leg bend; trunk bend forward; arms fiddle foot", "body sit on_floor; legs bend; trunk lean forward; arms fiddle foot"]
  aliases: ["home pedicure", "painting your toes", "put a plaster on a heel blister", "clippers on the feet"]
  texts: ["Seated with one knee drawn up, he hunches over and snips away at his toes.", "Sit, fold yourself toward one foot, and do close work on it with both hands."]
slice bread:
  programs: ["left_arm hold front waist_high; right_arm wave back_and_forth front waist_high repeated; head tilt down"]
  aliases: ["cutting a loaf", "carve the roast", "sawing through a baguette", "use a serrated knife"]
  texts: ["The left hand holds the crust down as the right pushes and draws a long blade across it.", "At the counter: steady fore-and-aft strokes from the right shoulder, eyes on the board."]
dice an onion:
  programs: ["left_arm hold front waist_high; right_arm wave up_down front waist_high small fast repeated; head tilt down"]
  aliases: ["chopping carrots", "mince the garlic", "knife work on a cutting board", "food prep", "cut up herbs finely"]
  texts: ["Claw the vegetable with your left fingers and rattle the blade up and down next to them.", "The chef's right wrist beats a rapid, shallow rhythm on the worktop while the other hand hardly moves."]
peel potatoes:
  programs: ["left_arm hold front waist_high bent; right_arm move forward other_hand small fast repeated; head tilt down"]
  aliases: ["using a vegetable peeler", "scrape a carrot", "paring an apple", "spud bashing", "whittling a stick"]
  texts: ["Shavings fly as the right hand flicks away from the body over something clutched in the left.", "Short outward scrapes, many of them, hand against hand above the sink."]
grate cheese:
  programs: ["left_arm hold front waist_high; right_arm wave up_down other_hand waist_high fast repeated"]
  aliases: ["using a box grater", "zest a lemon", "shredding cabbage", "rasp some parmesan"]
  texts: ["Stand the grater up with one hand and rub the block briskly down and up its face.", "Right beside the motionless left fist, the right one pumps vertically at counter level."]
whisk eggs:
  programs: ["left_arm hold front waist_high bent; right_arm circle front waist_high small fast repeated"]
  aliases: ["beating batter", "whip the cream", "making an omelette mix", "balloon whisk in a bowl"]
  texts: ["With a bowl hugged in the left arm, her right wrist whirls so fast that it blurs.", "Tight, high-speed loops of the forearm in front of the stomach until everything is frothy."]
stir a stew:
  programs: ["right_arm circle horizontal front waist_high slow repeated; left_arm hold front waist_high; head tilt down", "right_arm circle horizontal front waist_high small repeated"]
  aliases: ["wooden spoon in the saucepan", "keep the sauce moving", "cooking at the stove", "mixing cake ingredients", "stirring sugar into coffee"]
  texts: ["Hold the pan handle and take the spoon lazily round the bottom, lap after lap.", "Like a witch at her cauldron, he moves one fist in level rings ahead of his waist."]
crack an egg:
  programs: ["right_arm tap front waist_high small fast > arms hold front waist_high joined > arms move outward front waist_high small"]
  aliases: ["breaking eggs into a bowl", "split the shell", "open an egg on the rim", "egg into the frying pan"]
  texts: ["A sharp little knock on the edge, both thumbs in, and the halves are eased apart.", "She taps once with the right hand, brings the left to join it, then separates them by a few centimetres."]
knead dough:
  programs: ["arms move forward down front waist_high repeated; trunk sway back_and_forth small repeated"]
  aliases: ["making bread by hand", "work the pizza base", "wedging clay", "push and fold on a floured board"]
  texts: ["Drive the heels of both hands down and away, gather the lump back, and rock into it again.", "The baker leans his weight rhythmically through two arms onto the bench."]
roll out pastry:
  programs: ["arms wave back_and_forth front waist_high slow repeated; trunk lean forward"]
  aliases: ["using a rolling pin", "flatten cookie dough", "making a pie crust", "rolling chapatis"]
  texts: ["Hands shoulder-width apart glide away over the table and return, together and evenly.", "Inclined over the worktop, she extends and flexes both elbows until the sheet is thin."]
flip a pancake:
  programs: ["right_arm wave back_and_forth front waist_high small repeated > right_arm swing up front chest_high small fast"]
  aliases: ["tossing a crepe", "jerk the frying pan", "wok toss", "sauteing with a flick of the skillet"]
  texts: ["Shuffle the pan to loosen it, then give one sharp upward flick.", "A few small shoves of the right forearm at hob level lead into a sudden scoop toward the ceiling."]
turn food with a spatula:
  programs: ["right_arm move forward front waist_high small > right_arm twist front waist_high fast"]
  aliases: ["flipping burgers", "tend the barbecue", "turning a fried egg", "working the grill"]
  texts: ["He slides the blade underneath and rolls his wrist over smartly.", "Short forward push at waist level, followed by a quick half-turn of the right forearm."]
season a dish:
  programs: ["right_arm wave up_down front chest_high small fast repeated; head tilt down", "right_arm fiddle front chest_high; head tilt down"]
  aliases: ["shaking on salt", "sprinkle some herbs", "add a pinch of spice", "dusting with sugar"]
  texts: ["Hovering above the plate, the right hand gives a series of tiny downward shakes.", "Look into the pot and scatter grains from about chest height."]
grind pepper:
  programs: ["left_arm hold front chest_high bent; right_arm twist other_hand chest_high repeated"]
  aliases: ["using a pepper mill", "twist the salt grinder", "freshly milled spice", "waiter with the peppermill"]
  texts: ["One fist above the other, the upper one wrenches round and back several times.", "The left hand grips a wooden column over the food while the right keeps turning its top."]
mash potatoes:
  programs: ["left_arm hold front waist_high; right_arm move down front waist_high bent repeated; trunk lean forward small"]
  aliases: ["pestle and mortar", "pounding spices", "crush with a masher", "muddling mint"]
  texts: ["Keep the pot still and plunge your right fist straight down into it, over and over.", "With the elbow out, she stamps a tool vertically at counter height, putting some shoulder behind it."]
butter toast:
  programs: ["left_arm hold front waist_high bent; right_arm wave side_to_side other_hand small slow repeated; head tilt down"]
  aliases: ["spreading jam", "make a peanut butter sandwich", "icing a cupcake", "smear on the margarine"]
  texts: ["A slice lies on the left palm and the knife wipes smoothly left and right over it.", "Gentle flat strokes of one hand just above the other, watched closely."]
ladle out soup:
  programs: ["right_arm move down front waist_high > right_arm move up left front waist_high slow > right_arm twist front waist_high; left_arm hold front waist_high"]
  aliases: ["dishing up", "serve a helping", "scooping flour into a bowl", "plating the stew"]
  texts: ["Dip deep, carry the scoop carefully across to the bowl in your left hand, and tip it out.", "The canteen server lowers her right hand, lifts it leftward, then turns the wrist."]
drain pasta:
  programs: ["arms move up front waist_high slow > arms twist front waist_high slow; trunk lean forward small"]
  aliases: ["tip the pot into a colander", "straining the vegetables", "pour off boiling water", "emptying a basin into the sink"]
  texts: ["He lifts a heavy pan by both handles and gradually tilts it away from himself.", "Two hands, level with the waist, rise a little and then rotate together while steam pours off."]
put a tray in the oven:
  programs: ["trunk bend forward; right_arm move backward down low > trunk bend forward; arms move forward low slow", "body crouch; arms move forward low slow"]
  aliases: ["baking a cake", "slide in the roast", "loading the bottom shelf of the cooker", "pop it in to bake"]
  texts: ["Stoop, pull the door down, and feed the tin in level with both hands.", "Down at knee height, her two arms extend cautiously into the heat."]
look in the fridge:
  programs: ["right_arm reach front chest_high > right_arm swing backward outward chest_high > trunk lean forward; left_arm reach front chest_high"]
  aliases: ["open the refrigerator", "getting the milk out", "raid the icebox", "fetching something from the pantry"]
  texts: ["The right hand hauls a door open to the side; the body leans in and the left hand goes for a shelf.", "Pull the handle, peer inside and take what you want with your free hand."]
unscrew a lid:
  programs: ["left_arm hold front waist_high bent; right_arm twist other_hand repeated > left_arm hold front waist_high bent; right_arm move up outward waist_high small", "left_arm hold front chest_high bent; right_arm twist other_hand repeated"]
  aliases: ["opening a water bottle", "twist off the cap", "getting into a jam jar", "take the top off a flask"]
  texts: ["Clamp the container in your left hand, give the top several turns with the right, and lift it away.", "Hands stacked in front of the body, the upper wrist ratchets round until something comes loose."]
toss a salad:
  programs: ["arms move up inward front waist_high small repeated; head tilt down"]
  aliases: ["mixing leaves with dressing", "use salad servers", "turn the greens in the bowl", "fluffing couscous with two forks"]
  texts: ["Both hands scoop inward and upward from a wide bowl, let go, and dive in again.", "Light, symmetrical lifting movements of the forearms above the table."]
do the dishes:
  programs: ["left_arm hold front waist_high; right_arm circle other_hand waist_high small repeated; trunk lean forward small; head tilt down"]
  aliases: ["washing up", "scrub a plate at the sink", "scouring pans", "drying crockery with a tea towel"]
  texts: ["Leaning at the sink, he keeps a plate in his left hand and runs a sponge round and round it.", "One hand still, the other circling against it at waist level; gaze down in the suds."]
vacuum the carpet:
  programs: ["body walk forward slow; right_arm wave back_and_forth front low large repeated; trunk lean forward small", "right_arm wave back_and_forth front low large repeated; trunk lean forward; right_leg step forward"]
  aliases: ["hoovering", "run the vacuum cleaner", "doing the rugs", "push a carpet sweeper"]
  texts: ["Inch across the room, shoving the handle far out and dragging it back beside your hip.", "Slightly stooped, she makes long low thrusts with her right arm, like a weary fencer."]
mop the floor:
  programs: ["arms wave back_and_forth front low repeated; trunk lean forward", "body walk backward slow; arms wave side_to_side front low joined repeated; trunk lean forward"]
  aliases: ["mopping", "swab the deck", "washing the kitchen tiles", "janitor with a wet mop"]
  texts: ["Both hands on a pole, the cleaner slides its wet head to and fro over the lino.", "Trunk inclined; the arms work together below the waist in long gliding strokes."]
sweep with a broom:
  programs: ["arms swing left front low repeated; trunk lean forward; body walk forward slow", "arms move forward down low repeated; trunk lean forward"]
  aliases: ["brushing the yard", "sweep up the dust", "clearing the porch with a besom", "street sweeper at work"]
  texts: ["With one hand above the other on the stick, whisk the dirt leftward in short arcs as you shuffle on.", "He bends a little and herds crumbs along the ground, stroke after stroke, using both arms."]
use a dustpan and brush:
  programs: ["body crouch; left_arm hold front floor; right_arm swing inward floor small repeated"]
  aliases: ["sweeping up broken glass", "brush crumbs into the pan", "gathering the sweepings", "clear up a spill with a hand brush"]
  texts: ["Squatting, she holds a scoop to the ground on the left and flicks rubbish into it from the right.", "Get down on your haunches and make little inward sweeps at floor level toward your other hand."]
scrub the floor:
  programs: ["body kneel; trunk bend forward; left_arm hold floor straight; right_arm wave back_and_forth floor fast repeated", "body kneel; trunk bend forward; right_arm circle horizontal floor repeated"]
  aliases: ["cleaning on hands and knees", "work a stain out of the carpet", "scouring the doorstep", "waxing floorboards"]
  texts: ["Kneel, prop yourself on the left hand and drive a brush hard back and forth with the right.", "Like a scullery maid, down on all fours with one arm rubbing at the flagstones."]
clean a window:
  programs: ["right_arm circle frontal front head_high large repeated", "right_arm wave side_to_side front head_high repeated"]
  aliases: ["polishing a mirror", "wipe the glass", "washing the panes", "rub down a tiled wall"]
  texts: ["The right palm goes round in broad loops on an upright surface before the face.", "Press a cloth to the pane at eye level and keep rubbing until the smears are gone."]
wipe down the counter:
  programs: ["right_arm wave side_to_side front waist_high large repeated; trunk lean forward", "right_arm circle horizontal front waist_high repeated; trunk lean forward"]
  aliases: ["cleaning the worktop", "polish the dining table", "mopping up spilt coffee", "give the desk a wipe"]
  texts: ["The waiter leans over and swishes a rag from one edge of the top to the other.", "Wide, flat, repeated passes of one hand at waist level."]
dust a high shelf:
  programs: ["body tiptoe; right_arm wave side_to_side front overhead small repeated; head tilt up"]
  aliases: ["feather dusting", "get the cobwebs down", "cleaning the top of the wardrobe", "flick a duster along the picture rail"]
  texts: ["Up on her toes and looking up, she twitches one hand left and right above her head.", "Stretch as tall as you can and tickle the ceiling corner with a duster."]
use a spray bottle:
  programs: ["right_arm fiddle front chest_high", "right_arm wave side_to_side front chest_high slow repeated"]
  aliases: ["squirting cleaner", "mist the houseplants", "spraying air freshener", "aerosol can", "spray-paint a panel"]
  texts: ["The right hand is aimed ahead at shoulder level and the fingers pump a trigger.", "He points the nozzle away from his chest and drifts it gently across the target."]
wring out a cloth:
  programs: ["arms twist front waist_high joined slow repeated; trunk lean forward small"]
  aliases: ["squeezing water from a rag", "twist a wet towel", "wringing the laundry", "get the flannel dry"]
  texts: ["Fists side by side, screw them hard in opposite directions over the bucket.", "Effortful counter-rotation of both forearms in front of the abdomen, done two or three times."]
plunge a drain:
  programs: ["trunk bend forward; arms wave up_down front low joined fast repeated"]
  aliases: ["unblocking the toilet", "use a plunger", "clearing a clogged sink", "churning butter"]
  texts: ["Bent over the bowl, he pumps a stick vigorously up and down in both fists.", "Hands together at thigh level, rapid vertical thrusts, back rounded."]
take out the bin bag:
  programs: ["trunk bend forward; arms fiddle front low > right_arm move up side waist_high > body walk forward; right_arm hold side low straight"]
  aliases: ["taking out the trash", "empty the rubbish", "carrying garbage to the kerb", "tie up and remove the refuse sack"]
  texts: ["Knot the top while stooping, heave it out of the can, and walk off with it dangling at your side.", "After some low two-handed fumbling she lifts a sack on the right and carries it away."]
make the bed:
  programs: ["arms swing up front chest_high fast > trunk bend forward; arms move outward front low repeated", "trunk bend forward; arms move backward low > trunk bend forward; right_arm wave side_to_side low repeated"]
  aliases: ["straightening the duvet", "spread a clean sheet", "smoothing the covers", "lay a tablecloth"]
  texts: ["Both arms billow the cover up into the air; then the person bends and strokes it flat from the middle outward.", "Pull the bedding straight and lean over the mattress to sweep out the wrinkles."]
shake out a rug:
  programs: ["arms wave up_down front chest_high large fast repeated"]
  aliases: ["flapping a blanket", "get the sand off a beach towel", "airing the doormat", "snap the creases out of washing"]
  texts: ["Gripping two corners, she whips both arms up and down so that dust flies.", "Big, violent vertical flaps ahead of the chest, hands apart and in unison."]
load the washing machine:
  programs: ["body crouch; arms reach side floor > body crouch; arms move forward low repeated", "trunk bend forward; right_arm move forward low repeated"]
  aliases: ["putting a wash on", "stuff clothes in the dryer", "doing the laundry", "stacking the dishwasher"]
  texts: ["Crouch by the basket, gather an armful, and push it through the porthole, bit by bit.", "Low down, he keeps feeding things forward into an opening at knee level."]
peg out washing:
  programs: ["trunk bend forward; arms reach low > arms reach front overhead > arms fiddle front overhead; head tilt up"]
  aliases: ["hanging laundry on the line", "pin up clothes to dry", "using clothespins", "hang the curtains"]
  texts: ["She dips to the basket, stretches both hands above her head and clips something there.", "Down for a shirt, up to the cord, then a moment of finger work with the face lifted."]
fold laundry:
  programs: ["arms hold front chest_high > arms move inward front chest_high > arms move down front waist_high"]
  aliases: ["folding towels", "double a sheet corner to corner", "putting clean clothes in a pile", "fold up a t-shirt"]
  texts: ["Hold it up by the corners, bring your hands together, and lay it on the stack.", "The arms start apart at shoulder level, close to the midline and sink to the table."]
iron a shirt:
  programs: ["right_arm wave side_to_side front waist_high slow repeated; left_arm hold front waist_high; head tilt down", "right_arm wave back_and_forth front waist_high slow repeated; left_arm hold front waist_high"]
  aliases: ["doing the ironing", "press your trousers", "steaming out creases", "at the ironing board"]
  texts: ["His right fist glides unhurriedly along the board and back as the left keeps the fabric taut.", "Slow level strokes with something heavy and hot, waist high, head bowed."]
sew by hand:
  programs: ["body sit; arms fiddle front chest_high; head tilt down > body sit; left_arm hold front chest_high bent; right_arm move up outward chest_high repeated"]
  aliases: ["stitching on a button", "darn a sock", "needle and thread", "embroidery", "mending a hem"]
  texts: ["Seated, she pokes the needle through and then draws her right hand up and away to the length of the thread.", "Close finger work alternates with a long diagonal pull, the left hand keeping the cloth in place."]
knit:
  programs: ["body sit; arms fiddle front waist_high joined; head tilt down", "body sit; arms circle front chest_high small alternating repeated"]
  aliases: ["knitting a scarf", "crochet", "clicking the needles", "purl a row of wool"]
  texts: ["In a rocking chair, elbows tucked in, the hands nod and twiddle together above the lap without a break.", "Sit and make tiny looping motions with both wrists, fingertips nearly meeting."]
work at a laptop:
  programs: ["body sit; arms tap front waist_high small fast alternating repeated", "body sit; arms fiddle front waist_high; trunk lean forward small"]
  aliases: ["typing an email", "keyboarding", "data entry", "bash out a report", "coding at a desk"]
  texts: ["The clerk sits with wrists on the desk and all her fingers pattering like rain.", "Seated; forearms level and parallel; rapid, tiny key presses from either hand."]
use a computer mouse:
  programs: ["body sit; right_arm wave side_to_side front waist_high small slow repeated", "body sit; right_arm fiddle front waist_high"]
  aliases: ["point and click", "browsing the web", "move the cursor", "scrolling on a trackpad"]
  texts: ["Sit facing the monitor and nudge your right hand an inch or two about the desktop.", "Apart from small slides and clicks of one resting hand, the seated body does nothing."]
take notes:
  programs: ["body sit; right_arm fiddle front waist_high; left_arm hold front waist_high; trunk lean forward; head tilt down", "left_arm hold front chest_high bent; right_arm fiddle other_hand; head tilt down"]
  aliases: ["handwriting", "jot something down", "filling in a form", "pen and paper", "scribbling on a clipboard"]
  texts: ["A student bends over the page, steadying it with the left hand while the right scribbles.", "Head down, one hand supporting a pad, the other making a stream of tiny marks."]
rub out a mistake:
  programs: ["body sit; left_arm hold front waist_high; right_arm wave side_to_side front waist_high small fast repeated; head tilt down"]
  aliases: ["using an eraser", "erase pencil marks", "colouring in", "scratching a lottery card"]
  texts: ["Pin the sheet to the desk and scrub one spot very fast with your right fingertips.", "The seated pupil's hand vibrates sideways over a few centimetres of paper."]
write on a whiteboard:
  programs: ["right_arm trace zigzag frontal front head_high small repeated", "right_arm fiddle front head_high"]
  aliases: ["chalking on the blackboard", "teacher at the board", "put it up on the flip chart", "scrawling on a wall"]
  texts: ["Standing close to the wall, the lecturer forms small letters at eye level with her right hand.", "Arm raised in front, the marker wiggles up and down as it creeps along a line."]
leaf through a book:
  programs: ["body sit; left_arm hold front chest_high bent; right_arm swing left front chest_high small repeated; head tilt down"]
  aliases: ["turning pages", "flip through a magazine", "browsing a catalogue", "reading a novel"]
  texts: ["He sits with a volume open on his left hand and every so often carries a corner over from right to left.", "Eyes down; small leftward arcs of the right fingers before the chest, each a page."]
read a newspaper:
  programs: ["body sit; arms move outward front chest_high > body sit; arms hold front chest_high bent", "arms move outward front chest_high > arms hold front chest_high; head tilt down small"]
  aliases: ["opening out a broadsheet", "study a road map", "behind the morning paper", "unfold a large plan"]
  texts: ["Spread your hands wide with a sheet between them and keep it up like a screen.", "The commuter opens both arms at chest level and then stays motionless, scanning the columns."]
stamp documents:
  programs: ["body sit; right_arm move down front waist_high fast repeated; left_arm hold front waist_high", "right_arm move down front waist_high small fast"]
  aliases: ["rubber-stamping", "thump a stapler", "passport officer's stamp", "using a hole punch"]
  texts: ["The official's right fist thuds onto the desk, once for every form.", "Keep the papers square and bring one hand smartly down on top of them."]
crumple paper:
  programs: ["arms fiddle front chest_high joined fast", "arms move inward front chest_high small > arms fiddle front chest_high joined"]
  aliases: ["screw it into a ball", "scrunching up a draft", "wad up some foil", "balling up a receipt"]
  texts: ["Both hands close in on a sheet and crush it between them with busy fingers.", "Annoyed, she squashes the letter smaller and smaller in front of her chest."]
rip up a letter:
  programs: ["arms hold front chest_high joined > arms move outward front chest_high fast repeated", "left_arm hold front chest_high bent; right_arm move down backward other_hand fast"]
  aliases: ["tearing a sheet in half", "shred it by hand", "tear open an envelope", "ripping a contract to bits"]
  texts: ["Pinch the top edge with thumbs touching, jerk the hands apart, stack the pieces and do it again.", "Two fists begin together before the breastbone and separate abruptly."]
fold a sheet of paper:
  programs: ["body sit; arms fiddle front waist_high; head tilt down > body sit; left_arm hold front waist_high; right_arm move right front waist_high small"]
  aliases: ["origami", "crease a letter in three", "making a paper plane", "folding napkins"]
  texts: ["At the table he lines up two corners, then runs a thumbnail rightward along the crease.", "Match the edges with both hands; hold with the left and flatten with the right."]
snip with scissors:
  programs: ["left_arm hold front chest_high bent; right_arm move forward other_hand small slow; head tilt down", "left_arm hold front waist_high; right_arm fiddle other_hand; head tilt down"]
  aliases: ["cutting out a coupon", "trim along the dotted line", "cutting fabric with shears", "clip a label off"]
  texts: ["The right hand nibbles slowly forward through a sheet that the left is holding up.", "Thumb and fingers open and shut close to the other hand, under a watchful eye."]
answer the phone:
  programs: ["right_arm reach hip > right_arm reach ear > right_arm hold ear", "right_arm reach front waist_high > right_arm hold ear; head tilt right small"]
  aliases: ["taking a call", "pick up the receiver", "chatting on a mobile", "cell phone to the ear", "ring someone up"]
  texts: ["It buzzes; she digs it from her pocket, lifts it to the side of her head and keeps it there.", "From about waist level the right hand goes to the ear for a long stay, elbow hanging."]
hang up the phone:
  programs: ["right_arm hold ear > right_arm move forward down waist_high"]
  aliases: ["ending a call", "put the receiver down", "ringing off", "replace the handset"]
  texts: ["Say goodbye and take your hand from your ear down to the desk.", "After resting beside the head, the right hand drops forward to waist level."]
scroll on a phone:
  programs: ["right_arm fiddle front chest_high; head tilt down", "left_arm hold front chest_high bent; right_arm tap other_hand small repeated; head tilt down", "body sit; arms fiddle front chest_high joined; head tilt down"]
  aliases: ["checking social media", "play with your mobile", "tapping on a tablet", "texting", "glued to the screen"]
  texts: ["Neck bent, he stares at the hand in front of his chest, where only a thumb is moving.", "Cradle the device a foot from your face and keep flicking at it."]
walk while texting:
  programs: ["body walk forward slow; arms fiddle front chest_high joined; head tilt down", "body walk forward; right_arm hold front chest_high bent; head tilt down"]
  aliases: ["smartphone zombie", "following map directions on foot", "messaging on the move", "stroll with eyes on the phone"]
  texts: ["She drifts along the pavement with her head down and her hands together at her chest, arms not swinging.", "Slowed gait, flexed neck, forearms fixed in front."]
pace during a call:
  programs: ["body walk forward slow; right_arm hold ear > body turn; right_arm hold ear", "body walk forward; right_arm hold ear"]
  aliases: ["walking and talking on a mobile", "wander about on the phone", "phoning on the go", "striding with a cell at the ear"]
  texts: ["One hand stays clamped to his ear as he strolls to the end of the room and turns.", "Keep walking, with the right elbow folded up beside the head and only the left arm swinging."]
snap a picture:
  programs: ["arms reach front head_high bent > arms hold front head_high bent", "arms hold face joined"]
  aliases: ["photographing the view", "shoot a video", "look through the viewfinder", "tourist with a camera", "using binoculars"]
  texts: ["Bring both hands up before your eyes, freeze, and press the shutter.", "The elbows are bent and the hands are kept very steady at face level while she frames the scene."]
pose for a selfie:
  programs: ["right_arm reach front head_high straight > right_arm hold front head_high straight; head tilt right small"]
  aliases: ["photographing yourself", "phone at arm's length", "vlogging to camera", "front camera snap"]
  texts: ["He sticks his right arm out and slightly up, cocks his head and grins at his own hand.", "Shoulder flexed just past horizontal, elbow locked, position maintained for a few seconds."]
use a remote control:
  programs: ["body sit reclined; right_arm reach front chest_high > body sit reclined; right_arm fiddle front chest_high", "right_arm reach front chest_high > right_arm fiddle front chest_high"]
  aliases: ["changing the channel", "zap the telly", "turning on the TV", "channel surfing on the couch"]
  texts: ["Slumped on the sofa, she aims one hand across the room and prods with her thumb.", "Point the clicker at the set and press a few buttons."]
play a video game:
  programs: ["body sit; arms fiddle front waist_high joined; trunk lean forward"]
  aliases: ["gaming on a console", "using a gamepad", "mash the controller buttons", "thumbs on the joysticks"]
  texts: ["Perched on the edge of the seat with elbows on knees, he twitches both thumbs, eyes fixed ahead.", "Sitting and leaning in, hands close together over the lap, nothing but finger movement."]
rest the chin on a hand:
  programs: ["body sit; right_arm hold face bent; trunk lean forward; head tilt right small"]
  aliases: ["bored at a desk", "propping up your head", "daydreaming in class", "lean on one elbow"]
  texts: ["Plant an elbow on the table and let your jaw sink into the palm.", "She sits slouched forward, quite still, her cheek carried by her right hand."]
nod off in a chair:
  programs: ["body sit; head tilt down slow > body sit; head tilt up fast", "body sit; head nod slow repeated; arms rest"]
  aliases: ["dozing in a meeting", "falling asleep on the train", "drowsy head drop", "catch forty winks sitting up"]
  texts: ["The seated man's chin sinks by degrees to his chest, then jerks back up.", "Limbs slack on a seat; the head droops heavily and recovers."]
lean back with legs crossed:
  programs: ["body sit reclined; right_leg cross; arms hold head_top bent", "body sit reclined; right_leg cross"]
  aliases: ["kicking back in the office chair", "lounge in an armchair", "one knee over the other", "taking it easy in a seat"]
  texts: ["Tip back against the backrest, hook the right leg over the left and lace your fingers behind your head.", "The boss reclines at his ease, thighs crossed."]
open a door:
  programs: ["right_arm reach front waist_high > right_arm twist front waist_high > right_arm move backward waist_high; right_leg step backward", "right_arm twist front waist_high > right_arm move forward waist_high; body walk forward slow"]
  aliases: ["turn the doorknob and pull", "letting someone in", "work the handle", "entering a room"]
  texts: ["She reaches for the knob, turns it, and steps back as she draws it toward her.", "A wrist rotation at waist level, after which the same arm swings a panel on its hinges."]
slam a door:
  programs: ["right_arm reach side chest_high > right_arm swing forward inward chest_high fast"]
  aliases: ["bang it shut", "closing the car door hard", "fling the gate closed", "shutting a cupboard with force"]
  texts: ["Catch the edge out to your right and hurl it round in front of you.", "In a temper he makes one fast, flat sweep of the arm at chest level."]
turn a key:
  programs: ["right_arm move forward front waist_high small > right_arm twist front waist_high"]
  aliases: ["unlocking the front door", "lock up", "opening a padlock", "turn on a tap", "twisting a cooker knob"]
  texts: ["The right hand inserts something small straight ahead and then rolls over.", "Short reach at waist height; supinate the forearm until it clicks."]
ring a doorbell:
  programs: ["right_arm reach front chest_high > right_arm tap front chest_high small"]
  aliases: ["pressing a buzzer", "call the lift", "flick the light switch", "pushing an elevator button"]
  texts: ["Lift one finger to the wall at shoulder height and give a single prod.", "The visitor's right arm rises ahead of her, pokes once and is done."]
rap on a door:
  programs: ["right_arm tap front head_high small fast repeated", "right_arm wave back_and_forth front chest_high bent small fast repeated"]
  aliases: ["knock knock", "tapping at a window", "anybody home", "knuckles on wood", "banging to be let in"]
  texts: ["Forearm upright, he beats three quick times with his knuckles on something just ahead of his shoulder.", "Make a fist near face level and peck forward with it like a woodpecker."]
open a drawer:
  programs: ["right_arm reach front waist_high > right_arm move backward waist_high > trunk lean forward; arms fiddle front waist_high"]
  aliases: ["rummaging in a dresser", "pull out the filing cabinet", "looking for a spoon in the cutlery tray", "slide it out and search"]
  texts: ["Take the handle, draw it straight back toward your hip, then lean over and poke about inside.", "A level pull with the right arm is followed by both hands sifting at waist height."]
draw back the curtains:
  programs: ["arms reach front head_high joined > arms move outward side head_high large"]
  aliases: ["opening the drapes", "let the daylight in", "parting a pair of sliding doors", "throw the shutters wide"]
  texts: ["Her hands meet high in front and then fly apart as far as they will go.", "Grab both edges at eye level and sweep them out to either side."]
raise a blind:
  programs: ["arms move down front head_high alternating repeated; head tilt up small"]
  aliases: ["hoisting a flag", "pull the cord hand over hand", "hauling on a pulley", "run up the sail"]
  texts: ["One hand after the other catches a string above the face and drags it down.", "Looking upward, he makes alternate downward pulls, as though climbing a rope without leaving the ground."]
get something off a high shelf:
  programs: ["body tiptoe; right_arm reach front overhead straight; head tilt up > right_arm move down front chest_high slow", "arms reach front overhead > arms move down front waist_high slow"]
  aliases: ["reaching the top cupboard", "fetch a box down", "taking a book from above", "stretch up for a jar"]
  texts: ["Rise onto your toes, stretch the right arm as high as it goes, and bring the thing carefully down.", "She grasps at a point above her head and lowers the find to her chest."]
hang up a coat:
  programs: ["right_arm move forward up head_high > right_arm move down front head_high small", "arms reach front head_high > arms fiddle front head_high"]
  aliases: ["put it on the hook", "returning a hanger to the rail", "hanging a picture", "pop your hat on the peg"]
  texts: ["The hand carries something up and out to head level, then dips slightly to leave it there.", "Lift it to the wall, find the hook and let go."]
retrieve a dropped pen:
  programs: ["trunk bend forward large; right_arm reach front floor", "body squat; right_arm reach front floor"]
  aliases: ["pick a coin off the pavement", "stooping for litter", "grab it from the ground", "collecting a toy from the carpet"]
  texts: ["He folds over, plucks something from beside his shoe and comes upright with it.", "Lower yourself until the right fingers touch the floor, pinch, and rise."]
heave up a heavy crate:
  programs: ["body crouch; arms reach front floor > body stand; arms move up front waist_high slow; trunk lean backward small"]
  aliases: ["manual handling", "lift with your knees", "picking up a full carton", "hoisting a sack of cement"]
  texts: ["Get right down, work your fingers under both sides, and push slowly up through the legs until it rests at your belt.", "From a deep squat the mover straightens with a grunt, leaning back against the load in his arms."]
set down a load:
  programs: ["arms hold front waist_high bent > body squat slow; arms move down front floor slow", "arms hold front waist_high bent > trunk bend forward; arms move down front floor slow"]
  aliases: ["lowering a box to the floor", "put the parcel down gently", "depositing a crate", "unload it onto the ground"]
  texts: ["She starts with something bulky at her stomach and sinks with it until it meets the floor.", "Controlled descent of both hands from waist to ground, hips and knees giving way."]
carry shopping bags:
  programs: ["body walk forward slow; arms hold side low straight"]
  aliases: ["lugging groceries home", "walk with two full buckets", "a suitcase in each hand", "laden with carrier bags"]
  texts: ["He plods along with both arms dragged straight down at his sides, not swinging.", "Short heavy steps; elbows locked, a weight hanging from either fist."]
carry a tray:
  programs: ["body walk forward slow; arms hold front waist_high bent", "body walk forward; right_arm hold side chest_high bent"]
  aliases: ["waiting tables", "bring in the tea things", "serving drinks round a room", "take breakfast through without spilling"]
  texts: ["Walk smoothly with your forearms level so that nothing slops.", "The waitress glides between tables, elbows bent, keeping a platter perfectly flat."]
shoulder a sack:
  programs: ["trunk bend forward; arms reach low > arms swing up own_shoulder joined > body walk forward slow; right_arm hold own_shoulder"]
  aliases: ["humping a bag of coal", "carry a plank on the shoulder", "porter with a load", "hefting a rolled carpet"]
  texts: ["He stoops, swings the burden up beside his neck and trudges off, one hand steadying it.", "From low down both arms hoist to the right shoulder; slow walking follows."]
push heavy furniture:
  programs: ["trunk lean forward large; arms hold front chest_high; body walk forward slow"]
  aliases: ["shifting a wardrobe", "bump-start a car", "shoving the sofa across the room", "put your weight behind it"]
  texts: ["Set both palms against it, slant your whole body, and drive with slow straining steps.", "Angled like someone in a gale, she creeps forward behind her braced arms."]
drag a heavy object:
  programs: ["body walk backward slow; trunk lean forward; arms hold front low straight", "body walk backward slow; trunk lean backward; arms hold front waist_high straight"]
  aliases: ["hauling a trunk backwards", "tow a mattress along the floor", "pulling a dead weight", "lug it in reverse"]
  texts: ["Arms stretched taut before him, he backs away one laboured step at a time.", "Get a two-handed grip low down and shuffle rearward, bringing it with you."]
rummage in a handbag:
  programs: ["left_arm hold front waist_high bent; right_arm fiddle other_hand waist_high; head tilt down > right_arm move up front chest_high"]
  aliases: ["digging through a purse", "take something out of a bag", "fishing for keys in a tote", "draw a name from a hat"]
  texts: ["The left hand holds it open, the right burrows about inside and at last comes up with something.", "Peering down, she gropes at waist level and then lifts her find to the chest."]
count money:
  programs: ["left_arm hold front chest_high bent; right_arm move right other_hand small fast repeated; head tilt down", "arms fiddle front waist_high joined; head tilt down"]
  aliases: ["thumbing through banknotes", "check your change", "tallying cash", "peel bills off a wad"]
  texts: ["A teller slips note after note from one hand to the other, eyes lowered.", "Hands close together, quick little repeated thumb strokes."]
unwrap a parcel:
  programs: ["arms fiddle front waist_high; head tilt down > arms swing outward front waist_high > arms move up front chest_high"]
  aliases: ["opening a present", "unboxing", "get into a delivery carton", "undo the gift wrap"]
  texts: ["Pick at the tape, fold the flaps out to both sides and lift what is inside.", "Fingers scrabble at table height, the hands spread, and then they rise together with the prize."]
open an umbrella:
  programs: ["left_arm hold front waist_high; right_arm move forward up front chest_high > right_arm hold front chest_high bent"]
  aliases: ["put up your brolly", "raising a parasol", "shelter from the rain", "unfurling a sunshade"]
  texts: ["One hand keeps the handle as the other slides up the shaft; afterwards a fist holds it upright before the shoulder.", "She pushes the runner away and up until it catches, then stands under the canopy."]
strike a match:
  programs: ["left_arm hold front chest_high bent; right_arm move forward other_hand small fast > right_arm reach front waist_high slow"]
  aliases: ["lighting a candle", "get a flame from the matchbox", "light the gas", "setting a taper to the wick"]
  texts: ["A quick scrape along the box in the left hand, then the right moves gingerly out to the wick.", "Flick one hand past the other and carry the flame slowly forward."]
drive in a nail:
  programs: ["left_arm hold front chest_high; right_arm swing forward front head_high bent fast repeated", "left_arm hold front waist_high; right_arm swing down front waist_high bent fast repeated"]
  aliases: ["using a hammer", "bang in a picture hook", "mallet and chisel", "pounding tacks", "blacksmith at the anvil"]
  texts: ["Pinch it in place with the left fingers and land blow after blow from the right elbow.", "The carpenter's forearm cocks and strikes in a steady beat next to his motionless other hand."]
saw a plank:
  programs: ["trunk lean forward; left_arm hold front waist_high; right_arm wave back_and_forth front waist_high large repeated"]
  aliases: ["using a handsaw", "cut timber to length", "sawing logs", "hacksaw through a pipe"]
  texts: ["Bent over the trestle, she pins the wood with one hand and pumps the other elbow like a piston.", "Long push, long pull, right arm only, at hip level, with the trunk tipped forward."]
tighten a screw:
  programs: ["right_arm twist front chest_high repeated; left_arm hold front chest_high", "right_arm twist front waist_high repeated; left_arm hold front waist_high; head tilt down"]
  aliases: ["using a screwdriver", "assembling flat-pack furniture", "unscrew a hinge", "turning an allen key"]
  texts: ["The right forearm rolls, regrips and rolls again while the left fingers guide the tip.", "Repeated supination against resistance, the hand staying on one spot ahead of the body."]
drill a hole:
  programs: ["arms hold front chest_high joined > arms move forward chest_high joined small slow; trunk lean forward small"]
  aliases: ["using a power drill", "bore into the wall", "cordless driver work", "drilling masonry"]
  texts: ["Aim the tool with both hands at chest level and lean on it so that it creeps in.", "As if holding a pistol to the plaster, he presses gradually forward a few centimetres."]
work a spanner:
  programs: ["left_arm hold front waist_high; right_arm swing backward front waist_high bent small repeated; trunk lean forward"]
  aliases: ["tightening a bolt with a wrench", "ratchet a nut", "mechanic under the bonnet", "loosening a pipe fitting"]
  texts: ["Leaning over the engine, she tugs a lever toward herself in short arcs, resetting it each time.", "Brace with the left hand and crank a quarter turn at a time with the right."]
plane a board:
  programs: ["arms move forward front waist_high large repeated; trunk lean forward", "arms wave back_and_forth front waist_high joined fast repeated; trunk lean forward"]
  aliases: ["shaving wood smooth", "sanding a tabletop", "joiner at the bench", "file down an edge with both hands"]
  texts: ["Both hands, one behind the other, shoot along the timber and come back for another pass.", "Put your body behind each level stroke and watch the shavings curl."]
paint a wall:
  programs: ["right_arm wave up_down front chest_high large slow repeated", "arms wave up_down front head_high large slow repeated"]
  aliases: ["decorating with a roller", "brush on emulsion", "whitewashing a fence", "give the door a coat of gloss"]
  texts: ["The decorator's hand rides from above his head to his waist and up again, stripe beside stripe.", "Long, even vertical strokes on a surface directly ahead."]
plaster a wall:
  programs: ["left_arm hold front waist_high bent; right_arm swing up outward front head_high large slow repeated"]
  aliases: ["skimming with a trowel", "spread render", "smoothing on stucco", "hawk and float work"]
  texts: ["Carry the mix on a board in your left hand and sweep it on in big rising curves with the right.", "One arm paints slow rainbows up and out before the body; the other waits like a waiter's."]
change a light bulb:
  programs: ["right_arm reach overhead; head tilt up > right_arm twist overhead repeated; head tilt up"]
  aliases: ["screwing in a ceiling lamp", "replace a blown bulb", "twisting off a smoke alarm", "fit a new globe"]
  texts: ["Gazing upward, she stretches one arm above her and swivels the wrist several times.", "Hand over the head, fingers cupped, turning and turning."]
measure with a tape:
  programs: ["arms hold front waist_high joined > left_arm hold front waist_high; right_arm move outward side waist_high large slow; head tilt down"]
  aliases: ["pulling out a tape measure", "check the width", "unrolling a length of ribbon", "measuring up for shelves"]
  texts: ["Start with the hands touching, leave the left where it is and draw the right far out sideways.", "He stretches a steel rule along the bench and bends his neck to read it."]
split firewood:
  programs: ["arms swing up overhead joined > arms swing down front low joined fast large; trunk bend forward"]
  aliases: ["chopping logs with an axe", "swing a sledgehammer", "breaking ground with a pickaxe", "lumberjack's chop"]
  texts: ["Both hands take the shaft high above the head and bring it crashing down as the back folds.", "Wind up overhead, then put everything into one blow at a block by your knees."]
pump up a tyre:
  programs: ["trunk bend forward repeated; arms wave up_down front low joined repeated"]
  aliases: ["using a bicycle track pump", "inflate an air bed by hand", "getting air into a flat tire", "work a stirrup pump"]
  texts: ["The cyclist bobs from the hips, forcing a handle down between her knees with both fists.", "Press down, pull up, hands together below the waist, until it is hard."]
turn a crank:
  programs: ["right_arm circle sagittal forward front waist_high repeated; left_arm hold front waist_high"]
  aliases: ["winding a winch", "reel in the hose", "cranking a mincer", "wind the bucket up the well"]
  texts: ["His right fist travels away, down, back and up like a pedal, while the left keeps the frame from moving.", "Continuous wheel-like revolutions of one arm at waist level."]
pull a starter cord:
  programs: ["trunk bend forward; arms reach front low > right_arm move up backward chest_high fast large; trunk twist right"]
  aliases: ["starting the lawnmower", "fire up a chainsaw", "yanking an outboard motor to life", "get the generator going"]
  texts: ["Bend, take the toggle, and rip your right elbow up and back as hard as you can.", "From down by the knees one hand is snatched to the ribs, turning the shoulders with it."]
scan groceries:
  programs: ["body sit; arms move left front waist_high repeated", "right_arm move left front waist_high repeated"]
  aliases: ["working the till", "supermarket cashier", "use the self-checkout", "passing items along a conveyor"]
  texts: ["Item after item is taken from the right, slid over the glass and sent off to the left.", "Monotonous leftward transfers at counter height, one for each beep."]
dig with a spade:
  programs: ["right_leg press; arms hold front waist_high > trunk bend forward; arms move down front low > arms swing up left waist_high; trunk twist left"]
  aliases: ["turning over the soil", "make a hole in the garden", "digging a trench", "fork over the allotment"]
  texts: ["Tread the blade in, stoop to lever it back, and heave the earth off to your left.", "A boot pushes down, the back bends, and both arms lift a clod and turn it aside."]
shovel snow:
  programs: ["trunk bend forward; arms move forward low > arms swing up left chest_high fast; trunk twist left"]
  aliases: ["clearing the driveway", "scoop and fling gravel", "stoking a furnace with coal", "pitching hay"]
  texts: ["Stooping, he runs the scoop along the ground and then slings its load up over to one side.", "Low two-handed thrust; quick rising throw with rotation of the trunk."]
rake leaves:
  programs: ["arms move backward front low large repeated; trunk lean forward"]
  aliases: ["raking the lawn", "hoe between the rows", "levelling gravel", "drag the cuttings into a heap"]
  texts: ["Cast the head well out and comb it back toward your feet, again and again.", "The gardener leans forward and draws a long pole toward her with both hands in unhurried pulls."]
pull weeds:
  programs: ["body crouch; right_arm reach front floor > body crouch; right_arm move up backward low fast repeated", "body kneel; trunk bend forward; arms move up floor small alternating repeated"]
  aliases: ["weeding the flower bed", "uproot dandelions", "harvesting carrots", "yank out tufts of grass"]
  texts: ["Down on his heels, he grips close to the soil and tugs, then finds another.", "Stay low and pluck at the ground with sharp little upward jerks."]
plant seedlings:
  programs: ["body kneel; trunk bend forward; arms fiddle front floor > body kneel; trunk bend forward; arms tap front floor repeated"]
  aliases: ["bedding in flowers", "put bulbs in the ground", "trowel work in the border", "firming the earth round a shoot"]
  texts: ["On her knees she scrapes a hollow with both hands and afterwards pats the soil down.", "Kneeling, trunk low; careful finger work at ground level ends in a few presses of the palms."]
water the plants:
  programs: ["right_arm reach front waist_high > right_arm twist front waist_high slow; trunk lean forward small", "right_arm wave side_to_side front waist_high slow repeated"]
  aliases: ["using a watering can", "hose the garden", "giving the tomatoes a drink", "sprinkling the lawn"]
  texts: ["Hold the can out over the pots and let the spout dip gradually.", "He stands with one hand ahead of his hip, idly playing a stream over the beds."]
mow the lawn:
  programs: ["body walk forward slow; arms hold front waist_high; trunk lean forward small"]
  aliases: ["cutting the grass", "push a mower", "walking behind a rotavator", "put stripes on the turf"]
  texts: ["Up the garden she goes at a measured pace, both hands on a bar in front of her waist.", "Slow straight walking with a slight forward lean and the arms fixed ahead."]
clip a hedge:
  programs: ["arms move inward front chest_high small fast repeated"]
  aliases: ["using garden shears", "trim the privet", "lopping branches", "topiary"]
  texts: ["The two fists snap toward each other and spring apart in front of the chest, snip after snip.", "Work the long handles open and shut briskly, elbows out."]
pick fruit:
  programs: ["right_arm reach front overhead; head tilt up > right_arm twist overhead small > right_arm move down front waist_high; left_arm hold front waist_high bent"]
  aliases: ["harvesting apples", "pluck cherries from the tree", "orchard work", "gathering plums into a basket"]
  texts: ["Reach up into the branches, give a little twist, and lower it to the basket on your other arm.", "The picker's right hand goes above his head, turns, and comes down to his waist."]
scatter seed:
  programs: ["left_arm hold belly; right_arm reach other_hand > left_arm hold belly; right_arm swing outward front waist_high repeated"]
  aliases: ["sowing by hand", "feed the chickens", "spreading grit on an icy path", "throwing crumbs to the ducks"]
  texts: ["She takes a handful from the bowl at her stomach and fans it out over the ground.", "Backhand arcs at waist level, each starting from the left hand."]
push a wheelbarrow:
  programs: ["body squat small; arms reach side low > body walk forward; arms hold side low straight; trunk lean forward"]
  aliases: ["barrowing compost", "wheel a load of bricks", "trundling a handcart", "cart soil down the path"]
  texts: ["Dip to grasp a handle on either side, stand, and set off with long arms.", "The labourer walks tilted forward, his fists low beside his thighs."]
steer a car:
  programs: ["body sit; arms hold front chest_high bent", "body sit; arms wave up_down front chest_high bent alternating small slow repeated"]
  aliases: ["behind the wheel", "motoring along", "driving on the highway", "hands at ten and two"]
  texts: ["Seated with both hands out at chest level, the driver makes slight corrections, one rising as the other dips.", "Sit back, grip the rim on both sides and keep your eyes on the road."]
turn a sharp corner:
  programs: ["body sit; arms circle frontal clockwise front chest_high alternating", "arms circle frontal front chest_high bent"]
  aliases: ["spinning the steering wheel", "hand-over-hand steering", "put it on full lock", "turning a ship's helm"]
  texts: ["The hands chase one another round a big upright ring in front of the chest.", "The bus driver winds the wheel a long way round with both arms."]
change gear:
  programs: ["body sit; left_arm hold front chest_high bent; left_leg press; right_arm move forward side waist_high small", "body sit; right_arm hold front chest_high bent; left_leg press; left_arm move backward side waist_high small"]
  aliases: ["driving a stick shift", "clutch and gearstick", "shift into third", "working a manual gearbox"]
  texts: ["Push the left foot down and knock the lever beside your hip into its next slot.", "One hand stays on the wheel while the other makes a short jab next to the seat and a leg extends."]
fasten a seat belt:
  programs: ["body sit; right_arm reach other_shoulder > body sit; right_arm move down right hip > body sit; arms fiddle hip; head tilt down"]
  aliases: ["buckle up", "strapping in", "clunk click", "putting on a safety belt in the car"]
  texts: ["The passenger reaches over to her far shoulder, draws a strap diagonally down and clicks it in at the hip.", "Seated: hand across to the opposite collarbone, slanting pull, brief fumble beside the pelvis."]
reverse a car:
  programs: ["body sit; left_arm hold front chest_high; trunk twist right; head turn right large"]
  aliases: ["backing into a parking space", "look over your shoulder while driving", "checking the blind spot", "parallel parking"]
  texts: ["Keeping one hand on the wheel, he screws himself round in the seat to see out of the back.", "Sitting rotation of neck and thorax to the right, held, left arm forward."]
get into a car:
  programs: ["right_arm move backward waist_high > right_leg step outward; trunk bend forward > body sit_down; head tilt down"]
  aliases: ["climbing into the driver's seat", "hop in a taxi", "ducking into a vehicle", "slide into the back of a cab"]
  texts: ["Pull the door, put one leg in sideways, duck, and drop onto the seat.", "She tugs a handle, stoops under a low roof and ends up sitting."]
get out of a car:
  programs: ["body sit; left_arm move outward side waist_high > body sit; left_leg step outward; trunk twist left > body stand_up; trunk lean forward"]
  aliases: ["stepping from a vehicle", "climb out of the cab", "alighting from a taxi", "leave the driver's seat"]
  texts: ["An arm pushes out to the side, a foot follows, and the body swivels and unfolds upright.", "Open up, swing your leg to the kerb and lever yourself to standing, head first."]
ride a motorbike:
  programs: ["body sit; legs spread; trunk lean forward; arms hold front chest_high", "body sit; trunk lean forward; left_arm hold front chest_high; right_arm twist front chest_high small repeated"]
  aliases: ["motorcycling", "rev the throttle", "on a moped", "astride a scooter"]
  texts: ["Astride the saddle and crouched toward the bars, he holds both arms out wide and steady.", "Sit forward with a grip in each fist and roll the right wrist for more speed."]
hold a strap on the bus:
  programs: ["body stand unsteady; right_arm hold overhead bent"]
  aliases: ["straphanging", "standing on the subway", "hang on to the overhead rail", "riding a crowded tram"]
  texts: ["One hand is hooked above the head while the body lurches gently with each stop and start.", "The commuter dangles from her right arm, feet shuffling for balance."]
wheel a suitcase:
  programs: ["body walk forward; right_arm hold behind low straight"]
  aliases: ["pulling luggage through the airport", "tow a trolley case", "trailing a carry-on", "drag a wagon behind you"]
  texts: ["He strides along with the right arm trailing stiffly behind and only the left swinging.", "Walk normally, but leave one hand low at your back on a handle."]
stow luggage overhead:
  programs: ["trunk bend forward; arms reach low > arms move up overhead slow > arms move forward overhead small"]
  aliases: ["putting a bag in the overhead bin", "lift a case onto the rack", "storing a box on top of the wardrobe", "load the roof of the car"]
  texts: ["Pick it up with both hands, press it above your head and shove it in.", "The traveller raises a weight from knee level to full stretch, finishing with a little push forward."]
push a shopping trolley:
  programs: ["body walk forward slow; arms hold front waist_high bent"]
  aliases: ["wheeling a grocery cart", "take the pram out", "pushing a stroller", "walk behind a wheelchair"]
  texts: ["She ambles down the aisle with both hands resting on a bar before her.", "Easy steps, elbows at right angles, no arm swing at all."]
tap a travel card:
  programs: ["right_arm reach hip > right_arm tap front waist_high > body walk forward"]
  aliases: ["going through the ticket barrier", "badge in at the turnstile", "contactless payment on the way in", "swiping a pass at the gate"]
  texts: ["Out of the pocket, onto the reader, and on you go.", "He fetches something from his hip, touches it to a pad at waist height and walks through."]
walk with a cane:
  programs: ["body walk forward slow; right_arm wave back_and_forth front low slow repeated; trunk lean forward small"]
  aliases: ["using a walking stick", "hobble along on a stick", "elderly gait with a support", "leaning on a staff"]
  texts: ["The old woman plants her right hand ahead at hip level, steps up to it, and plants it again.", "Slow, slightly stooped progress, with one arm acting as a third leg."]
sneeze:
  programs: ["head tilt up small > arms reach face fast; head tilt down fast; trunk lean forward fast", "head tilt up small > right_arm reach face bent fast; trunk lean forward fast"]
  aliases: ["achoo", "sneezing into your hands", "hay fever attack", "atishoo"]
  texts: ["The head drifts back, hangs a moment, and explodes forward into the rising hands.", "After a catch of breath his whole upper body jerks down once, nose covered."]
have a coughing fit:
  programs: ["right_arm hold mouth; trunk lean forward small fast repeated", "right_arm hold mouth; left_arm hold chest; trunk bend forward repeated"]
  aliases: ["hacking away", "cough into your fist", "clearing the throat", "chesty splutter"]
  texts: ["A fist stays at the lips while the shoulders are jolted forward in bursts.", "Cover your mouth and let a series of spasms shake your chest."]
wipe a runny nose:
  programs: ["right_arm wave side_to_side face small repeated; head tilt down small", "arms hold face joined; head tilt down small > arms wave side_to_side face joined small repeated"]
  aliases: ["using a handkerchief", "have the sniffles", "honk into a hanky", "rubbing an itchy nose"]
  texts: ["With a tissue bunched at her nostrils, she dips her head and rubs from side to side.", "Small lateral wipes in the very middle of the face."]
rub tired eyes:
  programs: ["arms circle face small slow repeated; head tilt down small", "right_arm wave side_to_side face small repeated"]
  aliases: ["knuckling sleep away", "got grit in your eye", "eye strain", "sleepy toddler's eye rub"]
  texts: ["Both fists screw gently into the eye sockets.", "Bow your head a little and work your knuckles round on the closed lids."]
yawn and stretch:
  programs: ["arms reach side overhead slow; trunk lean backward; head tilt up > right_arm reach mouth slow", "right_arm tap mouth small repeated; head tilt up"]
  aliases: ["feeling sleepy", "just woken up", "a huge gaping yawn", "ready for bed"]
  texts: ["Like a cat after a nap, he spreads his arms up, arches, and then covers his open mouth.", "The chin lifts drowsily and a hand finds its way to the lips."]
massage the temples:
  programs: ["arms circle face small slow repeated; head tilt down", "right_arm hold face; head tilt down"]
  aliases: ["having a migraine", "splitting head", "nursing a hangover", "my head is throbbing"]
  texts: ["Fingertips press either side of the brow and revolve slowly, the face lowered.", "She winces, drops her head and holds her forehead."]
nurse a toothache:
  programs: ["right_arm hold face bent; head tilt right"]
  aliases: ["sore jaw", "cup a swollen cheek", "dental pain", "holding an ice pack to the face"]
  texts: ["Lay your right palm along the jaw and let your head sag into it.", "He stands miserably with one hand pressed to the side of his face."]
rub a stiff neck:
  programs: ["right_arm wave side_to_side neck small slow repeated; head circle slow", "right_arm hold neck; head tilt left"]
  aliases: ["crick in the neck", "kneading the nape", "whiplash pain", "ease out desk tension under the skull"]
  texts: ["One hand squeezes behind the collar while the head rolls cautiously about.", "Right elbow up, fingers on the cervical muscles, ear dropping toward the other shoulder."]
rub a sore shoulder:
  programs: ["right_arm circle other_shoulder small slow repeated; head turn left small"]
  aliases: ["aching rotator cuff", "massage your own trapezius", "shoulder pain", "soothing the spot after a jab"]
  texts: ["She takes her right hand across her chest and kneads the top of the left arm.", "Slow small rings of the palm on the opposite shoulder, glancing toward it."]
ease an aching back:
  programs: ["arms hold lower_back; trunk lean backward slow", "right_arm wave up_down lower_back small slow repeated; trunk lean forward"]
  aliases: ["lumbago", "put your back out", "lower back twinge", "straightening up after gardening"]
  texts: ["Set both hands behind your waist and arch carefully over them with a groan.", "Stiff and a bit stooped, the old man rubs the base of his spine."]
double over with cramp:
  programs: ["arms hold belly; trunk bend forward large", "right_arm circle belly slow repeated; trunk lean forward"]
  aliases: ["tummy ache", "abdominal pain", "clutching your gut", "indigestion", "winded by a blow"]
  texts: ["Both forearms wrap the stomach and the body folds over them.", "He hunches, grimacing, with a hand pressed below his ribs."]
clutch the chest:
  programs: ["right_arm reach chest fast > right_arm hold chest; trunk lean forward; body stand unsteady"]
  aliases: ["heart attack", "angina", "sudden pain behind the breastbone", "bad heartburn"]
  texts: ["Her right hand flies to her heart and grips there as she sags forward, swaying.", "Abrupt grab at the sternum, then a hunched and wobbly stance."]
throw up:
  programs: ["right_arm reach mouth fast; left_arm hold belly > trunk bend forward large repeated; arms hold knee", "body kneel; trunk bend forward repeated; arms hold front low"]
  aliases: ["being sick", "puking", "feeling queasy and heaving", "barf", "seasickness"]
  texts: ["A hand claps over the mouth; next the person is bent double, hands on knees, convulsing.", "Hang your head over the bowl and heave from the stomach several times."]
choke on food:
  programs: ["arms hold neck; trunk lean forward repeated", "right_arm tap chest fast repeated; trunk lean forward"]
  aliases: ["something stuck in the throat", "can't breathe", "it went down the wrong way", "gagging and gasping"]
  texts: ["Both hands grip the windpipe while the torso pitches forward in panic.", "The diner leans out and thumps his own breastbone, trying to shift it."]
catch your breath:
  programs: ["trunk bend forward; arms hold knee straight"]
  aliases: ["panting with hands on knees", "puffed out", "exhausted after a sprint", "get your wind back"]
  texts: ["Spent, she props her upper body on straight arms just above the kneecaps and stays there.", "Bend over, brace on your legs and breathe."]
shiver with cold:
  programs: ["arms wave up_down other_arm small fast repeated; trunk shrug", "arms hold other_arm chest_high; trunk sway side_to_side small fast repeated"]
  aliases: ["feeling chilly", "rub your arms to warm up", "freezing at the bus stop", "brrr", "feverish chills"]
  texts: ["Shoulders up round the ears, he hugs himself and chafes both upper arms.", "Wrap your arms across your chest and tremble all over."]
mop the brow:
  programs: ["right_arm reach face > right_arm move right face"]
  aliases: ["wiping off sweat", "phew", "sweltering in the heat", "draw a sleeve across the forehead"]
  texts: ["The back of the right wrist is dragged once across above the eyebrows.", "Hot from work, she lifts a hand to her left temple and sweeps it to the other side."]
scratch an itch:
  programs: ["right_arm wave up_down other_arm small fast repeated", "right_arm wave up_down lower_back small fast repeated"]
  aliases: ["mosquito bite", "itchy rash", "clawing at eczema", "have a good scratch"]
  texts: ["Fingernails rake quickly up and down one small patch of the opposite forearm.", "He finds the place that tickles and scrapes at it furiously."]
swat a fly:
  programs: ["right_arm wave side_to_side face fast repeated; head turn left", "right_arm reach head_high bent > right_arm swing down front waist_high fast"]
  aliases: ["batting away a wasp", "fend off midges", "whacking a bug", "pestered by insects"]
  texts: ["She flinches aside and flails one hand about in front of her nose.", "Raise the swatter, wait for it to land, and smack."]
burn a finger:
  programs: ["right_arm reach front waist_high > right_arm move backward chest fast > right_arm wave up_down front chest_high small fast repeated"]
  aliases: ["touching a hot stove", "ouch that's hot", "get a static shock", "shaking a stung hand"]
  texts: ["The hand goes out, recoils in an instant, and is flapped wildly to cool it.", "Withdrawal reflex of the right arm followed by rapid shaking from the wrist."]
stub a toe:
  programs: ["body walk forward > body hop repeated; right_leg lift; arms hold foot"]
  aliases: ["hopping about in pain", "tread on a toy brick", "banging your foot on the bedpost", "drop something on your toes"]
  texts: ["Mid-stride he yelps, grabs one foot in both hands and bounces on the other.", "A few steps, then one-legged jumping with the injured toes clutched."]
limp:
  programs: ["body walk forward unsteady slow; right_arm hold thigh; trunk lean left small", "body walk forward unsteady slow"]
  aliases: ["hobbling on a sprained ankle", "favour one leg", "antalgic gait", "walking with a bad knee"]
  texts: ["Every other step is cut short, and she lurches onto the good side with a hand on the sore thigh.", "Go slowly and unevenly, as though there were a stone in one shoe."]
feel dizzy:
  programs: ["body stand unsteady; right_arm hold face; trunk sway side_to_side slow repeated", "body walk unsteady slow; right_arm hold face; left_arm reach side chest_high"]
  aliases: ["light-headed", "attack of vertigo", "reeling", "come over all woozy"]
  texts: ["A hand goes to the forehead as the body wavers like a mast in a swell.", "The room spins; he totters, holding his head and groping for support."]
faint:
  programs: ["body stand unsteady; right_arm reach face > body fall down > body lie", "body stand unsteady > body fall backward > body lie supine"]
  aliases: ["passing out", "collapse in a heap", "keeling over", "black out", "swoon"]
  texts: ["She sways, her knees give way, and she lies where she has dropped.", "Brief unsteadiness, total loss of postural tone, then stillness on the floor."]
slip on ice:
  programs: ["body walk forward > body fall backward fast; arms swing up overhead fast > body lie supine"]
  aliases: ["skidding on a wet floor", "feet shoot out from under you", "banana skin pratfall", "landing flat on your back"]
  texts: ["He is walking along when his heels fly forward, his arms fly up and he crashes down face to the sky.", "Take a step, lose your footing and go over backward."]
stumble and recover:
  programs: ["body walk forward > right_leg lunge forward fast; trunk lean forward fast; arms reach front chest_high fast > body walk forward unsteady"]
  aliases: ["tripping on the kerb", "nearly fall over", "catch a toe on the rug", "missing a step"]
  texts: ["A foot snags, the body pitches ahead with hands thrown out, and one big stride saves it.", "Her walk is broken by a sudden forward lurch and a few ragged steps, but she stays up."]
sob:
  programs: ["arms hold face; head tilt down; trunk shrug small repeated", "right_arm wave side_to_side face small slow repeated; head tilt down"]
  aliases: ["crying", "weep into your hands", "in floods of tears", "having a good blub"]
  texts: ["The face is buried in both palms and the shoulders heave.", "Head hanging, he dabs at one eye and then the other."]
shake someone's hand:
  programs: ["right_leg step forward; right_arm reach front waist_high > right_arm wave up_down front waist_high small repeated"]
  aliases: ["pleased to meet you", "sealing a deal", "formal greeting with a clasp", "shake on it"]
  texts: ["Step up, offer your right hand at belt level and pump two or three times.", "On being introduced she extends a forearm, which then bobs briefly in the other's grip."]
embrace a friend:
  programs: ["right_leg step forward; arms reach side chest_high > arms swing inward front chest_high bent > arms hold front chest_high bent; trunk lean forward small"]
  aliases: ["give someone a cuddle", "bear hug", "throwing your arms round a person", "hold a loved one close"]
  texts: ["He comes forward with arms wide, closes them round her back and holds on.", "Open out, wrap in, squeeze: both arms at shoulder level encircling another body."]
kiss on both cheeks:
  programs: ["trunk lean forward; arms hold front chest_high bent; head turn left > trunk lean forward; arms hold front chest_high bent; head turn right"]
  aliases: ["air kissing", "continental greeting", "a peck on each side", "mwah mwah"]
  texts: ["Holding her friend by the shoulders, she leans in with her face to one side and then the other.", "Incline toward the other person and offer the right cheek, then the left."]
slap a high five:
  programs: ["right_arm reach side head_high bent > right_arm swing forward overhead fast"]
  aliases: ["gimme five", "up top", "smacking palms with a teammate", "high-fiving"]
  texts: ["The right hand is cocked beside the head and driven forward and up to meet another.", "Put your palm in the air and clap it once against your partner's."]
bump fists:
  programs: ["right_arm move forward front chest_high bent small"]
  aliases: ["fist bump", "touching knuckles", "give some dap", "pound it"]
  texts: ["A closed right hand is pushed gently out at chest level until it meets a friend's.", "The softest of punches, short and slow enough to be a greeting."]
hand something over:
  programs: ["right_arm move forward front waist_high slow > right_arm hold front waist_high", "arms move forward front chest_high slow; trunk lean forward small"]
  aliases: ["giving someone a gift", "pass the salt", "offering a business card", "here you are", "pay the shopkeeper"]
  texts: ["She holds an object out toward the other person and waits for it to be taken.", "Extend the hand smoothly from your body at about waist level, pause, and release."]
accept a package:
  programs: ["arms reach front waist_high > arms move backward belly slow", "right_arm reach front waist_high > right_arm move backward chest"]
  aliases: ["receiving a delivery", "take what is offered", "being handed a present", "collect your order at the counter"]
  texts: ["Both hands go out empty and come back to the stomach full.", "He reaches toward the courier, takes the weight and draws it in."]
tap someone on the shoulder:
  programs: ["right_arm reach front chest_high straight > right_arm tap front chest_high small repeated"]
  aliases: ["excuse me", "getting a stranger's attention", "clap a mate on the back", "there there", "congratulatory pat"]
  texts: ["Stretch out toward the person ahead and drum lightly twice with your fingers.", "Her right arm lifts to shoulder level and gives a few small pats on somebody's coat."]
put an arm round someone:
  programs: ["right_arm swing outward up side chest_high > right_arm hold side chest_high; trunk lean right small"]
  aliases: ["side hug", "comforting a friend beside you", "huddle up for a group photo", "drape an arm over their shoulders"]
  texts: ["The right arm rises sideways and settles along a neighbour's back, the body inclining that way.", "He tucks his companion under one wing and stays so."]
whisper in an ear:
  programs: ["trunk lean right; right_arm hold mouth; head turn right", "trunk lean forward; right_arm hold mouth"]
  aliases: ["telling a secret", "murmur behind your hand", "passing on gossip", "have a quiet word"]
  texts: ["Tilt toward your neighbour and screen your lips with a cupped palm.", "She leans close to someone, one hand held at the corner of her mouth."]
walk hand in hand:
  programs: ["body walk forward slow; right_arm hold side low", "body walk forward slow; right_arm hold side waist_high bent"]
  aliases: ["strolling as a couple", "lead a child across the road", "arm in arm", "escorting someone by the elbow"]
  texts: ["They wander along together, his right arm kept a little out to the side instead of swinging.", "Gentle walking pace, one hand linked to a companion's."]
help someone up:
  programs: ["trunk bend forward; right_arm reach front low > right_arm move backward up waist_high slow; trunk lean backward"]
  aliases: ["pull a fallen player to their feet", "lending a hand off the floor", "haul a friend out of a chair", "up you get"]
  texts: ["Bend and offer your hand low down, then lean away and draw it to your waist.", "She stoops to grasp a wrist and uses her body weight to bring its owner upright."]
push someone away:
  programs: ["arms reach chest > arms move forward chest_high fast; right_leg step forward"]
  aliases: ["giving a person a shove", "back off", "barging an opponent in the chest", "two-handed push in a scuffle"]
  texts: ["Both palms load at the ribs and ram forward as a foot steps in.", "He sends the other man staggering with a sudden thrust of two arms."]
tug someone by the arm:
  programs: ["right_arm reach front waist_high fast > right_arm move backward waist_high fast; right_leg step backward; trunk lean backward"]
  aliases: ["yanking a person back", "grab a wrist and pull", "snatching a bag from a passer-by", "drag them out of the way"]
  texts: ["A hand darts out, closes, and jerks back as the body retreats a step.", "Seize the sleeve in front of you and throw your weight rearward."]
shake someone awake:
  programs: ["trunk bend forward; arms wave back_and_forth front low small fast repeated", "arms wave back_and_forth front chest_high fast repeated"]
  aliases: ["rousing a sleeper", "wake up, wake up", "rattling a person by the shoulders", "shake some sense into them"]
  texts: ["Bending over the bed, she takes hold with both hands and joggles urgently.", "Grip their shoulders and push-pull in quick short jerks."]
slap a face:
  programs: ["right_arm reach side head_high > right_arm swing inward front head_high fast; trunk twist left"]
  aliases: ["smack someone across the cheek", "boxing an ear", "open-handed blow", "give them a clout"]
  texts: ["The open right hand draws out wide and lashes across at the level of another's head.", "Outraged, she winds up and swipes from right to left, shoulders following."]
nudge with an elbow:
  programs: ["right_arm move outward side waist_high bent small fast repeated; trunk lean right small"]
  aliases: ["dig in the ribs", "elbowing your neighbour", "nudge nudge", "jostle for room"]
  texts: ["Keep the arm folded and poke its point sideways a couple of times.", "He tips toward the friend on his right and jabs him lightly, chicken-wing style."]
shield yourself from a blow:
  programs: ["arms reach face bent fast; trunk lean backward; head turn left", "body crouch; arms hold head_top; head tilt down"]
  aliases: ["flinching", "cower", "covering your head", "duck and protect the face"]
  texts: ["Both forearms shoot up before the eyes as the body shrinks away.", "Something is coming; she makes herself small with her arms over her skull."]
rock a baby:
  programs: ["arms hold other_arm chest_high; trunk sway side_to_side slow repeated; head tilt down", "arms wave side_to_side front waist_high joined slow repeated; head tilt down"]
  aliases: ["cradling an infant", "lull a newborn to sleep", "soothing the little one in your arms", "rock-a-bye"]
  texts: ["With forearms made into a nest, the father gazes down and sways softly left and right.", "Slow side-to-side swinging of the cradled arms, to the beat of a lullaby."]
lift up a child:
  programs: ["trunk bend forward; arms reach front low > arms move up front head_high", "body squat; arms reach front low > arms move up chest"]
  aliases: ["picking up a toddler", "upsy-daisy", "scoop the kid into your arms", "hoisting a puppy in the air"]
  texts: ["Bend, take her under the armpits, and swing her up until you are face to face.", "Two hands go down to knee level and rise high in front with a wriggling load."]
spoon-feed someone:
  programs: ["body sit; left_arm hold front waist_high bent; right_arm reach other_hand > body sit; right_arm move forward chest_high slow repeated; trunk lean forward small"]
  aliases: ["feeding a baby", "here comes the aeroplane", "helping a patient eat", "give them a mouthful"]
  texts: ["The seated carer loads a spoon from the bowl in her left hand and steers it gently out to another mouth.", "Scoop, then a slow reach away from yourself at chest level, many times."]
give a shoulder massage:
  programs: ["arms circle front chest_high small slow repeated", "arms fiddle front waist_high; trunk lean forward small"]
  aliases: ["kneading someone's back", "back rub", "masseur at work", "work the knots out of a friend"]
  texts: ["Standing behind the chair, he squeezes and circles with both thumbs.", "Rest your two hands on the person in front and press in slow little rounds."]
do chest compressions:
  programs: ["body kneel; trunk lean forward repeated; arms wave up_down front floor straight joined small fast repeated"]
  aliases: ["performing cpr", "resuscitate a casualty", "cardiac massage", "first aid for a stopped heart"]
  texts: ["Kneel, stack your hands, lock the elbows and push down hard twice a second.", "The rescuer's shoulders bounce above straight arms planted on someone lying on the ground."]
bandage an arm:
  programs: ["left_arm hold front waist_high; right_arm circle other_arm small repeated; head tilt down"]
  aliases: ["wrapping a sprained wrist", "dress a wound with gauze", "strapping up the forearm", "wind on hand wraps"]
  texts: ["The right hand passes over and under the outheld left forearm, paying out a roll.", "Round and round the injured limb, snugly, watching each turn."]
stroke a dog:
  programs: ["trunk bend forward; right_arm move backward front low slow repeated", "body crouch; right_arm wave back_and_forth front low slow repeated"]
  aliases: ["petting a cat", "good boy", "fussing over a pet", "smooth an animal's fur"]
  texts: ["She bends and runs her palm from head to tail at knee height, time and again.", "Get down near the animal and make long, soft passes with one hand."]
walk a dog:
  programs: ["body walk forward; right_arm hold front waist_high"]
  aliases: ["walkies", "holding a leash", "take the puppy out on its lead", "being towed by a hound"]
  texts: ["He goes down the street with his right arm drawn out ahead of him by a taut line.", "Ordinary strides, except that one fist stays forward at waist level."]
sip through a straw:
  programs: ["right_arm hold chest bent; head tilt down small"]
  aliases: ["drinking a milkshake", "slurp a smoothie", "juice box", "sucking up iced coffee"]
  texts: ["The cup stays upright against her breastbone while her head dips to meet it.", "Keep your right hand just under your chin, lower your lips and do not tip anything."]
lay the table:
  programs: ["trunk lean forward; left_arm hold front waist_high bent; right_arm move forward down waist_high repeated"]
  aliases: ["setting out plates", "put the cutlery round", "arranging place settings", "get the table ready for supper"]
  texts: ["With a stack on his left arm, he leans over and puts one piece after another in its place.", "Repeated forward placements by the right hand at tabletop level."]
open a can of soda:
  programs: ["left_arm hold front waist_high bent; right_arm fiddle other_hand > left_arm hold front waist_high bent; right_arm move up other_hand small fast"]
  aliases: ["pulling a ring-pull", "crack open a cold one", "popping a bottle cap", "peel the lid off a yoghurt"]
  texts: ["Work a fingernail under the tab and snap it upward.", "One hand grips a tin at the waist; the other picks at its top and gives a tiny jerk."]
empty a bucket:
  programs: ["arms swing backward low > arms swing forward up waist_high fast; trunk lean forward"]
  aliases: ["throwing out the dirty water", "sluice the yard", "dousing a fire with a pail", "slosh it over the car"]
  texts: ["Both arms draw back by the thigh and then heave forward, sending the contents flying.", "She takes a low two-handed backswing and flings the water out ahead."]
clap dust off the hands:
  programs: ["arms wave up_down other_hand front waist_high alternating small fast repeated"]
  aliases: ["job done", "brushing flour from your palms", "knock the chalk off", "slapping away garden dirt"]
  texts: ["The palms glance off each other, one going up as the other goes down, like cymbals.", "Finished at last, he swipes his hands briskly together three or four times."]
wipe your feet:
  programs: ["legs swing back_and_forth alternating small repeated; head tilt down", "right_leg swing back_and_forth small repeated; head tilt down"]
  aliases: ["using the doormat", "scrape mud off your soles", "cleaning boots at the threshold", "scuff your shoes before coming in"]
  texts: ["Looking down, the visitor drags each sole backward over the bristles a few times.", "Paw the ground like a bull, only gently."]
look under the bed:
  programs: ["body kneel; trunk bend forward large; head turn right; right_arm reach front floor straight"]
  aliases: ["groping beneath the sofa", "hunt for a lost slipper", "fishing a ball from under furniture", "reach a socket at floor level"]
  texts: ["On his knees with a cheek almost on the carpet, he stretches one arm into the gap.", "Kneel, get your chest low, turn your face sideways and feel ahead along the floor."]
glance at a wristwatch:
  programs: ["left_arm reach front chest_high bent; head tilt down > left_arm twist front chest_high bent small; head tilt down"]
  aliases: ["what time is it", "see if you're late", "reading a smartwatch", "consult your timepiece"]
  texts: ["The left forearm comes up level across the chest and rolls over under lowered eyes.", "Impatient, she lifts her wrist, looks at the dial and drops it."]
shine a torch:
  programs: ["body walk forward slow; right_arm wave side_to_side front chest_high slow repeated", "right_arm wave side_to_side front chest_high slow repeated; head turn left"]
  aliases: ["searching with a flashlight", "sweep the beam around", "finding the way in a power cut", "night watchman's lamp"]
  texts: ["Creeping forward, he pans his right fist from left to right and back ahead of his chest.", "Aim the light in front of you and scan slowly across the dark."]
use a cash machine:
  programs: ["right_arm move forward front chest_high small > right_arm tap front waist_high small repeated; head tilt down > right_arm reach hip"]
  aliases: ["withdrawing money at an atm", "enter your pin", "buying a ticket from a kiosk", "punch a code into a keypad"]
  texts: ["In goes the card, a finger pecks out four digits, and the notes end up in a pocket.", "Standing at a panel, she makes a small push, several downward pokes, and a move to her hip."]
cut someone's hair:
  programs: ["left_arm move up front chest_high small repeated; right_arm fiddle front chest_high"]
  aliases: ["barber at work", "hairdressing", "give a client a trim", "styling with comb and scissors"]
  texts: ["The left hand lifts a lock and the right snips along it, both at shoulder level, lock after lock.", "Elbows raised behind a seated customer; one hand combs upward as the other clicks away."]
lay bricks:
  programs: ["trunk bend forward; right_arm reach side low > right_arm move right front waist_high; left_arm reach front waist_high > right_arm tap front waist_high small repeated"]
  aliases: ["bricklaying", "build a wall", "mason with trowel and mortar", "bedding blocks in cement"]
  texts: ["Stoop for mortar, spread it along the course, set the next one on top and knock it level.", "The builder scoops from down at his side, smears at waist height and finishes with a few taps."]
milk a cow:
  programs: ["body sit; trunk lean forward; arms move down front low alternating small repeated"]
  aliases: ["hand milking", "dairymaid on a stool", "squeeze the udder into a pail", "milking a goat"]
  texts: ["Seated low and leaning in, she squeezes downward with left and right fists by turns.", "Short alternate pulls at knee level, as regular as a clock."]
scrape a windscreen:
  programs: ["trunk lean forward; right_arm wave back_and_forth front chest_high fast repeated"]
  aliases: ["de-icing the car", "clear frost off the windshield", "stripping old paint with a scraper", "chip the ice from the glass"]
  texts: ["Lean across the bonnet and jab the blade away from you in quick, hard strokes.", "His outstretched right arm chisels to and fro at chest level on a frosty morning."]
thumb a lift:
  programs: ["right_arm hold side chest_high straight; head turn right", "right_arm wave side_to_side side chest_high bent small repeated"]
  aliases: ["hitchhiking", "hitch a ride", "flagging down a bus", "stick out your thumb at the roadside"]
  texts: ["At the verge she keeps her right arm out sideways and watches the traffic come.", "One fist is offered to the road at shoulder level, thumb on top."]
run for the bus:
  programs: ["body run forward; right_arm wave side_to_side overhead repeated", "body run forward fast; right_arm hold hip"]
  aliases: ["dashing to catch a train", "wait for me", "late for the tram", "chase after a departing coach"]
  texts: ["He sprints along the pavement, flapping one hand above his head at the driver.", "A flustered run in which only one arm is free to pump."]
walk on crutches:
  programs: ["body walk forward slow unsteady; arms wave back_and_forth side low straight slow repeated; trunk lean forward", "body hop forward slow repeated; arms wave back_and_forth side low straight slow repeated"]
  aliases: ["getting about with a broken leg", "swing-through gait", "non-weight-bearing on two sticks", "hobble with a foot in plaster"]
  texts: ["Plant both tips ahead, lock your elbows, and swing the good leg through.", "Her two stiff arms go forward together and the body vaults slowly after them."]
propel a wheelchair:
  programs: ["body sit; arms move forward down side low repeated; trunk lean forward small repeated"]
  aliases: ["wheeling yourself along", "push on the handrims", "self-propelling a manual chair", "roll down the corridor seated"]
  texts: ["Seated, he catches the rims behind his hips and drives both hands forward and down, stroke after stroke.", "Symmetrical pushes beside the thighs with a slight bow each time; the legs stay still."]
take your own pulse:
  programs: ["left_arm hold front waist_high bent; right_arm hold other_hand; head tilt down", "right_arm hold neck; left_arm hold front chest_high bent; head tilt down"]
  aliases: ["checking your heart rate", "two fingers on the wrist", "count the beats", "feeling for the artery"]
  texts: ["Turn up the left palm, lay your right fingertips just below it and keep perfectly still.", "She looks down and counts, one hand resting motionless on the other wrist."]
put in eye drops:
  programs: ["head tilt up large; arms hold face bent", "head tilt up large; right_arm hold face bent"]
  aliases: ["using artificial tears", "drip medicine into an eye", "rinsing with eyewash", "nasal drops with the head back"]
  texts: ["Face to the ceiling, he holds a lid open with one hand and poises a tiny bottle over it with the other.", "Marked neck extension with the fingers hovering just above the eyes."]
frisk someone:
  programs: ["arms tap front chest_high repeated > arms tap front waist_high repeated > body crouch; arms tap front low repeated"]
  aliases: ["security pat-down", "search a suspect", "checking a passenger for weapons", "body search at the gate"]
  texts: ["The guard pats with both hands at the ribs, then the belt, and crouches to do the legs.", "Work your way down the other person from chest to shins with light, flat taps."]
help someone into a coat:
  programs: ["arms hold front waist_high > arms move up forward chest_high slow > arms tap front chest_high small"]
  aliases: ["holding a jacket for a guest", "dress another person", "draping a blanket round their shoulders", "cloakroom attendant's courtesy"]
  texts: ["Hold it open by the collar, ease it up once their arms are in, and smooth the shoulders.", "His two hands wait at waist level, rise gently away from him and end with a pat."]
