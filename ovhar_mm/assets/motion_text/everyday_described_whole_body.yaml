# Legs, trunk and whole body with the arms, described in free words. Model-labelled.
one step forward with both arms rising ahead:
  programs: ["right_leg step forward; arms reach front chest_high"]
  aliases: []
  texts: ["The right foot is placed one pace anteriorly while both hands rise to shoulder level in front of the trunk.", "Step forward with your right foot, and at the same time bring both hands up ahead to chest height.", "As she takes a pace ahead on her right leg, her two hands come up in front of her chest."]
one step backward with both arms rising ahead:
  programs: ["right_leg step backward; arms reach front chest_high"]
  aliases: []
  texts: ["The right foot is placed one pace posteriorly while both hands rise to shoulder level in front of the trunk.", "Step back with your right foot, and at the same time bring both hands up ahead to chest height.", "As she takes a pace backwards on her right leg, her two hands come up in front of her chest."]
one step outward with both arms rising ahead:
  programs: ["right_leg step outward; arms reach front chest_high"]
  aliases: []
  texts: ["The right foot is placed one pace laterally while both hands rise to shoulder level in front of the trunk.", "Step out to the side with your right foot, and at the same time bring both hands up ahead to chest height.", "As she takes a pace sideways on her right leg, her two hands come up in front of her chest."]
long stride and sink forward with hands on hips:
  programs: ["right_leg lunge forward; arms hold hip"]
  aliases: []
  texts: ["The right leg takes a long anterior stride and the pelvis descends with deep knee flexion, the hands remaining on the hips.", "Hands stay on your hips; take a big step forward with the right leg and sink down into it.", "He plants his right foot far ahead and drops low, never taking his hands off his hips."]
long stride and sink backward with hands on hips:
  programs: ["right_leg lunge backward; arms hold hip"]
  aliases: []
  texts: ["The right leg takes a long posterior stride and the pelvis descends with deep knee flexion, the hands remaining on the hips.", "Hands stay on your hips; take a big step back with the right leg and sink down into it.", "He plants his right foot far behind and drops low, never taking his hands off his hips."]
long stride and sink outward with hands on hips:
  programs: ["right_leg lunge outward; arms hold hip"]
  aliases: []
  texts: ["The right leg takes a long lateral stride and the pelvis descends with deep knee flexion, the hands remaining on the hips.", "Hands stay on your hips; take a big step out wide with the right leg and sink down into it.", "He plants his right foot far out to the side and drops low, never taking his hands off his hips."]
right leg lunging with a right arm thrust:
  programs: ["right_leg lunge forward; right_arm move forward chest_high straight fast"]
  aliases: []
  texts: ["The right leg lunges anteriorly while the right hand is projected rapidly forward at shoulder level to full elbow extension.", "Drive into a deep forward lunge on the right leg as you shoot the right arm straight out at chest height.", "She strides out low on her right foot, and in the same instant her right arm stabs straight ahead from the shoulder."]
left leg lunging with a right arm thrust:
  programs: ["left_leg lunge forward; right_arm move forward chest_high straight fast"]
  aliases: []
  texts: ["The left leg lunges anteriorly while the right hand is projected rapidly forward at shoulder level to full elbow extension.", "Drive into a deep forward lunge on the left leg as you shoot the right arm straight out at chest height.", "She strides out low on her left foot, and in the same instant her right arm stabs straight ahead from the shoulder."]
lunges in turn with arms overhead:
  programs: ["legs lunge forward alternating repeated; arms hold overhead"]
  aliases: []
  texts: ["The legs perform alternate forward lunges for several repetitions, while both arms are sustained above the head.", "Keep your arms up overhead and lunge forward, right leg, left leg, and on you go.", "With his arms stuck up above him, he keeps striding ahead and dipping a knee, swapping legs each time."]
lunges in turn with arms out wide:
  programs: ["legs lunge forward alternating repeated; arms hold side chest_high"]
  aliases: []
  texts: ["The legs perform alternate forward lunges for several repetitions, while both arms are sustained laterally at shoulder level.", "Keep your arms out wide at shoulder height and lunge forward, right leg, left leg, and on you go.", "With his arms stuck out sideways from his shoulders, he keeps striding ahead and dipping a knee, swapping legs each time."]
