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
