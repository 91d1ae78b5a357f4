# Two-arm motions and held shapes, described in free words. Model-labelled.
both long arms held ahead:
  programs: ["arms hold front chest_high straight"]
  aliases: []
  texts: ["Both shoulders are maintained at 90 degrees of flexion with the elbows extended, and no movement occurs.", "Lock your elbows and keep both arms out in front at shoulder level; stay there and breathe normally.", "She stays frozen with her two arms stretched forwards, level with her chest, not bent at all."]
both long arms held sideways:
  programs: ["arms hold side chest_high straight"]
  aliases: []
  texts: ["Both shoulders are maintained at 90 degrees of abduction with the elbows extended, and no movement occurs.", "Lock your elbows and keep both arms out wide in a T; stay there and breathe normally.", "She stays frozen with her two arms stretched out like aeroplane wings, not bent at all."]
both long arms held overhead:
  programs: ["arms hold overhead straight"]
  aliases: []
  texts: ["Both shoulders are maintained at 180 degrees of elevation with the elbows extended, and no movement occurs.", "Lock your elbows and keep both arms up above your head; stay there and breathe normally.", "She stays frozen with her two arms stretched up at the ceiling, not bent at all."]
both hands resting on the hips:
  programs: ["arms hold hip bent"]
  aliases: []
  texts: ["With both elbows flexed, the hands remain in static contact with the iliac crests throughout the recording.", "Bend your arms and keep both hands on your hips until I say so.", "He just waits there, elbows bent, with his two hands planted on his hips."]
both hands resting on the head:
  programs: ["arms hold head_top bent"]
  aliases: []
  texts: ["With both elbows flexed, the hands remain in static contact with the top of the skull throughout the recording.", "Bend your arms and keep both hands on top of your head until I say so.", "He just waits there, elbows bent, with his two hands planted on his head."]
both hands resting on the lower back:
  programs: ["arms hold lower_back bent"]
  aliases: []
  texts: ["With both elbows flexed, the hands remain in static contact with the lumbar region throughout the recording.", "Bend your arms and keep both hands in the small of your back until I say so.", "He just waits there, elbows bent, with his two hands planted on his lower back."]
both hands resting on the belly:
  programs: ["arms hold belly bent"]
  aliases: []
  texts: ["With both elbows flexed, the hands remain in static contact with the abdomen throughout the recording.", "Bend your arms and keep both hands on your stomach until I say so.", "He just waits there, elbows bent, with his two hands planted on his tummy."]
both hands resting on the face:
  programs: ["arms hold face bent"]
  aliases: []
  texts: ["With both elbows flexed, the hands remain in static contact with the face throughout the recording.", "Bend your arms and keep both hands over your face until I say so.", "He just waits there, elbows bent, with his two hands planted on his cheeks and eyes."]
hands striking together at the chest:
  programs: ["arms tap other_hand chest_high repeated"]
  aliases: []
  texts: ["The two hands converge, collide at the midline at chest level and separate, in a repeating cycle.", "Smack your palms together at chest height, open them, and keep that rhythm going.", "Her hands hit each other again and again level with her chest, making quite a noise."]
hands striking together overhead:
  programs: ["arms tap other_hand overhead repeated"]
  aliases: []
  texts: ["The two hands converge, collide at the midline above the head and separate, in a repeating cycle.", "Smack your palms together high over your head, open them, and keep that rhythm going.", "Her hands hit each other again and again up above her head, making quite a noise."]
hands striking together below the waist:
  programs: ["arms tap other_hand low repeated"]
  aliases: []
  texts: ["The two hands converge, collide at the midline below the waist and separate, in a repeating cycle.", "Smack your palms together down low, open them, and keep that rhythm going.", "Her hands hit each other again and again down by her thighs, making quite a noise."]