quick kick forward behind a guard:
  programs: ["right_leg kick forward fast; arms hold front head_high bent"]
  aliases: []
  texts: ["The right foot is accelerated anteriorly by rapid knee extension, while both flexed arms stay in front at head level.", "Keep both hands up ahead of your face, elbows bent, and snap a kick to the front with the right leg.", "Her right foot lashes out ahead in a flash, her bent arms staying up in front at eye level."]
quick kick backward behind a guard:
  programs: ["right_leg kick backward fast; arms hold front head_high bent"]
  aliases: []
  texts: ["The right foot is accelerated posteriorly by rapid knee extension, while both flexed arms stay in front at head level.", "Keep both hands up ahead of your face, elbows bent, and snap a kick behind you with the right leg.", "Her right foot lashes out backwards in a flash, her bent arms staying up in front at eye level."]
quick kick outward behind a guard:
  programs: ["right_leg kick outward fast; arms hold front head_high bent"]
  aliases: []
  texts: ["The right foot is accelerated laterally by rapid knee extension, while both flexed arms stay in front at head level.", "Keep both hands up ahead of your face, elbows bent, and snap a kick out to the side with the right leg.", "Her right foot lashes out sideways in a flash, her bent arms staying up in front at eye level."]
step then kick:
  programs: ["left_leg step forward > right_leg kick forward"]
  aliases: []
  texts: ["The left foot advances one pace, and once that is complete the right leg kicks anteriorly.", "First step in with the left, then kick ahead with the right; do not blend the two.", "He boots his right foot forwards, but only after he has taken a pace forwards with the left."]
kick then step:
  programs: ["right_leg kick forward > left_leg step forward"]
  aliases: []
  texts: ["The right leg kicks anteriorly, and once that is complete the left foot advances one pace.", "First kick ahead with the right, then step in with the left; do not blend the two.", "He takes a pace forwards with his left foot, but only after he has booted the right one forwards."]
squat with arms ahead:
  programs: ["body squat; arms hold front chest_high straight"]
  aliases: []
  texts: ["The hips and knees flex to about 90 degrees and extend again, while the arms are kept extended forward at shoulder level.", "Sit your hips down and stand back up, holding your arms straight ahead at chest height the whole way.", "She sinks on bent knees and comes up again, with both arms sticking straight out in front of her shoulders."]
squat with arms overhead:
  programs: ["body squat; arms hold overhead straight"]
  aliases: []
  texts: ["The hips and knees flex to about 90 degrees and extend again, while the arms are kept extended above the head.", "Sit your hips down and stand back up, holding your arms straight up overhead the whole way.", "She sinks on bent knees and comes up again, with both arms stretched over her head."]
squat with arms folded:
  programs: ["body squat; arms hold other_arm"]
  aliases: []
  texts: ["The hips and knees flex to about 90 degrees and extend again, while the arms are kept folded on one another.", "Sit your hips down and stand back up, holding your arms folded the whole way.", "She sinks on bent knees and comes up again, with both arms crossed."]
repeated slow shallow squats:
  programs: ["body squat small slow repeated"]
  aliases: []
  texts: ["The pelvis repeatedly descends and rises through a small range of knee flexion, at a low cadence.", "Keep squatting just a quarter of the way and standing again, slow and controlled.", "He goes down a little on his haunches and back up, over and over, taking his time."]
repeated quick shallow squats:
  programs: ["body squat small fast repeated"]
  aliases: []
  texts: ["The pelvis repeatedly descends and rises through a small range of knee flexion, at a high cadence.", "Keep squatting just a quarter of the way and standing again, as fast as you can.", "He goes down a little on his haunches and back up, over and over, in a hurry."]
repeated slow deep squats:
  programs: ["body squat large slow repeated"]
  aliases: []
  texts: ["The pelvis repeatedly descends and rises through a large range of knee flexion, at a low cadence.", "Keep squatting all the way down and standing again, slow and controlled.", "He goes down really low on his haunches and back up, over and over, taking his time."]
repeated quick deep squats:
  programs: ["body squat large fast repeated"]
  aliases: []
  texts: ["The pelvis repeatedly descends and rises through a large range of knee flexion, at a high cadence.", "Keep squatting all the way down and standing again, as fast as you can.", "He goes down really low on his haunches and back up, over and over, in a hurry."]
