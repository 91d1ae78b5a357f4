# Everyday self-care, dressing, eating and symptoms as atomic motions. Model-labelled.
drink from a cup:
  programs: ["right_arm reach mouth slow; head tilt up small"]
  aliases: ["drinking", "take a sip", "drink water"]
  texts: ["The right hand rises slowly to the lips while the head tips back slightly, then it comes down.", "Bending the right elbow brings the hand to the mouth as the chin lifts a little.", "Have some tea, mug in your right hand."]
gulp from a bottle:
  programs: ["arm hold mouth; head tilt up large"]
  aliases: ["chug", "swig"]
  texts: ["One hand stays at the mouth while the head is tipped far back.", "With the face to the ceiling, a hand is kept at the lips.", "Drain the whole bottle."]
eat with a spoon:
  programs: ["body sit; right_arm reach front waist_high > right_arm reach mouth repeated"]
  aliases: ["eating", "have a meal", "eat soup"]
  texts: ["Seated, the right hand goes from table level up to the mouth, again and again.", "The right forearm shuttles between waist height and the lips while sitting.", "Sit and spoon up your cereal right-handed."]
eat a sandwich:
  programs: ["arms reach mouth joined repeated"]
  aliases: ["bite a burger", "eat with both hands"]
  texts: ["Both hands come up together to the mouth and drop a little, repeatedly.", "The joined hands keep returning to the lips.", "Take bites from a big roll."]
cut food on a plate:
  programs: ["body sit; right_arm wave back_and_forth front waist_high small repeated; left_arm hold front waist_high"]
  aliases: ["knife and fork", "cut a steak"]
  texts: ["Seated, the right hand makes short to-and-fro strokes while the left stays still ahead.", "Small sawing motions of the right forearm beside a fixed left hand, sitting.", "Fork in the left, slice your dinner with the right."]
take a pill:
  programs: ["right_arm reach other_hand > right_arm reach mouth > head tilt up"]
  aliases: ["swallow medicine", "take a tablet"]
  texts: ["The right hand visits the left palm, goes to the mouth, and then the head tips back.", "From the other hand to the lips goes the right hand, followed by a lift of the chin.", "Pick the tablet from your palm with your right fingers and swallow it."]
smoke:
  programs: ["arm reach mouth slow repeated"]
  aliases: ["smoking", "vape", "puff a cigarette"]
  texts: ["One hand drifts up to the lips and away again at intervals.", "Unhurried, repeated trips of a hand to the mouth.", "Have a cigarette."]
brush the teeth:
  programs: ["right_arm wave side_to_side mouth small fast repeated"]
  aliases: ["toothbrushing", "clean teeth"]
  texts: ["The right hand stays at the mouth and makes quick, short sideways strokes.", "Rapid tiny oscillations of the bent right arm at the lips.", "Scrub your molars with the brush in your right hand."]
floss:
  programs: ["arms fiddle mouth"]
  aliases: ["flossing teeth", "fit a mouthguard"]
  texts: ["Both hands make fine movements at the mouth.", "The fingers of the two hands work near the lips.", "Work the thread between your teeth."]
wash the face:
  programs: ["arms circle face small repeated; trunk lean forward"]
  aliases: ["rinse face", "face scrub"]
  texts: ["Leaning forward, both hands rub the face in small circles.", "The palms loop over the cheeks repeatedly under an inclined trunk.", "Bend over the basin and lather your cheeks."]
wash the hands:
  programs: ["arms wave back_and_forth other_hand waist_high small repeated"]
  aliases: ["handwashing", "rub hands", "use sanitiser"]
  texts: ["The hands slide against each other in short strokes at waist level.", "Small repeated rubbing of palm on palm before the belly.", "Soap up under the tap for twenty seconds."]
shake the hands dry:
  programs: ["arms wave up_down front waist_high small fast repeated"]
  aliases: ["flick off water", "shake out the wrists"]
  texts: ["Both hands flick rapidly up and down in front of the waist.", "Quick little vertical shakes of the two forearms.", "There is no towel, so flick the drops off."]