arms opened wide then folded:
  programs: ["arms reach side chest_high straight > arms hold other_arm chest_high bent"]
  aliases: []
  texts: ["Both extended arms abduct to horizontal, then the forearms cross and stay against each other at chest level.", "Spread your arms long at shoulder height, then fold them over your chest and stay so.", "He stretches both arms straight out sideways and afterwards tucks one over the other across his chest."]
arms opened wide then hands meeting:
  programs: ["arms reach side chest_high straight > arms tap other_hand front chest_high"]
  aliases: []
  texts: ["Both extended arms abduct to horizontal, then the hands strike once in front of the sternum.", "Spread your arms long at shoulder height, then bring the palms together with a smack before your chest.", "He stretches both arms straight out sideways and afterwards slaps his hands together in front at chest height."]
forearms folded then released:
  programs: ["arms reach other_arm chest_high bent > arms rest"]
  aliases: []
  texts: ["The upper limbs go from being brought into a crossed, flexed position at the chest to hanging freely.", "Cross your forearms over your chest, and then let them hang by your sides.", "She folds her arms, each hand going to the other arm at chest level, and next she drops them."]
forearms hanging then folded:
  programs: ["arms rest > arms reach other_arm chest_high bent"]
  aliases: []
  texts: ["The upper limbs go from hanging freely to a crossed, flexed position at the chest.", "Let your arms hang by your sides, and then cross your forearms over your chest.", "She has her arms dangling, and next she folds them, each hand going to the other arm at chest level."]
pushing ahead together:
  programs: ["arms move forward chest_high repeated"]
  aliases: []
  texts: ["The hands are driven linearly forward at chest level simultaneously, and the cycle is repeated several times.", "Press straight out from the chest with both hands at once, and keep the reps coming.", "He keeps shoving the air ahead of his chest, his two arms going out at the same moment."]
pushing ahead in turn:
  programs: ["arms move forward chest_high alternating repeated"]
  aliases: []
  texts: ["The hands are driven linearly forward at chest level in antiphase, and the cycle is repeated several times.", "Press straight out from the chest with one hand and then the other, and keep the reps coming.", "He keeps shoving the air ahead of his chest, his two arms going out by turns."]
pressing overhead together:
  programs: ["arms move up overhead repeated"]
  aliases: []
  texts: ["The hands rise vertically to above the head in repeated cycles, the left and right sides moving in phase.", "Drive both hands together straight up over your head, come back, and go again.", "She pushes up towards the ceiling over and over, using both arms in unison."]
pressing overhead in turn:
  programs: ["arms move up overhead alternating repeated"]
  aliases: []
  texts: ["The hands rise vertically to above the head in repeated cycles, the left and right sides moving half a cycle apart.", "Drive left, then right, straight up over your head, come back, and go again.", "She pushes up towards the ceiling over and over, one arm going up while the other comes down."]
elbows bending together slowly:
  programs: ["arms curl slow repeated"]
  aliases: []
  texts: ["Both elbows flex and extend cyclically, in synchrony at a low rate, while the upper arms remain still.", "Pin your elbows and curl the forearms up and down, both together, slow, for the whole set.", "His forearms keep folding up and opening out again, the two at once and unhurriedly."]
elbows bending in turn quickly:
  programs: ["arms curl alternating fast repeated"]
  aliases: []
  texts: ["Both elbows flex and extend cyclically, reciprocally at a high rate, while the upper arms remain still.", "Pin your elbows and curl the forearms up and down, left and right alternately, quick, for the whole set.", "His forearms keep folding up and opening out again, one after the other and in a hurry."]
both arms arcing apart at the chest:
  programs: ["arms swing outward chest_high straight"]
  aliases: []
  texts: ["The extended arms undergo bilateral horizontal abduction at shoulder level, so that the hands move away from the midline.", "With long arms at shoulder height, sweep both hands from the middle out wide.", "Her two straight arms swing open like a pair of gates, staying about level with her chest."]