squat then press:
  programs: ["body squat > arms move up overhead"]
  aliases: []
  texts: ["A squat and return to standing is followed by a vertical push of both hands above the head.", "Squat down and stand, and when you have finished that, press both hands up overhead.", "She dips on bent knees and rises; next she shoves both hands straight up over her head."]
press then squat:
  programs: ["arms move up overhead > body squat"]
  aliases: []
  texts: ["A vertical push of both hands above the head is followed by a squat and return to standing.", "Press both hands up overhead, and when you have finished that, squat down and stand.", "She shoves both hands straight up over her head; next she dips on bent knees and rises."]
bend and reach the floor with one hand then lift:
  programs: ["trunk bend forward; right_arm reach front floor > body stand; right_arm reach waist_high"]
  aliases: []
  texts: ["The trunk flexes deeply as the right hand descends to the floor in front; the subject then stands upright, lifting to waist level.", "Fold forward and get your right hand to the ground ahead, then stand tall and bring the load up to your belt.", "He stoops right over for something on the floor in front, takes it in his right hand, and straightens up with it at his waist."]
bend and reach the floor with both hands then lift:
  programs: ["trunk bend forward; arms reach front floor > body stand; arms reach waist_high"]
  aliases: []
  texts: ["The trunk flexes deeply as both hands descend to the floor in front; the subject then stands upright, lifting to waist level.", "Fold forward and get both hands to the ground ahead, then stand tall and bring the load up to your belt.", "He stoops right over for something on the floor in front, takes it in both hands, and straightens up with it at his waist."]
crouch to the floor then lift to the chest:
  programs: ["body crouch; arms reach floor > body stand; arms reach chest_high"]
  aliases: []
  texts: ["From a crouch with both hands reaching the ground, the subject extends to standing while raising the hands to chest level.", "Get down low with both hands to the floor, then stand and take them up to chest height.", "She hunkers down to grab a box off the ground with both hands and stands, hoisting it as high as her chest."]
crouch to the floor then lift overhead:
  programs: ["body crouch; arms reach floor > body stand; arms reach overhead"]
  aliases: []
  texts: ["From a crouch with both hands reaching the ground, the subject extends to standing while raising the hands above the head.", "Get down low with both hands to the floor, then stand and take them all the way overhead.", "She hunkers down to grab a box off the ground with both hands and stands, hoisting it over her head."]
side lean left with the opposite arm overhead:
  programs: ["trunk lean left; right_arm reach overhead"]
  aliases: []
  texts: ["The trunk flexes laterally to the left while the right hand is elevated above the head.", "Reach your right arm up over your head as you tip your upper body to the left.", "He tilts over towards his left, and meanwhile his right hand goes up high above him."]
side lean right with the opposite arm overhead:
  programs: ["trunk lean right; left_arm reach overhead"]
  aliases: []
  texts: ["The trunk flexes laterally to the right while the left hand is elevated above the head.", "Reach your left arm up over your head as you tip your upper body to the right.", "He tilts over towards his right, and meanwhile his left hand goes up high above him."]
folding with a twist to the left foot:
  programs: ["trunk bend forward; trunk twist left; right_arm reach foot across"]
  aliases: []
  texts: ["Deep trunk flexion is combined with leftward rotation, taking the right hand across the midline to the contralateral foot.", "Fold forward, turn to the left, and take your right hand across to the opposite foot.", "She doubles over and twists left, so that her right hand crosses over and touches the far shoe."]
folding with a twist to the right foot:
  programs: ["trunk bend forward; trunk twist right; left_arm reach foot across"]
  aliases: []
  texts: ["Deep trunk flexion is combined with rightward rotation, taking the left hand across the midline to the contralateral foot.", "Fold forward, turn to the right, and take your left hand across to the opposite foot.", "She doubles over and twists right, so that her left hand crosses over and touches the far shoe."]
trunk turning both ways with arms wide:
  programs: ["trunk twist repeated; arms hold side chest_high straight"]
  aliases: []
  texts: ["The trunk rotates alternately left and right for several cycles, with the arms extended laterally at shoulder level.", "Keep your arms long and out in a T, and turn your chest one way, then the other, again and again.", "His upper body swivels to and fro repeatedly while his straight arms stick out sideways from the shoulders."]