comb the hair:
  programs: ["right_arm move backward down head_top repeated"]
  aliases: ["brush hair", "combing"]
  texts: ["The right hand strokes from the crown back and down, again and again.", "With the elbow high, the right hand makes repeated passes over the head.", "Run a brush through your hair with your right hand."]
shampoo:
  programs: ["arms wave head_top small fast repeated"]
  aliases: ["wash hair", "towel the hair"]
  texts: ["Both hands rub the scalp with small quick movements.", "Rapid scrubbing on top of the head by the two hands.", "Work up a lather in your hair."]
blow-dry the hair:
  programs: ["right_arm wave side_to_side side head_high small repeated; left_arm fiddle head_top"]
  aliases: ["use a hairdryer", "dry hair"]
  texts: ["The right hand wiggles beside the head while the left fingers work on the scalp.", "Small shakes of the raised right arm accompany left-hand ruffling at the crown.", "Dryer in the right hand, fluff your hair with the left."]
tie a ponytail:
  programs: ["arms fiddle head_top behind"]
  aliases: ["put hair up", "braid hair"]
  texts: ["Both hands work finely at the back of the head with the elbows raised.", "The fingers are busy behind the skull.", "Gather your hair into an elastic."]
shave:
  programs: ["right_arm move down face small slow repeated"]
  aliases: ["shaving", "use a razor"]
  texts: ["The right hand makes short slow downward strokes on the cheek.", "Careful little descents of the right hand are repeated at the face.", "Take off the stubble with the razor in your right hand."]
apply make-up:
  programs: ["arm tap face small repeated"]
  aliases: ["dab on cream", "powder the face"]
  texts: ["One hand pats the face lightly many times.", "Little repeated touches on the cheeks with one hand.", "Dab on your foundation."]
put on lipstick:
  programs: ["right_arm move outward mouth small slow"]
  aliases: ["lip balm", "wipe the lips"]
  texts: ["The right hand slides slowly a short way sideways along the lips.", "One small, careful lateral stroke at the mouth, right-handed.", "Run the balm over your lips with your right hand."]
apply deodorant:
  programs: ["left_arm hold overhead; right_arm wave up_down other_shoulder small repeated"]
  aliases: ["wash the armpit", "roll-on"]
  texts: ["The left arm stays raised while the right hand rubs up and down under that shoulder.", "Short right-hand strokes at the opposite armpit, left hand overhead.", "Lift your left arm and roll the stick on."]
rub lotion on an arm:
  programs: ["right_arm wave back_and_forth other_arm repeated"]
  aliases: ["wash the arm", "apply sunscreen"]
  texts: ["The right hand slides along the left arm and back, repeatedly.", "To-and-fro strokes of the right palm over the other forearm.", "Spread sun cream on your left arm."]
towel the back:
  programs: ["arms wave side_to_side behind chest_high repeated"]
  aliases: ["dry the back", "scrub the back"]
  texts: ["Both hands shuttle left and right behind the shoulders.", "Repeated lateral pulls of the two arms to the rear of the trunk.", "Saw the towel across your back."]
put on glasses:
  programs: ["arms reach face slow"]
  aliases: ["wear spectacles", "put on a mask"]
  texts: ["Both hands rise carefully to the sides of the eyes.", "The two elbows fold to bring the fingers to the face.", "Slide your spectacles onto your nose."]
take off glasses:
  programs: ["arm reach face > arm move forward down chest_high"]
  aliases: ["remove spectacles", "take off a mask"]
  texts: ["One hand goes to the face, then draws away forward and down.", "After touching the temple, a hand descends to chest level ahead.", "Pull your sunglasses off."]
put on a hat:
  programs: ["right_arm reach head_top"]
  aliases: ["wear a cap", "don a hat"]
  texts: ["Lift the right hand from the waist to the top of the head.", "The right arm folds upward until the hand is on the crown.", "Pop your cap on with your right hand."]