both arms arcing inward at the chest:
  programs: ["arms swing inward chest_high straight"]
  aliases: []
  texts: ["The extended arms undergo bilateral horizontal adduction at shoulder level, so that the hands move towards the midline.", "With long arms at shoulder height, sweep both hands from out wide in across the middle.", "Her two straight arms swing shut like a pair of gates, staying about level with her chest."]
joined hands swung left at the waist:
  programs: ["arms swing left waist_high joined fast; trunk twist left"]
  aliases: []
  texts: ["With the hands coupled, both arms arc rapidly from right to left at waist level as the trunk rotates the same way.", "Grip with both hands together and swing hard to your left at belt height, turning your chest with it.", "Holding something in both fists, he whips it round waist high towards the left, and his upper body twists along."]
joined hands swung right at the waist:
  programs: ["arms swing right waist_high joined fast; trunk twist right"]
  aliases: []
  texts: ["With the hands coupled, both arms arc rapidly from left to right at waist level as the trunk rotates the same way.", "Grip with both hands together and swing hard to your right at belt height, turning your chest with it.", "Holding something in both fists, he whips it round waist high towards the right, and his upper body twists along."]
joined hands raised then driven down:
  programs: ["arms reach overhead joined > arms swing down front joined fast"]
  aliases: []
  texts: ["The clasped hands are positioned above the head, then accelerate downward in an arc anterior to the body.", "Hands together, take them high overhead, then swing them down in front of you with all your speed.", "She gets both hands over her head, one gripping the other, and heaves them suddenly downwards ahead of her."]
joined hands lowered then driven up:
  programs: ["arms reach low joined > arms swing up front joined fast"]
  aliases: []
  texts: ["The clasped hands are positioned below the waist, then accelerate upward in an arc anterior to the body.", "Hands together, take them down low, then swing them up in front of you with all your speed.", "She gets both hands down by her thighs, one gripping the other, and heaves them suddenly upwards ahead of her."]
two handed wind up at one shoulder and sweep:
  programs: ["arms reach behind head_high joined; trunk twist right > arms swing down left joined fast; trunk twist left"]
  aliases: []
  texts: ["The joined hands rise behind the body to head level with rightward trunk rotation, then arc rapidly down and leftward as the trunk reverses.", "Turn right and take both hands back together as high as your head, then unwind, swinging fast down and through to the left.", "Hands clasped, he twists right and lifts them behind his head, then lashes them down and leftwards while twisting left."]
both arms lifted forward to overhead and lowered:
  programs: ["arms swing up forward overhead straight > arms swing down straight"]
  aliases: []
  texts: ["Both extended arms elevate through the sagittal plane until they are above the head, and then arc back down.", "Sweep your straight arms up through the front all the way overhead, then sweep them down again.", "Keeping her elbows stiff, she swings both arms forwards and up over her head, and afterwards back down."]
both arms lifted sideways to overhead and lowered:
  programs: ["arms swing up outward overhead straight > arms swing down straight"]
  aliases: []
  texts: ["Both extended arms elevate through the frontal plane until they are above the head, and then arc back down.", "Sweep your straight arms up out through the sides all the way overhead, then sweep them down again.", "Keeping her elbows stiff, she swings both arms outwards and up over her head, and afterwards back down."]
hands from the chest thrust ahead:
  programs: ["arms reach chest bent > arms move forward straight fast"]
  aliases: []
  texts: ["Both hands are drawn to the sternum with flexed elbows, then projected rapidly anteriorly to full extension.", "Gather both hands at your chest, elbows bent, then fire them forward until the arms are straight.", "He tucks his hands in against his chest and suddenly shoots both arms straight out ahead."]
hands from the chest thrust up:
  programs: ["arms reach chest bent > arms move up straight fast"]
  aliases: []
  texts: ["Both hands are drawn to the sternum with flexed elbows, then projected rapidly superiorly to full extension.", "Gather both hands at your chest, elbows bent, then fire them upward until the arms are straight.", "He tucks his hands in against his chest and suddenly shoots both arms straight into the air."]