trunk turning both ways with hands behind the head:
  programs: ["trunk twist repeated; arms hold head_top bent"]
  aliases: []
  texts: ["The trunk rotates alternately left and right for several cycles, with the arms flexed and the hands on the occiput.", "Keep your elbows bent and hands behind your head, and turn your chest one way, then the other, again and again.", "His upper body swivels to and fro repeatedly while his hands stay on the back of his head, elbows out."]
two footed leap up with an arm swing:
  programs: ["arms swing backward low > body jump up; arms swing up"]
  aliases: []
  texts: ["Both arms swing posteriorly below the waist, then upward as the subject takes off from both feet, travelling vertically.", "Swing your arms back low, then throw them up as you spring straight up off both feet.", "She sweeps her hands back past her legs and then flings them upwards, leaping into the air with feet together."]
two footed leap forward with an arm swing:
  programs: ["arms swing backward low > body jump forward; arms swing up"]
  aliases: []
  texts: ["Both arms swing posteriorly below the waist, then upward as the subject takes off from both feet, travelling anteriorly.", "Swing your arms back low, then throw them up as you spring forward off both feet.", "She sweeps her hands back past her legs and then flings them upwards, leaping ahead with feet together."]
two footed leap backward with an arm swing:
  programs: ["arms swing backward low > body jump backward; arms swing up"]
  aliases: []
  texts: ["Both arms swing posteriorly below the waist, then upward as the subject takes off from both feet, travelling posteriorly.", "Swing your arms back low, then throw them up as you spring backward off both feet.", "She sweeps her hands back past her legs and then flings them upwards, leaping backwards with feet together."]
two footed leap right with an arm swing:
  programs: ["arms swing backward low > body jump right; arms swing up"]
  aliases: []
  texts: ["Both arms swing posteriorly below the waist, then upward as the subject takes off from both feet, travelling to the right.", "Swing your arms back low, then throw them up as you spring to your right off both feet.", "She sweeps her hands back past her legs and then flings them upwards, leaping off to the right with feet together."]
bounding with legs opening and arms overhead:
  programs: ["body jump repeated; legs spread; arms swing outward up overhead repeated"]
  aliases: []
  texts: ["During repeated jumps the legs abduct and close, while both arms arc laterally up to above the head on each cycle.", "Keep jumping your feet apart and together, swinging both arms out and up over your head each time.", "He bounces again and again, legs opening and shutting, his arms flying out sideways and up above him."]
bounding with legs opening and arms to the shoulders:
  programs: ["body jump repeated; legs spread; arms swing outward up chest_high repeated"]
  aliases: []
  texts: ["During repeated jumps the legs abduct and close, while both arms arc laterally up to shoulder level on each cycle.", "Keep jumping your feet apart and together, swinging both arms out and up only as far as your shoulders each time.", "He bounces again and again, legs opening and shutting, his arms flying out sideways and up to shoulder height."]
small quick bounds on both feet with wrists circling:
  programs: ["body jump small fast repeated; arms circle side waist_high small repeated"]
  aliases: []
  texts: ["Low, rapid two-footed jumps are repeated while the hands make small circles beside the body at waist level.", "Stay light with quick little bounces off both feet, and keep turning small circles with your hands beside your waist.", "She keeps springing just off the ground, fast, on two feet, her hands twirling in little rings at either side of her waist."]
small quick bounds on one foot with wrists circling:
  programs: ["body hop small fast repeated; arms circle side waist_high small repeated"]
  aliases: []
  texts: ["Low, rapid single-leg hops are repeated while the hands make small circles beside the body at waist level.", "Stay light with quick little bounces off one foot, and keep turning small circles with your hands beside your waist.", "She keeps springing just off the ground, fast, on one leg, her hands twirling in little rings at either side of her waist."]
lowering onto a seat slowly with hands on thighs:
  programs: ["body sit_down slow; arms hold thigh"]
  aliases: []
  texts: ["The subject transfers slowly from standing to sitting, hips and knees flexing, with both hands resting on the thighs.", "Keep your hands on your thighs and lower yourself onto the chair, slowly and under control.", "The old man eases down into his seat, both hands braced on the tops of his legs."]
rising from a seat slowly with hands on thighs:
  programs: ["body stand_up slow; arms hold thigh"]
  aliases: []
  texts: ["The subject transfers slowly from sitting to standing, hips and knees extending, with both hands resting on the thighs.", "Keep your hands on your thighs and push yourself up off the chair, slowly and under control.", "The old man gradually gets out of his seat, both hands braced on the tops of his legs."]