take off a hat:
  programs: ["right_arm reach head_top > right_arm move down front waist_high"]
  aliases: ["remove a cap", "doff"]
  texts: ["The right hand goes to the crown, then lowers to the waist in front.", "From the top of the head the right arm comes down ahead.", "Remove your hat indoors, using your right hand."]
put on headphones:
  programs: ["arms reach ear"]
  aliases: ["wear a headset", "insert earbuds"]
  texts: ["Both hands come up to the ears together.", "The two arms fold until the palms are beside the head.", "Settle the cups over your ears."]
put on a jacket:
  programs: ["right_arm move outward side chest_high > left_arm reach behind low > arms reach chest; trunk shrug"]
  aliases: ["wear a coat", "get dressed"]
  texts: ["The right arm pushes out sideways, the left reaches behind, then both hands come to the chest with a shrug.", "A right side extension and a low left back reach end in hunched shoulders and hands at the front.", "Right sleeve, left sleeve, and settle the coat."]
take off a jacket:
  programs: ["arms reach chest > arms move backward down behind low; trunk shrug"]
  aliases: ["remove a coat", "undress"]
  texts: ["Both hands go to the chest, then travel back and down behind the hips as the shoulders wriggle.", "From the lapels, the arms drop to the rear with a shrug.", "Let your coat slide off your shoulders."]
pull on a jumper:
  programs: ["arms reach overhead > arms move down hip"]
  aliases: ["put on a T-shirt", "wear a sweater"]
  texts: ["Raise both arms above the head, then draw the hands down to the hips.", "An overhead stretch is followed by a two-handed pull to the pelvis.", "Arms through the sleeves and tug the hem down."]
pull off a jumper:
  programs: ["arms reach hip across > arms move up overhead"]
  aliases: ["take off a T-shirt", "remove a sweater"]
  texts: ["The hands cross to opposite hips, then rise all the way above the head.", "From a crossed low grip, both arms sweep upward.", "Peel your top off over your head."]
button a shirt:
  programs: ["arms fiddle chest; head tilt down"]
  aliases: ["do up buttons", "fasten a blouse"]
  texts: ["Both hands work finely at the chest while the head looks down.", "Chin lowered, the fingers are busy at the breastbone.", "Do up your buttons."]
zip up:
  programs: ["right_arm move up chest; left_arm hold belly"]
  aliases: ["close a zipper", "zip a coat"]
  texts: ["The left hand stays at the belly while the right slides up the chest.", "The right hand rises along the midline from a fixed left hand.", "Hold the hem with your left and pull the zip up."]
knot a tie:
  programs: ["arms fiddle neck"]
  aliases: ["fasten a necklace", "fix the collar"]
  texts: ["Both hands make small movements at the throat.", "The fingers work together under the chin.", "Tie your necktie."]
buckle a belt:
  programs: ["arms fiddle belly"]
  aliases: ["fasten trousers", "tie a drawstring"]
  texts: ["Both hands work at the front of the waist.", "Fine finger activity at the navel, two-handed.", "Do up your belt."]
pull up trousers:
  programs: ["trunk bend forward; arms reach foot > arms move up hip"]
  aliases: ["put on pants", "step into jeans"]
  texts: ["Bend to bring both hands to the ankles, then straighten as they slide up to the hips.", "From the feet, the hands are drawn along the legs to the pelvis.", "Haul your jeans up."]
put on a sock:
  programs: ["body sit; right_leg lift; arms reach foot; trunk lean forward"]
  aliases: ["put on a shoe", "take off a shoe"]
  texts: ["Seated and leaning forward, raise the right knee and take both hands to the foot.", "The hands meet the lifted right foot while sitting.", "Sit on the bed and pull your right sock on."]
tie shoelaces:
  programs: ["body crouch; arms fiddle foot"]
  aliases: ["lace shoes", "do up trainers"]
  texts: ["Crouched down, both hands work finely at one foot.", "The fingers are busy at the shoe while the body stays low.", "Get down and tie a bow in your laces."]