hands from the chest thrust apart:
  programs: ["arms reach chest bent > arms move outward straight fast"]
  aliases: []
  texts: ["Both hands are drawn to the sternum with flexed elbows, then projected rapidly laterally to full extension.", "Gather both hands at your chest, elbows bent, then fire them out to the sides until the arms are straight.", "He tucks his hands in against his chest and suddenly shoots both arms straight out sideways."]
reach ahead with both and gather to the chest:
  programs: ["arms reach front straight > arms move backward chest bent"]
  aliases: []
  texts: ["Both arms extend anteriorly, then the elbows flex and the hands retract along a line to the sternum.", "Stretch both arms long in front of you, then bend them and pull the hands back into your chest.", "She holds out both arms straight ahead as if something were coming and draws it back to her chest, elbows folding."]
reach ahead with both and gather to the belly:
  programs: ["arms reach front straight > arms move backward belly bent"]
  aliases: []
  texts: ["Both arms extend anteriorly, then the elbows flex and the hands retract along a line to the abdomen.", "Stretch both arms long in front of you, then bend them and pull the hands back into your stomach.", "She holds out both arms straight ahead as if something were coming and draws it back to her tummy, elbows folding."]
both hands patting the thighs in turn:
  programs: ["arms tap thigh alternating repeated"]
  aliases: []
  texts: ["The left and right hands make alternate brief contacts with the thighs in a continuing rhythm.", "Pat your thighs with one hand and then the other, left, right, left, right, without stopping.", "He drums away on the tops of his legs, the two hands taking turns over and over."]
both hands patting the chest in turn:
  programs: ["arms tap chest alternating repeated"]
  aliases: []
  texts: ["The left and right hands make alternate brief contacts with the sternum in a continuing rhythm.", "Pat your chest with one hand and then the other, left, right, left, right, without stopping.", "He drums away on his chest, the two hands taking turns over and over."]
both hands patting the head in turn:
  programs: ["arms tap head_top alternating repeated"]
  aliases: []
  texts: ["The left and right hands make alternate brief contacts with the top of the head in a continuing rhythm.", "Pat your head with one hand and then the other, left, right, left, right, without stopping.", "He drums away on the crown of his head, the two hands taking turns over and over."]
palms joined and held at the chest:
  programs: ["arms hold other_hand chest_high joined"]
  aliases: []
  texts: ["The palms remain pressed against one another at the level of the sternum, with no measurable movement of either arm.", "Press your hands together at heart level and hold that shape, keeping your breathing easy.", "Her hands stay flat against each other at chest height, and she does not stir for a while."]
palms joined and held overhead:
  programs: ["arms hold other_hand overhead joined"]
  aliases: []
  texts: ["The palms remain pressed against one another above the head, with no measurable movement of either arm.", "Press your hands together high above your head and hold that shape, keeping your breathing easy.", "Her hands stay flat against each other over her head, and she does not stir for a while."]
hands crossing to opposite shoulders slowly:
  programs: ["arms reach other_shoulder bent slow"]
  aliases: []
  texts: ["Both elbows flex and each hand travels at low speed across the midline to the contralateral shoulder.", "Slowly bend your arms and take the right hand to the left shoulder and the left hand to the right.", "He wraps his arms round himself bit by bit, so that each hand lands on the opposite shoulder."]
hands crossing to opposite shoulders quickly:
  programs: ["arms reach other_shoulder bent fast"]
  aliases: []
  texts: ["Both elbows flex and each hand travels at high speed across the midline to the contralateral shoulder.", "Quickly bend your arms and take the right hand to the left shoulder and the left hand to the right.", "He wraps his arms round himself all of a sudden, so that each hand lands on the opposite shoulder."]