quickly up then down at a chair:
  programs: ["body stand_up fast > body sit_down fast"]
  aliases: []
  texts: ["A rapid sit-to-stand transition is immediately followed by an equally rapid stand-to-sit transition, with no pause.", "Spring up out of the chair as fast as you can, then drop straight back onto it.", "She shoots up from her seat, changes her mind, and plops down again just as fast."]
quickly down then up at a chair:
  programs: ["body sit_down fast > body stand_up fast"]
  aliases: []
  texts: ["A rapid stand-to-sit transition is immediately followed by an equally rapid sit-to-stand transition, with no pause.", "Drop onto the chair as fast as you can, then spring straight back out of it.", "She plops into her seat, changes her mind, and shoots up again just as fast."]
getting down to sitting on the ground:
  programs: ["body sit_down on_floor"]
  aliases: []
  texts: ["The pelvis descends from standing height until it rests on the ground, the trunk staying roughly upright.", "From your feet, lower yourself until you are seated on the mat; there is no chair today.", "He was standing, and now settles on his bottom on the carpet without much fuss."]
getting up from sitting on the ground:
  programs: ["body stand_up on_floor"]
  aliases: []
  texts: ["The pelvis leaves the ground from a seated posture and rises to standing height, the trunk staying roughly upright.", "From your seat on the mat, come up onto your feet; there is no chair today.", "He was sitting on the carpet, and now clambers to his feet without much fuss."]
knee lift with the opposite hand once:
  programs: ["right_leg lift ; left_arm reach knee"]
  aliases: []
  texts: ["The right hip and knee flex to raise the thigh while the left hand moves to meet that knee, one time.", "Drive your right knee up and touch it with your left hand as it comes, just once.", "Up comes her right knee, and her left hand goes to meet it, a single time."]
knee lift with the opposite hand repeatedly:
  programs: ["right_leg lift repeated; left_arm reach knee repeated"]
  aliases: []
  texts: ["The right hip and knee flex to raise the thigh while the left hand moves to meet that knee, over many cycles.", "Drive your right knee up and touch it with your left hand as it comes, rep after rep.", "Up comes her right knee, and her left hand goes to meet it, again and again."]
heels rising with arms overhead:
  programs: ["body tiptoe; arms reach overhead straight"]
  aliases: []
  texts: ["Both ankles plantarflex to lift the heels while the extended arms move above the head.", "Rise onto the balls of your feet as you stretch both arms long towards the ceiling.", "He goes up on his toes, and at the same time his straight arms go high over his head."]
heels rising with arms out wide:
  programs: ["body tiptoe; arms reach side chest_high straight"]
  aliases: []
  texts: ["Both ankles plantarflex to lift the heels while the extended arms move laterally to shoulder level.", "Rise onto the balls of your feet as you stretch both arms long out wide at shoulder height.", "He goes up on his toes, and at the same time his straight arms go out sideways, level with his shoulders."]
whole body pivot to the left then walking off:
  programs: ["body turn left > body walk forward"]
  aliases: []
  texts: ["The whole body, feet included, rotates leftward about the vertical axis, after which forward gait begins.", "Turn yourself right round over your left shoulder, feet and all, then walk on ahead.", "She swings her entire body round to the left and then sets off walking the way she now faces."]
whole body pivot to the right then walking off:
  programs: ["body turn right > body walk forward"]
  aliases: []
  texts: ["The whole body, feet included, rotates rightward about the vertical axis, after which forward gait begins.", "Turn yourself right round over your right shoulder, feet and all, then walk on ahead.", "She swings her entire body round to the right and then sets off walking the way she now faces."]
toppling forward:
  programs: ["body stand unsteady > body fall forward fast"]
  aliases: []
  texts: ["After a period of increased postural sway in standing, the body drops rapidly anteriorly and strikes the ground.", "Wobble on your feet for a moment, then let yourself go down fast onto your front on the crash mat.", "He teeters where he stands and then suddenly keels over face first, ending on the floor."]
toppling backward:
  programs: ["body stand unsteady > body fall backward fast"]
  aliases: []
  texts: ["After a period of increased postural sway in standing, the body drops rapidly posteriorly and strikes the ground.", "Wobble on your feet for a moment, then let yourself go down fast onto your back on the crash mat.", "He teeters where he stands and then suddenly keels over backwards, ending on the floor."]