put on gloves:
  programs: ["right_arm move backward other_hand small > left_arm move backward other_hand small"]
  aliases: ["wear mittens", "pull on gloves"]
  texts: ["The right hand tugs briefly along the left, then the left along the right.", "Each hand in turn makes a short pull over the other, right first.", "Pull on your left glove and then your right."]
roll up a sleeve:
  programs: ["right_arm move up other_arm"]
  aliases: ["push up sleeve", "bare the forearm"]
  texts: ["The right hand slides up the left arm from wrist to elbow.", "One upward stroke of the right hand along the opposite forearm.", "Push your left sleeve up."]
shoulder a bag:
  programs: ["right_arm reach low > right_arm reach own_shoulder"]
  aliases: ["put on a backpack", "sling a bag"]
  texts: ["The right hand goes down low, then lifts to the right shoulder.", "From beside the knee, the right hand comes up to its own shoulder.", "Hoist the strap onto your right shoulder."]
check the time:
  programs: ["left_arm hold front chest_high bent; head tilt down"]
  aliases: ["look at a watch", "glance at wrist"]
  texts: ["The left forearm is held level before the chest while the head tips down.", "Eyes drop to a raised, bent left arm.", "See what the watch on your left wrist says."]
reach into a pocket:
  programs: ["right_arm fiddle hip"]
  aliases: ["take out keys", "search a pocket"]
  texts: ["The right hand makes small movements at the hip.", "Fingers of the right hand rummage beside the pelvis.", "Fish for change in your right pocket."]
hands in pockets:
  programs: ["arms hold thigh"]
  aliases: ["pocketed hands", "hands on thighs"]
  texts: ["Both hands stay at the tops of the thighs.", "The arms are quiet with the palms against the upper legs.", "Hang about with your hands in your trouser pockets."]
cough:
  programs: ["right_arm hold mouth; trunk lean forward small fast repeated"]
  aliases: ["coughing", "coughing fit"]
  texts: ["The right hand covers the mouth while the trunk jerks forward slightly several times.", "Short sharp torso jolts, with the right fist at the lips.", "Hack into your right hand."]
sneeze:
  programs: ["head tilt up > head nod fast; arms reach face; trunk lean forward fast"]
  aliases: ["sneezing", "achoo"]
  texts: ["The head tips back, then snaps down with the trunk as both hands fly to the face.", "A lift of the chin precedes a sudden forward jerk into the palms.", "Ah, ah, achoo into your hands."]
blow the nose:
  programs: ["arms hold face joined; head tilt down small"]
  aliases: ["use a tissue", "wipe nose"]
  texts: ["Both hands are held together at the nose with the head slightly bowed.", "The joined fingers stay at the middle of the lowered face.", "Honk into a handkerchief."]
yawn:
  programs: ["arm reach mouth slow; head tilt up"]
  aliases: ["yawning", "cover a yawn"]
  texts: ["The head tilts back as one hand comes slowly to the mouth.", "A lazy lift of a hand to the lips, chin rising.", "Politely hide how sleepy you are."]
morning stretch:
  programs: ["arms reach overhead straight slow; trunk lean backward"]
  aliases: ["stretch oneself", "big stretch"]
  texts: ["Both arms extend slowly overhead while the trunk arches back.", "The torso leans rearward under gradually lengthening arms.", "Have a good stretch after waking."]
rub the eyes:
  programs: ["arms wave face small repeated"]
  aliases: ["tired eyes", "wipe away tears"]
  texts: ["Both hands make little repeated strokes at the eyes.", "The knuckles wiggle against the face.", "Rub the sleep out of your eyes."]
scratch the head:
  programs: ["arm wave head_top small fast repeated"]
  aliases: ["puzzled scratching", "itchy scalp"]
  texts: ["One hand jiggles quickly on top of the head.", "Tiny rapid strokes at the crown with one hand.", "Scratch your scalp as you wonder."]