one arm overhead and the other at the hip:
  programs: ["right_arm hold overhead straight; left_arm hold hip bent"]
  aliases: []
  texts: ["The right arm is sustained vertically overhead with the elbow extended, whereas the left is flexed with its hand on the pelvis.", "Hold your right arm straight up, and keep the left bent with the hand on your hip.", "She poses with her right arm stretched at the sky while her left hand sits on her hip, elbow out."]
one arm overhead and the other out sideways:
  programs: ["right_arm hold overhead straight; left_arm hold side chest_high straight"]
  aliases: []
  texts: ["The right arm is sustained vertically overhead with the elbow extended, whereas the left is extended laterally at shoulder level.", "Hold your right arm straight up, and keep the left long and out to the side at shoulder height.", "She poses with her right arm stretched at the sky while her left arm sticks straight out sideways from the shoulder."]
one arm overhead and the other hanging:
  programs: ["right_arm hold overhead straight; left_arm rest"]
  aliases: []
  texts: ["The right arm is sustained vertically overhead with the elbow extended, whereas the left hangs passively.", "Hold your right arm straight up, and keep the left relaxed by your side.", "She poses with her right arm stretched at the sky while her left arm just dangles."]
one hand tapping the other held arm:
  programs: ["left_arm hold front bent; right_arm tap other_arm repeated"]
  aliases: []
  texts: ["The flexed left arm is kept still in front while the right hand repeatedly strikes its forearm.", "Hold your left arm bent in front of you and keep patting it with your right hand.", "With his left arm crooked ahead of him, his right hand slaps that forearm again and again."]
one hand working at the other held arm:
  programs: ["left_arm hold front bent; right_arm fiddle other_arm repeated"]
  aliases: []
  texts: ["The flexed left arm is kept still in front while the right hand makes continual fine manipulations on its forearm.", "Hold your left arm bent in front of you and keep picking at its sleeve with your right hand.", "With his left arm crooked ahead of him, his right hand fumbles with a cuff button on it again and again."]
bent arms held up beside the head:
  programs: ["arms hold side head_high bent"]
  aliases: []
  texts: ["Both elbows are held at about 90 degrees, the hands stationary at head level and lateral to the body.", "Keep both hands up at eye level out to either side, elbows bent, and do not let them sink.", "She stays with her arms crooked and both hands as high as her face, off to the sides like goalposts."]
bent arms held up in front of the head:
  programs: ["arms hold front head_high bent"]
  aliases: []
  texts: ["Both elbows are held at about 90 degrees, the hands stationary at head level and anterior to the body.", "Keep both hands up at eye level in front of you, elbows bent, and do not let them sink.", "She stays with her arms crooked and both hands as high as her face, ahead of her like a guard."]
hands rubbing slowly:
  programs: ["arms wave back_and_forth other_hand alternating small slow repeated"]
  aliases: []
  texts: ["The palms stay in contact and slide forward and backward in opposition, with small amplitude and low frequency.", "Put palm against palm and keep rubbing slowly, one going a little forward as the other goes back.", "He rubs his hands against each other lazily, to and fro in short opposite strokes, as it is cold outside."]
hands rubbing quickly:
  programs: ["arms wave back_and_forth other_hand alternating small fast repeated"]
  aliases: []
  texts: ["The palms stay in contact and slide forward and backward in opposition, with small amplitude and high frequency.", "Put palm against palm and keep rubbing briskly, one going a little forward as the other goes back.", "He rubs his hands against each other furiously, to and fro in short opposite strokes, as it is cold outside."]
both arms flapping widely:
  programs: ["arms wave up_down side straight large repeated"]
  aliases: []
  texts: ["Both extended arms oscillate vertically at the sides of the body through a wide range, cycle after cycle.", "Arms long and out to the sides, keep beating them up and down in huge strokes.", "She flaps her straight arms beside her like a bird, up and down a long way each time."]