toppling to the right:
  programs: ["body stand unsteady > body fall right fast"]
  aliases: []
  texts: ["After a period of increased postural sway in standing, the body drops rapidly to the right and strikes the ground.", "Wobble on your feet for a moment, then let yourself go down fast to your right on the crash mat.", "He teeters where he stands and then suddenly keels over to his right, ending on the floor."]
run up and leap with one arm high:
  programs: ["body run forward > body jump up; right_arm reach overhead"]
  aliases: []
  texts: ["A forward running approach ends in a vertical two-footed jump, during which the right hand is elevated above the head.", "Run in, then take off straight up from both feet and get your right hand high over your head.", "She dashes ahead and then springs upwards off two feet, her right hand going up above her."]
run up and leap with both arms high:
  programs: ["body run forward > body jump up; arms reach overhead"]
  aliases: []
  texts: ["A forward running approach ends in a vertical two-footed jump, during which both hands are elevated above the head.", "Run in, then take off straight up from both feet and get both hands high over your head.", "She dashes ahead and then springs upwards off two feet, both her hands going up above her."]
step with an underarm delivery:
  programs: ["right_arm reach behind low > left_leg step forward; right_arm swing forward up fast"]
  aliases: []
  texts: ["The right hand retracts behind the body below the waist; the left foot then advances as the arm arcs rapidly forward and upward.", "Take the right hand back down low, then step in with the left foot and whip it forward and up.", "He draws his right hand behind him, by his thigh, then strides on his left leg while slinging the arm ahead and upwards."]
step with an overarm delivery:
  programs: ["right_arm reach behind head_high > left_leg step forward; right_arm swing forward down fast"]
  aliases: []
  texts: ["The right hand retracts behind the body at head level; the left foot then advances as the arm arcs rapidly forward and downward.", "Take the right hand back up by your head, then step in with the left foot and whip it forward and down.", "He draws his right hand behind him, as high as his ear, then strides on his left leg while slinging the arm ahead and downwards."]
leg swinging fore and aft with a steadying arm:
  programs: ["right_leg swing back_and_forth repeated; left_arm hold side"]
  aliases: []
  texts: ["The right leg oscillates from the hip in the sagittal plane while the left hand is kept still lateral to the body.", "Steady yourself with the left hand out to the side and keep swinging your right leg forward and back.", "Her right leg goes ahead and behind like a pendulum, her left hand staying put on a rail beside her."]
leg swinging sideways with a steadying arm:
  programs: ["right_leg swing side_to_side repeated; left_arm hold side"]
  aliases: []
  texts: ["The right leg oscillates from the hip in the frontal plane while the left hand is kept still lateral to the body.", "Steady yourself with the left hand out to the side and keep swinging your right leg left and right.", "Her right leg goes from side to side like a pendulum, her left hand staying put on a rail beside her."]
straight body on hands and toes held:
  programs: ["body plank"]
  aliases: []
  texts: ["Supported face down on the hands and toes with the trunk rigid, the subject remains motionless.", "Make one straight line on your hands and toes, and hold it there.", "He is propped stiff as a board on his palms and toes, not moving an inch."]
straight body on hands and toes lowering and rising:
  programs: ["body plank repeated"]
  aliases: []
  texts: ["Supported face down on the hands and toes with the trunk rigid, the subject repeatedly lowers and raises the body by elbow flexion.", "Make one straight line on your hands and toes, and keep taking the chest to the floor and back up.", "He is propped stiff as a board on his palms and toes, sinking and pushing up over and over."]
straight body on hands and toes with knees driving:
  programs: ["body plank ; legs lift alternating repeated"]
  aliases: []
  texts: ["Supported face down on the hands and toes with the trunk rigid, the subject repeatedly draws alternate knees towards the chest.", "Make one straight line on your hands and toes, and keep driving one knee in and then the other.", "He is propped stiff as a board on his palms and toes, pulling his knees up by turns again and again."]
crouch plank crouch and jump:
  programs: ["body crouch > body plank > body crouch > body jump up"]
  aliases: []
  texts: ["The subject crouches, extends into a straight support on hands and toes, returns to the crouch, and finally jumps vertically.", "Get down low, shoot the feet back to a plank, bring them in again, and finish with a jump straight up.", "She hunkers down, stretches out stiff on her hands and toes, hunkers again and then leaps into the air."]