wipe the brow:
  programs: ["right_arm move outward face"]
  aliases: ["mop sweat", "phew gesture"]
  texts: ["The right hand passes once across the forehead toward the outside.", "A single lateral stroke at the face with the right arm.", "Wipe the sweat off with the back of your right hand."]
fan oneself:
  programs: ["arm wave face fast repeated"]
  aliases: ["feeling hot", "fanning"]
  texts: ["One hand flaps quickly near the face.", "Rapid repeated wafts of a hand by the cheek.", "Cool yourself with a leaflet."]
headache:
  programs: ["arms hold face; head tilt down"]
  aliases: ["clutch the head", "migraine"]
  texts: ["Both hands press on the temples while the head hangs.", "The lowered face is held between the palms.", "Your head is splitting."]
sore neck:
  programs: ["right_arm wave neck small slow repeated; head tilt left"]
  aliases: ["neck pain", "massage the neck"]
  texts: ["The right hand kneads the neck slowly while the head tips left.", "Small gradual rubs at the nape with the right hand, head inclined leftward.", "Ease a crick with your right hand."]
backache:
  programs: ["arm hold lower_back; trunk lean forward"]
  aliases: ["back pain", "lumbago"]
  texts: ["One hand presses the small of the back while the trunk stoops.", "Inclined forward, the person keeps a palm on the lumbar area.", "You have put your back out."]
stomach ache:
  programs: ["arms hold belly; trunk bend forward"]
  aliases: ["belly pain", "doubled over"]
  texts: ["Both hands clutch the abdomen as the trunk folds forward.", "The torso is bent over arms pressed on the belly.", "Double up with cramps."]
chest pain:
  programs: ["right_arm hold chest; trunk lean forward"]
  aliases: ["clutch the chest", "heartburn"]
  texts: ["The right hand presses the breastbone while the torso hunches.", "Leaning forward, the person keeps the right palm on the chest.", "Grab at your heart with your right hand."]
retch:
  programs: ["trunk bend forward repeated; arm hold mouth"]
  aliases: ["vomit", "nausea", "throw up"]
  texts: ["The trunk heaves forward repeatedly with one hand over the mouth.", "Deep repeated bows, a palm at the lips.", "You are about to be sick."]
rub a knee:
  programs: ["trunk bend forward; right_arm circle knee small repeated"]
  aliases: ["knee pain", "sore knee"]
  texts: ["Bent forward, the right hand makes small circles on the knee.", "The stooping person keeps massaging the kneecap right-handed.", "Soothe the knee that you banged, with your right hand."]
shiver:
  programs: ["arms hold other_arm; trunk sway side_to_side small fast repeated"]
  aliases: ["feeling cold", "trembling"]
  texts: ["The hands grip the opposite arms while the trunk quivers.", "Tiny fast shakes of a self-hugging torso.", "You are freezing at the bus stop."]
hand tremor:
  programs: ["right_arm wave front waist_high small fast repeated"]
  aliases: ["shaky hand", "trembling hand"]
  texts: ["The right hand quivers rapidly in front at waist level.", "Fine fast oscillation of the right forearm.", "Your right hand will not keep still."]
catch the breath:
  programs: ["trunk bend forward; arms hold knee"]
  aliases: ["out of breath", "hands on knees"]
  texts: ["The trunk is bent forward with both hands braced on the knees.", "Stooped, the person props the arms on the kneecaps.", "Recover after a hard sprint."]
cover the ears:
  programs: ["arms hold ear"]
  aliases: ["block out noise", "hands over ears"]
  texts: ["Both palms stay pressed to the sides of the head.", "Elbows out, a hand is kept on each ear.", "Shut out the din."]
dust off the legs:
  programs: ["arms tap thigh repeated"]
  aliases: ["pat the thighs", "brush off crumbs"]
  texts: ["Both hands slap the thighs lightly several times.", "Repeated pats on the upper legs with the two palms.", "Knock the flour off your trousers."]