both arms flapping slightly:
  programs: ["arms wave up_down side straight small repeated"]
  aliases: []
  texts: ["Both extended arms oscillate vertically at the sides of the body through a narrow range, cycle after cycle.", "Arms long and out to the sides, keep beating them up and down in tiny strokes.", "She flaps her straight arms beside her like a bird, up and down only an inch or two each time."]
pulling down from overhead together:
  programs: ["arms reach overhead > arms move down chest_high repeated"]
  aliases: []
  texts: ["After both hands are elevated above the head, they descend linearly to chest level simultaneously, a number of times.", "Reach up high with both hands, then keep hauling down to chest height, both at once.", "He puts his hands over his head and tugs them down as far as his chest again and again, the two together."]
pulling down from overhead in turn:
  programs: ["arms reach overhead > arms move down chest_high alternating repeated"]
  aliases: []
  texts: ["After both hands are elevated above the head, they descend linearly to chest level alternately, a number of times.", "Reach up high with both hands, then keep hauling down to chest height, hand over hand.", "He puts his hands over his head and tugs them down as far as his chest again and again, first one and then the other."]
single quick meeting of the hands:
  programs: ["arms tap other_hand front chest_high fast"]
  aliases: []
  texts: ["Both hands converge at high speed and make one contact anterior to the sternum, at the midline.", "Bring your palms together just once in front of your chest, sharp and fast.", "Her two hands come in and hit each other one time ahead of her chest, in a flash."]
single slow meeting of the hands:
  programs: ["arms tap other_hand front chest_high slow"]
  aliases: []
  texts: ["Both hands converge at low speed and make one contact anterior to the sternum, at the midline.", "Bring your palms together just once in front of your chest, slow and soft.", "Her two hands come in and hit each other one time ahead of her chest, ever so slowly."]
forearms brought across at the chest:
  programs: ["arms reach across chest_high"]
  aliases: []
  texts: ["Each hand travels past the midline to the contralateral side, so that the forearms intersect at chest level.", "Take each hand over to the opposite side, making an X with your arms at chest height.", "His arms cross over one another level with his chest, each hand ending on the wrong side."]
forearms brought across overhead:
  programs: ["arms reach across overhead"]
  aliases: []
  texts: ["Each hand travels past the midline to the contralateral side, so that the forearms intersect above the head.", "Take each hand over to the opposite side, making an X with your arms over your head.", "His arms cross over one another high above him, each hand ending on the wrong side."]
forearms brought across low:
  programs: ["arms reach across low"]
  aliases: []
  texts: ["Each hand travels past the midline to the contralateral side, so that the forearms intersect below the waist.", "Take each hand over to the opposite side, making an X with your arms down low.", "His arms cross over one another down by his thighs, each hand ending on the wrong side."]
arms opening then closing:
  programs: ["arms swing outward chest_high > arms swing inward chest_high"]
  aliases: []
  texts: ["At shoulder level both arms first abduct horizontally and then adduct, the two sides mirroring each other.", "At chest height, swing both arms out wide, then swing them in across your body.", "She flings her arms apart level with her chest, and after that in over each other."]
arms closing then opening:
  programs: ["arms swing inward chest_high > arms swing outward chest_high"]
  aliases: []
  texts: ["At shoulder level both arms first adduct horizontally and then abduct, the two sides mirroring each other.", "At chest height, swing both arms in across your body, then swing them out wide.", "She flings her arms in over each other level with her chest, and after that apart."]
both hands pressing down slowly in front:
  programs: ["arms move down front slow"]
  aliases: []
  texts: ["Both hands translate vertically downward in front of the trunk at a low, constant speed, staying level with each other.", "Slowly press both palms straight down in front of you, as though the air were thick.", "His two hands sink gradually in a straight line ahead of him, like a conductor asking for less."]