crouch plank crouch and stand:
  programs: ["body crouch > body plank > body crouch > body stand"]
  aliases: []
  texts: ["The subject crouches, extends into a straight support on hands and toes, returns to the crouch, and finally stands upright.", "Get down low, shoot the feet back to a plank, bring them in again, and finish standing tall.", "She hunkers down, stretches out stiff on her hands and toes, hunkers again and then is simply upright."]
knees dipping with arms swinging together:
  programs: ["body bounce repeated; arms wave back_and_forth repeated"]
  aliases: []
  texts: ["Shallow rhythmic knee flexion continues with the feet grounded, while the arms oscillate forward and backward in phase.", "Keep a soft bounce in the knees and swing your arms forward and back, both together.", "He bobs at the knees to the music, arms going ahead and behind at the same time, on and on."]
knees dipping with arms swinging in turn:
  programs: ["body bounce repeated; arms wave back_and_forth alternating repeated"]
  aliases: []
  texts: ["Shallow rhythmic knee flexion continues with the feet grounded, while the arms oscillate forward and backward in antiphase.", "Keep a soft bounce in the knees and swing your arms forward and back, one against the other.", "He bobs at the knees to the music, arms going ahead and behind by turns, on and on."]
step left then right and hands meeting:
  programs: ["left_leg step left > right_leg step right > arms tap other_hand"]
  aliases: []
  texts: ["The left foot steps leftward, the right foot then steps rightward, and lastly the hands strike one another.", "Step out to the left on that foot, then out to the right on the other, and finish by smacking your palms together.", "She puts her left foot out to the left, then her right foot out to the right, and ends with one clap."]
step right then left and hands meeting:
  programs: ["right_leg step right > left_leg step left > arms tap other_hand"]
  aliases: []
  texts: ["The right foot steps rightward, the left foot then steps leftward, and lastly the hands strike one another.", "Step out to the right on that foot, then out to the left on the other, and finish by smacking your palms together.", "She puts her right foot out to the right, then her left foot out to the left, and ends with one clap."]
hips circling with hands on hips:
  programs: ["trunk circle repeated; arms hold hip"]
  aliases: []
  texts: ["With the hands fixed on the iliac crests, the pelvis revolves in a horizontal loop for several cycles.", "Hands on your hips, keep rolling the hips round in a ring.", "He has his hands on his hips, and his middle goes round and round."]
trunk rocking sideways with hands on hips:
  programs: ["trunk sway side_to_side repeated; arms hold hip"]
  aliases: []
  texts: ["With the hands fixed on the iliac crests, the trunk oscillates in the frontal plane for several cycles.", "Hands on your hips, keep rocking your upper body left and right.", "He has his hands on his hips, and his torso tips from side to side repeatedly."]
trunk rocking fore and aft with hands on hips:
  programs: ["trunk sway back_and_forth repeated; arms hold hip"]
  aliases: []
  texts: ["With the hands fixed on the iliac crests, the trunk oscillates in the sagittal plane for several cycles.", "Hands on your hips, keep rocking your upper body forward and back.", "He has his hands on his hips, and his torso tips forwards and backwards repeatedly."]
kneeling with the trunk folding:
  programs: ["body kneel; trunk bend forward; arms reach front floor"]
  aliases: []
  texts: ["With the weight on both knees, the trunk flexes deeply and the hands reach the ground in front.", "Stay down on your knees and fold forward, taking both hands to the floor ahead.", "She is on her knees, and she bows right over until her hands meet the ground before her."]
kneeling with the arms lifting:
  programs: ["body kneel; arms reach overhead"]
  aliases: []
  texts: ["With the weight on both knees, both hands are elevated above the head.", "Stay down on your knees and take both hands up over your head.", "She is on her knees, and she lifts her two hands high above her."]
balanced with one leg behind and arms wide:
  programs: ["right_leg raise backward straight; trunk lean forward; arms hold side chest_high"]
  aliases: []
  texts: ["The extended right leg is held posteriorly off the ground, the trunk inclines forward, and both arms stay abducted at shoulder level.", "Arms out wide at shoulder height, lean forward and hold your straight right leg up behind you.", "He balances with his right leg stuck straight out behind, tipping forwards, his arms spread level with his shoulders."]