both hands pressing up slowly in front:
  programs: ["arms move up front slow"]
  aliases: []
  texts: ["Both hands translate vertically upward in front of the trunk at a low, constant speed, staying level with each other.", "Slowly press both palms straight up in front of you, as though the air were thick.", "His two hands rise gradually in a straight line ahead of him, like a conductor asking for more."]
straight arms scissoring vertically:
  programs: ["arms wave up_down front straight alternating repeated"]
  aliases: []
  texts: ["The extended arms oscillate vertically in front of the trunk in antiphase, for a number of cycles.", "Arms long out in front, keep them going up and down in turn, like scissors.", "Her stiff arms keep moving up and down ahead of her, first one and then the other."]
straight arms scissoring sideways:
  programs: ["arms wave side_to_side front straight alternating repeated"]
  aliases: []
  texts: ["The extended arms oscillate laterally in front of the trunk in antiphase, for a number of cycles.", "Arms long out in front, keep them going side to side in turn, like scissors.", "Her stiff arms keep moving left and right ahead of her, first one and then the other."]
two handed throw from behind the head:
  programs: ["arms reach head_top bent > arms swing forward overhead fast"]
  aliases: []
  texts: ["Both hands are brought behind the head with flexed elbows, then arc rapidly forward above the head.", "Take both hands to the back of your head, elbows bent, then sling them forward over the top fast.", "He gets a ball behind his head with both arms bent and hurls it ahead from overhead."]
two handed throw from below the waist:
  programs: ["arms reach low > arms swing forward up fast"]
  aliases: []
  texts: ["Both hands are brought below the waist, then arc rapidly forward and upward.", "Take both hands down low, then sling them forward and up fast.", "He gets a ball down by his knees in both hands and hurls it ahead and upwards."]
both hands to the ears and down:
  programs: ["arms reach ear > arms rest"]
  aliases: []
  texts: ["Both hands move simultaneously to the ears, make contact, and return to hang beside the trunk.", "Touch both hands to your ears, and then let the arms relax by your sides.", "She puts her two hands on her ears for an instant and lets them fall again."]
both hands to the knees and down:
  programs: ["arms reach knee > arms rest"]
  aliases: []
  texts: ["Both hands move simultaneously to the knees, make contact, and return to hang beside the trunk.", "Touch both hands to your knees, and then let the arms relax by your sides.", "She puts her two hands on her knees for an instant and lets them fall again."]
both hands to the shoulders and down:
  programs: ["arms reach own_shoulder > arms rest"]
  aliases: []
  texts: ["Both hands move simultaneously to the ipsilateral shoulders, make contact, and return to hang beside the trunk.", "Touch both hands to your own shoulders, and then let the arms relax by your sides.", "She puts her two hands on her shoulders for an instant and lets them fall again."]
both hands to the neck and down:
  programs: ["arms reach neck > arms rest"]
  aliases: []
  texts: ["Both hands move simultaneously to the cervical region, make contact, and return to hang beside the trunk.", "Touch both hands to your neck, and then let the arms relax by your sides.", "She puts her two hands on her neck for an instant and lets them fall again."]
one arm up and the other down:
  programs: ["right_arm reach overhead straight; left_arm reach low straight"]
  aliases: []
  texts: ["The right arm extends above the head at the same time as the left extends below the waist, both elbows straight.", "Reach long in two directions at once: right arm up overhead, left arm down low.", "His right arm stretches straight up over his head while the left one stretches straight down by his leg."]
one arm ahead and the other behind:
  programs: ["right_arm reach front straight; left_arm reach behind straight"]
  aliases: []
  texts: ["The right arm extends anteriorly at the same time as the left extends posteriorly, both elbows straight.", "Reach long in two directions at once: right arm out in front, left arm back behind you.", "His right arm stretches straight ahead while the left one stretches straight out behind."]
fine work with both hands at the neck:
  programs: ["arms fiddle neck"]
  aliases: []
  texts: ["Both hands remain at the throat and perform small irregular finger movements, with little displacement of the arms.", "Keep both hands at your collar and let the fingers work away at the fastening.", "She fumbles with both hands at something on her neck, which seems to be a stubborn knot."]
fine work with both hands at the belly:
  programs: ["arms fiddle belly"]
  aliases: []
  texts: ["Both hands remain at the abdomen and perform small irregular finger movements, with little displacement of the arms.", "Keep both hands at your belly and let the fingers work away at the fastening.", "She fumbles with both hands at something on her tummy, which seems to be a stubborn knot."]
fine work with both hands at the feet:
  programs: ["arms fiddle foot"]
  aliases: []
  texts: ["Both hands remain at the foot and perform small irregular finger movements, with little displacement of the arms.", "Keep both hands at your shoe and let the fingers work away at the fastening.", "She fumbles with both hands at something on her foot, which seems to be a stubborn knot."]
both arms swaying overhead together:
  programs: ["arms wave side_to_side overhead joined slow repeated"]
  aliases: []
  texts: ["The coupled hands oscillate laterally as one unit above the head, at a low frequency.", "Clasp your hands and keep swaying them slowly left and right, high over your head.", "With his hands locked together above him, he rocks them lazily from one side to the other, over and over."]
both arms swaying low together:
  programs: ["arms wave side_to_side low joined slow repeated"]
  aliases: []
  texts: ["The coupled hands oscillate laterally as one unit below the waist, at a low frequency.", "Clasp your hands and keep swaying them slowly left and right, down below your belt.", "With his hands locked together down low, he rocks them lazily from one side to the other, over and over."]
hands drawn apart in a line at the waist:
  programs: ["arms move outward front waist_high"]
  aliases: []
  texts: ["Anterior to the body at waist level, the hands translate symmetrically away from the midline along a straight path.", "At belt height in front, slide both hands straight out away from each other, evenly.", "Her hands spread apart along a line ahead of her waist, as if she were stretching an accordion."]
hands drawn together in a line at the waist:
  programs: ["arms move inward front waist_high"]
  aliases: []
  texts: ["Anterior to the body at waist level, the hands translate symmetrically towards the midline along a straight path.", "At belt height in front, slide both hands straight in towards each other, evenly.", "Her hands close in along a line ahead of her waist, as if she were squashing an accordion."]
hands rolling round each other forward:
  programs: ["arms circle sagittal forward front chest_high bent alternating small repeated"]
  aliases: []
  texts: ["With flexed elbows, the hands make small alternating forward revolutions in the sagittal plane in front of the chest, continuously.", "Elbows bent, keep rolling one hand over the other in little forward circles in front of your chest.", "His bent arms tumble round each other before his chest in small loops, away from him over the top, on and on."]
hands rolling round each other backward:
  programs: ["arms circle sagittal backward front chest_high bent alternating small repeated"]
  aliases: []
  texts: ["With flexed elbows, the hands make small alternating backward revolutions in the sagittal plane in front of the chest, continuously.", "Elbows bent, keep rolling one hand over the other in little backward circles in front of your chest.", "His bent arms tumble round each other before his chest in small loops, towards him over the top, on and on."]
shoulders lifting with forearms opening:
  programs: ["trunk shrug; arms reach side waist_high bent"]
  aliases: []
  texts: ["Both scapulae elevate briefly while the arms flex and carry the hands laterally at waist level.", "Hitch your shoulders up to your ears while your bent arms open out to the sides at belt height.", "She hunches her shoulders up for a second, elbows bent and hands going out beside her waist."]
shoulders lifting with arms hanging:
  programs: ["trunk shrug; arms rest"]
  aliases: []
  texts: ["Both scapulae elevate briefly while the arms hang passively beside the trunk.", "Hitch your shoulders up to your ears while your arms stay loose by your sides.", "She hunches her shoulders up for a second, her arms just dangling."]