balanced with one leg ahead and arms wide:
  programs: ["right_leg raise forward straight; trunk lean backward; arms hold side chest_high"]
  aliases: []
  texts: ["The extended right leg is held anteriorly off the ground, the trunk inclines backward, and both arms stay abducted at shoulder level.", "Arms out wide at shoulder height, lean back and hold your straight right leg up in front.", "He balances with his right leg stuck straight out ahead, tipping backwards, his arms spread level with his shoulders."]
a step ahead and a step back:
  programs: ["right_leg step forward > right_leg step backward"]
  aliases: []
  texts: ["The right leg makes an ordinary forward step, then steps posteriorly to its starting place.", "Step forward on the right leg, then push off and step that same foot back again.", "She puts her right foot one pace ahead, and then takes it back to where it was."]
a lunge ahead and a step back:
  programs: ["right_leg lunge forward > right_leg step backward"]
  aliases: []
  texts: ["The right leg makes a long forward lunge with deep knee flexion, then steps posteriorly to its starting place.", "Lunge forward on the right leg, then push off and step that same foot back again.", "She strides far ahead on her right foot and sinks low, and then takes it back to where it was."]
squat then jump:
  programs: ["body squat > body jump up"]
  aliases: []
  texts: ["The hips and knees flex into a squat and extend, leading into a vertical two-footed jump.", "Squat down, come up, and go straight into a jump towards the ceiling.", "He dips down on bent knees and rises, and next he leaps up off both feet."]
squat then kick:
  programs: ["body squat > right_leg kick forward"]
  aliases: []
  texts: ["The hips and knees flex into a squat and extend, leading into an anterior kick of the right leg.", "Squat down, come up, and go straight into a front kick with the right leg.", "He dips down on bent knees and rises, and next he boots his right foot ahead."]
squat then heel rise:
  programs: ["body squat > body tiptoe"]
  aliases: []
  texts: ["The hips and knees flex into a squat and extend, leading into a rise onto the forefeet.", "Squat down, come up, and go straight into a lift onto your toes.", "He dips down on bent knees and rises, and next he goes up on tiptoe."]
shallow bow and return:
  programs: ["trunk lean forward; arms rest > body stand"]
  aliases: []
  texts: ["The trunk flexes forward by about 20 degrees with the arms passive, then returns to upright standing.", "Arms relaxed by your sides, tip forward a touch from the hips, then stand tall again.", "With her arms hanging, she inclines her upper body forwards and then straightens up once more."]
deep bow and return:
  programs: ["trunk bend forward; arms rest > body stand"]
  aliases: []
  texts: ["The trunk flexes forward by about 90 degrees with the arms passive, then returns to upright standing.", "Arms relaxed by your sides, fold right over from the hips, then stand tall again.", "With her arms hanging, she doubles right over forwards and then straightens up once more."]
one footed hop to the left with arms wide:
  programs: ["body hop left; arms hold side chest_high"]
  aliases: []
  texts: ["The subject takes off and lands on the same foot, displacing leftward, with both arms held abducted at shoulder level.", "Arms out wide at shoulder height for balance, hop to your left on one leg.", "On one foot he springs off to the left, keeping his arms spread level with his shoulders."]
one footed hop to the right with arms wide:
  programs: ["body hop right; arms hold side chest_high"]
  aliases: []
  texts: ["The subject takes off and lands on the same foot, displacing rightward, with both arms held abducted at shoulder level.", "Arms out wide at shoulder height for balance, hop to your right on one leg.", "On one foot he springs off to the right, keeping his arms spread level with his shoulders."]
stamping once:
  programs: ["right_leg tap large"]
  aliases: []
  texts: ["The right foot is raised well clear of the ground and driven down onto it, a single time.", "Lift high and stamp the floor once with your right foot.", "In a temper she gives one great stomp with her right foot, and the floor shakes."]
stamping in turn:
  programs: ["legs tap alternating large repeated"]
  aliases: []
  texts: ["The two feet are alternately raised well clear of the ground and driven down onto it, in a continuing rhythm.", "Lift high and stamp the floor with one foot and then the other, again and again.", "In a temper she keeps giving great stomps, left and right by turns, and the floor shakes."]
