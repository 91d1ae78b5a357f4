# Lying postures, described in free words. Model-labelled.
flat on the back with limbs long:
  programs: ["body lie supine; arms rest; legs rest"]
  aliases: []
  texts: ["The body is horizontal with the posterior surface bearing the weight, arms alongside the trunk and legs extended and still.", "Lie flat, face up, with your arms by your sides and your legs long, and let everything relax.", "He is stretched out on the bed with his nose to the ceiling, legs straight, arms next to him."]
flat on the front with limbs long:
  programs: ["body lie prone; arms rest; legs rest"]
  aliases: []
  texts: ["The body is horizontal with the anterior surface bearing the weight, arms alongside the trunk and legs extended and still.", "Lie flat, face down, with your arms by your sides and your legs long, and let everything relax.", "He is stretched out on the bed with his tummy to the mattress, legs straight, arms next to him."]
weight on the shoulder blades and heels:
  programs: ["body lie supine"]
  aliases: []
  texts: ["In recumbency, the load is borne by the occiput, scapulae, sacrum and heels, without movement.", "Lie so that you feel the mat under both shoulder blades, your seat and your heels.", "She lies there with her back and bottom sinking into the mattress and her front uppermost."]
weight on the chest and kneecaps:
  programs: ["body lie prone"]
  aliases: []
  texts: ["In recumbency, the load is borne by the sternum, abdomen and patellae, without movement.", "Lie so that you feel the mat under your chest, belly and the fronts of your thighs.", "She lies there with her chest and stomach sinking into the mattress and her back uppermost."]
weight on the right shoulder and hip:
  programs: ["body lie on_right"]
  aliases: []
  texts: ["In recumbency, the load is borne by the right acromion, ribs and greater trochanter, without movement.", "Lie so that you feel the mat under your right shoulder and right hip only.", "She lies there with her right flank sinking into the mattress and her left side uppermost."]
weight on the left shoulder and hip:
  programs: ["body lie on_left"]
  aliases: []
  texts: ["In recumbency, the load is borne by the left acromion, ribs and greater trochanter, without movement.", "Lie so that you feel the mat under your left shoulder and left hip only.", "She lies there with her left flank sinking into the mattress and her right side uppermost."]
fully on the right side with legs straight:
  programs: ["body lie on_right; legs rest"]
  aliases: []
  texts: ["The subject is in right lateral decubitus, the shoulder line at 90 degrees to the bed and both knees extended.", "Lie on your right side with the shoulders and hips stacked, and keep both legs long.", "He lies straight as a log, legs unbent, with his left shoulder pointing at the ceiling and the other underneath."]
fully on the left side with legs straight:
  programs: ["body lie on_left; legs rest"]
  aliases: []
  texts: ["The subject is in left lateral decubitus, the shoulder line at 90 degrees to the bed and both knees extended.", "Lie on your left side with the shoulders and hips stacked, and keep both legs long.", "He lies straight as a log, legs unbent, with his right shoulder pointing at the ceiling and the other underneath."]
on the right side with knees bent:
  programs: ["body lie on_right; legs bend"]
  aliases: []
  texts: ["The trunk lies straight on its right lateral aspect, while both knees are kept in moderate flexion.", "Settle on your right side, back long, and keep a comfortable bend in both of your knees.", "She is asleep on her right side, with her legs crooked at the knee, one on top of the other."]
on the left side with knees bent:
  programs: ["body lie on_left; legs bend"]
  aliases: []
  texts: ["The trunk lies straight on its left lateral aspect, while both knees are kept in moderate flexion.", "Settle on your left side, back long, and keep a comfortable bend in both of your knees.", "She is asleep on her left side, with her legs crooked at the knee, one on top of the other."]
balled up on the right side:
  programs: ["body lie on_right curled"]
  aliases: []
  texts: ["Lying on the right side, the subject has the spine rounded and the hips and knees flexed so that the thighs approach the chest.", "On your right side, draw the knees up to your chest, round your back and stay small.", "He lies in a tight ball like an unborn baby, his right shoulder and hip against the bed."]
balled up on the left side:
  programs: ["body lie on_left curled"]
  aliases: []
  texts: ["Lying on the left side, the subject has the spine rounded and the hips and knees flexed so that the thighs approach the chest.", "On your left side, draw the knees up to your chest, round your back and stay small.", "He lies in a tight ball like an unborn baby, his left shoulder and hip against the bed."]
tilted slightly right from the back:
  programs: ["body lie on_right rolled small"]
  aliases: []
  texts: ["From supine, the trunk is rotated about 30 degrees about its long axis towards the right side and remains there.", "From flat on your back, be tipped just a little onto your right side, and rest like that.", "She lies mostly on her back, turned a bit towards her right."]
tilted slightly left from the back:
  programs: ["body lie on_left rolled small"]
  aliases: []
  texts: ["From supine, the trunk is rotated about 30 degrees about its long axis towards the left side and remains there.", "From flat on your back, be tipped just a little onto your left side, and rest like that.", "She lies mostly on her back, turned a bit towards her left."]
tilted far right from the back:
  programs: ["body lie on_right rolled large"]
  aliases: []
  texts: ["From supine, the trunk is rotated about 60 degrees about its long axis towards the right side and remains there.", "From flat on your back, be tipped most of the way onto your right side, and rest like that.", "She lies nearly but not quite on her side, turned well towards her right."]
tilted far left from the back:
  programs: ["body lie on_left rolled large"]
  aliases: []
  texts: ["From supine, the trunk is rotated about 60 degrees about its long axis towards the left side and remains there.", "From flat on your back, be tipped most of the way onto your left side, and rest like that.", "She lies nearly but not quite on her side, turned well towards her left."]
wedged low under the left:
  programs: ["body lie on_right rolled small"]
  aliases: []
  texts: ["A wedge beneath the left side of the back tilts the recumbent body roughly 25 degrees from flat, loading the right side.", "Lie back with a thin bolster lifting your left shoulder and hip, so that you tip slightly to the right.", "His left side is propped a little way off the mattress by pillows behind his back, so he lies slanted towards the other side."]
wedged low under the right:
  programs: ["body lie on_left rolled small"]
  aliases: []
  texts: ["A wedge beneath the right side of the back tilts the recumbent body roughly 25 degrees from flat, loading the left side.", "Lie back with a thin bolster lifting your right shoulder and hip, so that you tip slightly to the left.", "His right side is propped a little way off the mattress by pillows behind his back, so he lies slanted towards the other side."]
wedged high under the left:
  programs: ["body lie on_right rolled large"]
  aliases: []
  texts: ["A wedge beneath the left side of the back tilts the recumbent body roughly 65 degrees from flat, loading the right side.", "Lie back with a thick bolster lifting your left shoulder and hip, so that you tip steeply to the right.", "His left side is propped a long way off the mattress by pillows behind his back, so he lies slanted towards the other side."]
wedged high under the right:
  programs: ["body lie on_left rolled large"]
  aliases: []
  texts: ["A wedge beneath the right side of the back tilts the recumbent body roughly 65 degrees from flat, loading the left side.", "Lie back with a thick bolster lifting your right shoulder and hip, so that you tip steeply to the left.", "His right side is propped a long way off the mattress by pillows behind his back, so he lies slanted towards the other side."]
partway between the back and the right side:
  programs: ["body lie on_right rolled"]
  aliases: []
  texts: ["The recumbent trunk is oblique, about 45 degrees between supine and right lateral, with pressure behind the right shoulder.", "Lie halfway between your back and your right side, and let the pillow behind you take the weight.", "She is neither flat on her back nor properly on her right side, but lying somewhere in between."]
partway between the back and the left side:
  programs: ["body lie on_left rolled"]
  aliases: []
  texts: ["The recumbent trunk is oblique, about 45 degrees between supine and left lateral, with pressure behind the left shoulder.", "Lie halfway between your back and your left side, and let the pillow behind you take the weight.", "She is neither flat on her back nor properly on her left side, but lying somewhere in between."]
tilted right by few degrees with knees bent:
  programs: ["body lie on_right rolled small; legs bend"]
  aliases: []
  texts: ["The body is turned thirty degrees from supine towards the right, and both knees are maintained in flexion.", "Keep your knees bent and lie tipped a third of the way from your back to your right side.", "With his legs crooked, he lies rolled only slightly off his back towards the right."]
tilted right by many degrees with knees bent:
  programs: ["body lie on_right rolled large; legs bend"]
  aliases: []
  texts: ["The body is turned sixty degrees from supine towards the right, and both knees are maintained in flexion.", "Keep your knees bent and lie tipped two thirds of the way from your back to your right side.", "With his legs crooked, he lies rolled a good deal off his back towards the right."]
tilted left by few degrees with legs long:
  programs: ["body lie on_left rolled small; legs rest; arms rest"]
  aliases: []
  texts: ["With legs extended and arms alongside, the subject lies at a leftward tilt of 20 to 30 degrees from the supine position.", "Legs long and arms by your sides, lie angled gently off your back towards the left.", "Her legs are straight, her arms beside her, and she lies turned a touch from her back onto her left."]
tilted left by many degrees with legs long:
  programs: ["body lie on_left rolled large; legs rest; arms rest"]
  aliases: []
  texts: ["With legs extended and arms alongside, the subject lies at a leftward tilt of 55 to 70 degrees from the supine position.", "Legs long and arms by your sides, lie angled steeply off your back towards the left.", "Her legs are straight, her arms beside her, and she lies turned almost all the way from her back onto her left."]
upper body raised a little:
  programs: ["body lie supine reclined small"]
  aliases: []
  texts: ["The subject is supine with the head of the bed elevated about 20 degrees, so the trunk slopes gently up from the hips.", "Lie back face up with the backrest raised just a notch, and let it carry you.", "He is on his back in bed, his head and shoulders propped slightly on a pillow or two."]
upper body raised steeply:
  programs: ["body lie supine reclined large"]
  aliases: []
  texts: ["The subject is supine with the head of the bed elevated about 60 degrees, so the trunk slopes steeply up from the hips.", "Lie back face up with the backrest raised most of the way, and let it carry you.", "He is on his back in bed, his head and shoulders propped high on a great heap of pillows."]
upper body raised 30 degrees with legs long:
  programs: ["body lie supine reclined small; legs rest"]
  aliases: []
  texts: ["Face up, the trunk is inclined 30 degrees above horizontal while the legs lie extended, some of its load shifting to the buttocks.", "Keep your legs long on the bed and rest on your back with the upper body on a shallow slope.", "She lies face up with straight legs, the top half of the bed cranked up a little."]
upper body raised 70 degrees with legs long:
  programs: ["body lie supine reclined large; legs rest"]
  aliases: []
  texts: ["Face up, the trunk is inclined 70 degrees above horizontal while the legs lie extended, most of its load shifting to the buttocks.", "Keep your legs long on the bed and rest on your back with the upper body on a steep slope.", "She lies face up with straight legs, the top half of the bed cranked up until she is nearly sitting."]
upper body raised a little with knees up:
  programs: ["body lie supine reclined small; legs bend"]
  aliases: []
  texts: ["Supine, the subject has the backrest at roughly 15 degrees and both knees flexed with the soles on the mattress.", "On your back, knees up, lean on a low wedge that lifts your chest slightly.", "He lies face up with his knees in the air and his upper half propped just off the flat."]
upper body raised steeply with knees up:
  programs: ["body lie supine reclined large; legs bend"]
  aliases: []
  texts: ["Supine, the subject has the backrest at roughly 55 degrees and both knees flexed with the soles on the mattress.", "On your back, knees up, lean on a tall wedge that lifts your chest a long way.", "He lies face up with his knees in the air and his upper half propped well up."]
propped on a slope with hands on the belly:
  programs: ["body lie supine reclined; arms hold belly"]
  aliases: []
  texts: ["The subject lies face up with the upper body on an incline, both hands resting on the abdomen.", "Lie back against the raised headrest and keep both hands on your stomach.", "She is propped up on her back in bed, her hands lying on her tummy."]
propped on a slope with hands busy:
  programs: ["body lie supine reclined; arms fiddle front chest_high"]
  aliases: []
  texts: ["The subject lies face up with the upper body on an incline, both hands manipulating something in front at chest level.", "Lie back against the raised headrest and work your fingers in front of your chest.", "She is propped up on her back in bed, thumbing a phone with both hands in front of her chest."]
on the back with both knees up:
  programs: ["body lie supine; legs bend"]
  aliases: []
  texts: ["In supine, both knees are flexed with the soles planted, and nothing moves.", "Lie on your back with both knees bent and your feet flat.", "He lies looking at the ceiling, with his two knees sticking up."]
on the back with the right knee up:
  programs: ["body lie supine; right_leg bend; left_leg rest"]
  aliases: []
  texts: ["In supine, the right knee is flexed while the left leg lies extended, and nothing moves.", "Lie on your back with the right knee bent and the left leg long.", "He lies looking at the ceiling, with his right knee sticking up and the other leg flat."]
on the back with the left knee up:
  programs: ["body lie supine; left_leg bend; right_leg rest"]
  aliases: []
  texts: ["In supine, the left knee is flexed while the right leg lies extended, and nothing moves.", "Lie on your back with the left knee bent and the right leg long.", "He lies looking at the ceiling, with his left knee sticking up and the other leg flat."]
on the back with hands behind the head:
  programs: ["body lie supine; arms hold head_top"]
  aliases: []
  texts: ["The subject is supine and motionless, with both hands placed under the occiput.", "Lie face up and keep both hands behind your head while you breathe.", "She is flat on her back, her hands tucked under her head, dozing."]
on the back with hands on the chest:
  programs: ["body lie supine; arms hold chest"]
  aliases: []
  texts: ["The subject is supine and motionless, with both hands placed on the sternum.", "Lie face up and keep both hands on your chest while you breathe.", "She is flat on her back, her hands resting on her breastbone, dozing."]
on the back with hands on the belly:
  programs: ["body lie supine; arms hold belly"]
  aliases: []
  texts: ["The subject is supine and motionless, with both hands placed on the abdomen.", "Lie face up and keep both hands on your stomach while you breathe.", "She is flat on her back, her hands lying on her tummy, dozing."]
on the back with hands beyond the head:
  programs: ["body lie supine; arms hold overhead"]
  aliases: []
  texts: ["The subject is supine and motionless, with both hands placed beyond the top of the head.", "Lie face up and keep both hands stretched overhead while you breathe.", "She is flat on her back, her hands flung up above her head, dozing."]
on the back with legs apart and arms wide:
  programs: ["body lie supine; legs spread; arms hold side straight"]
  aliases: []
  texts: ["Supine, the subject has the legs abducted and the arms extended laterally, all at rest.", "On your back, open the legs wide and lay your straight arms out to the sides.", "He lies face up like a starfish, legs apart and arms straight out sideways."]
on the back with legs crossed and arms folded:
  programs: ["body lie supine; legs cross; arms hold other_arm"]
  aliases: []
  texts: ["Supine, the subject has the legs crossed at the ankles and the arms folded on one another, all at rest.", "On your back, cross one leg over the other and fold your arms.", "He lies face up with his ankles crossed and his arms folded."]
on the back hugging the knees:
  programs: ["body lie supine curled; arms hold knee"]
  aliases: []
  texts: ["Supine, with the hips and knees fully flexed towards the chest, the subject keeps both hands on the knees.", "Lie on your back, curl your knees in to your chest and hold them with both hands.", "She is rolled up in a ball on her back, hugging her knees with her hands."]
face down with hands beyond the head:
  programs: ["body lie prone; arms hold overhead"]
  aliases: []
  texts: ["The subject lies on the ventral surface with both hands stationary beyond the head.", "Lie on your stomach and keep your hands stretched overhead, nice and relaxed.", "He is sprawled on his front, his hands up past his head, fast asleep."]
face down with hands under the face:
  programs: ["body lie prone; arms hold face"]
  aliases: []
  texts: ["The subject lies on the ventral surface with both hands stationary beneath the face.", "Lie on your stomach and keep your hands under your face, nice and relaxed.", "He is sprawled on his front, his hands pillowing his cheek, fast asleep."]
face down with hands out to the sides:
  programs: ["body lie prone; arms hold side"]
  aliases: []
  texts: ["The subject lies on the ventral surface with both hands stationary lateral to the trunk.", "Lie on your stomach and keep your hands out to the sides, nice and relaxed.", "He is sprawled on his front, his hands spread out on either side, fast asleep."]
face down with one knee bent:
  programs: ["body lie prone ; right_leg bend"]
  aliases: []
  texts: ["In prone lying, the right knee is kept flexed, with the abdomen bearing weight.", "Stay lying on your belly, with your right knee bent, and rest.", "She lies on her tummy, with her right leg crooked at the knee, not moving."]
face down with legs apart:
  programs: ["body lie prone ; legs spread"]
  aliases: []
  texts: ["In prone lying, both hips are abducted, with the abdomen bearing weight.", "Stay lying on your belly, with your legs wide apart, and rest.", "She lies on her tummy, with her legs splayed out, not moving."]
face down with the chest propped:
  programs: ["body lie prone reclined"]
  aliases: []
  texts: ["In prone lying, the upper trunk is supported on a slope, with the abdomen bearing weight.", "Stay lying on your belly, with your upper body propped up at an angle, and rest.", "She lies on her tummy, with her chest raised on a pile of cushions, not moving."]
on the right side with the lower hand under the head:
  programs: ["body lie on_right; right_arm hold head_top; left_arm hold hip"]
  aliases: []
  texts: ["In right side-lying, the right hand supports the back of the head and the left hand rests on the hip.", "Lie on your right side, bottom hand behind your head, top hand resting on your hip.", "He lies on his right side with that hand tucked behind his head and the other one on his hip."]
on the left side with the lower hand under the head:
  programs: ["body lie on_left; left_arm hold head_top; right_arm hold hip"]
  aliases: []
  texts: ["In left side-lying, the left hand supports the back of the head and the right hand rests on the hip.", "Lie on your left side, bottom hand behind your head, top hand resting on your hip.", "He lies on his left side with that hand tucked behind his head and the other one on his hip."]
on the right side with the upper knee bent:
  programs: ["body lie on_right; left_leg bend; right_leg rest"]
  aliases: []
  texts: ["The subject lies on the right side with the dependent leg extended and the uppermost knee flexed.", "On your right side, keep the right leg long underneath and bend the left knee on top.", "She sleeps on her right side, the bottom leg straight and the top one crooked over it."]
on the left side with the upper knee bent:
  programs: ["body lie on_left; right_leg bend; left_leg rest"]
  aliases: []
  texts: ["The subject lies on the left side with the dependent leg extended and the uppermost knee flexed.", "On your left side, keep the left leg long underneath and bend the right knee on top.", "She sleeps on her left side, the bottom leg straight and the top one crooked over it."]
on the right side with arms ahead:
  programs: ["body lie on_right; arms hold front straight"]
  aliases: []
  texts: ["In right lateral recumbency both arms lie extended anterior to the trunk, and they stay motionless.", "Lie on your right side and leave both arms stretched out straight in front of you.", "He is lying on his right side with his two arms straight out ahead, as though wanting something."]
on the left side with arms ahead:
  programs: ["body lie on_left; arms hold front straight"]
  aliases: []
  texts: ["In left lateral recumbency both arms lie extended anterior to the trunk, and they stay motionless.", "Lie on your left side and leave both arms stretched out straight in front of you.", "He is lying on his left side with his two arms straight out ahead, as though wanting something."]
turning from the back to the right:
  programs: ["body lie supine > body roll right > body lie on_right"]
  aliases: []
  texts: ["Initially supine, the body rotates rightward about its long axis and settles on the right side.", "Start lying on your back, roll to the right, and stay on your right side.", "She is lying face up, then turns over towards her right and ends up on that side."]
turning from the back to the left:
  programs: ["body lie supine > body roll left > body lie on_left"]
  aliases: []
  texts: ["Initially supine, the body rotates leftward about its long axis and settles on the left side.", "Start lying on your back, roll to the left, and stay on your left side.", "She is lying face up, then turns over towards her left and ends up on that side."]
turning from the right side to the front:
  programs: ["body lie on_right > body roll right > body lie prone"]
  aliases: []
  texts: ["Initially on the right side, the body rotates rightward about its long axis and settles prone.", "Start lying on your right side, roll to the right, and stay on your stomach.", "She is lying on her right side, then turns over towards her right and ends up on her front."]
going down to lie on the back:
  programs: ["body lie_down supine slow"]
  aliases: []
  texts: ["The subject slowly lowers the body from upright to horizontal, finishing supine on the surface.", "Take your time getting down onto the mat, until you are lying on your back.", "He eases himself down onto the bed bit by bit and ends up facing the ceiling."]
going down to lie on the front:
  programs: ["body lie_down prone slow"]
  aliases: []
  texts: ["The subject slowly lowers the body from upright to horizontal, finishing prone on the surface.", "Take your time getting down onto the mat, until you are lying on your stomach.", "He eases himself down onto the bed bit by bit and ends up face down."]
going down to lie on the right side:
  programs: ["body lie_down on_right slow"]
  aliases: []
  texts: ["The subject slowly lowers the body from upright to horizontal, finishing in right lateral decubitus on the surface.", "Take your time getting down onto the mat, until you are lying on your right side.", "He eases himself down onto the bed bit by bit and ends up on his right side."]
rising from lying slowly:
  programs: ["body lie supine > body get_up slow"]
  aliases: []
  texts: ["From supine rest, the subject raises the trunk and comes to an upright posture in a slow transition.", "Begin flat on your back, then get yourself up onto your feet slowly.", "She is lying face up when the alarm rings, and she drags herself out of bed."]
rising from lying quickly:
  programs: ["body lie supine > body get_up fast"]
  aliases: []
  texts: ["From supine rest, the subject raises the trunk and comes to an upright posture in a rapid transition.", "Begin flat on your back, then get yourself up onto your feet as fast as you can.", "She is lying face up when the alarm rings, and she leaps out of bed."]
on the back with one leg held up:
  programs: ["body lie supine; right_leg raise up straight"]
  aliases: []
  texts: ["In supine, the right leg is lifted from the surface by hip flexion and held, with no knee flexion.", "Lie on your back and hold your right leg up towards the ceiling, perfectly straight.", "He is flat on his back with his right leg stuck stiffly up in the air."]
on the back with both legs held up:
  programs: ["body lie supine; legs raise up straight"]
  aliases: []
  texts: ["In supine, both legs are lifted from the surface by hip flexion and held, with no knee flexion.", "Lie on your back and hold both legs up towards the ceiling, perfectly straight.", "He is flat on his back with his two legs stuck stiffly up in the air."]
on the back with the trunk curling up repeatedly:
  programs: ["body lie supine; legs bend; trunk bend forward repeated"]
  aliases: []
  texts: ["Supine with flexed knees, the subject repeatedly flexes the trunk deeply towards the thighs and lowers it.", "On your back with your knees up, keep folding your chest up to your legs and rolling down.", "She lies face up, knees bent, and heaves her upper body up and forwards over and over."]
tilted slightly to the right with hands on the belly:
  programs: ["body lie on_right rolled small; arms hold belly"]
  aliases: []
  texts: ["The recumbent trunk is rotated 35 degrees rightward from supine, and both hands rest on the abdomen.", "Hands on your stomach, lie with your left side lifted a little, so that you tip from your back to the right.", "His hands are on his tummy, and he lies turned somewhat off his back onto his right."]
tilted far to the right with hands on the belly:
  programs: ["body lie on_right rolled large; arms hold belly"]
  aliases: []
  texts: ["The recumbent trunk is rotated 55 degrees rightward from supine, and both hands rest on the abdomen.", "Hands on your stomach, lie with your left side lifted a long way, so that you tip from your back to the right.", "His hands are on his tummy, and he lies turned for the most part off his back onto his right."]
tilted slightly to the left by pressure:
  programs: ["body lie on_left rolled small"]
  aliases: []
  texts: ["Lying obliquely, the subject loads most of the back, with a bias to the left scapula and buttock.", "Lie turned towards the left, with most of your back still touching the bed.", "She lies much closer to flat on her back than to her left side, at a slant."]
tilted far to the left by pressure:
  programs: ["body lie on_left rolled large"]
  aliases: []
  texts: ["Lying obliquely, the subject loads mainly the rear of the left shoulder and hip, with the right side well clear.", "Lie turned towards the left, with only the left edge of your back still touching the bed.", "She lies much closer to her left side than to flat on her back, at a slant."]
upper body raised 10 degrees:
  programs: ["body lie supine reclined small"]
  aliases: []
  texts: ["In supine, the upper section of the bed holds the trunk at 10 degrees to the horizontal, with no rotation to either side.", "Stay on your back while the head end is set at ten degrees, and rest against it.", "He lies face up, his upper half barely lifted by the sloping top of the bed."]
upper body raised 25 degrees:
  programs: ["body lie supine reclined small"]
  aliases: []
  texts: ["In supine, the upper section of the bed holds the trunk at 25 degrees to the horizontal, with no rotation to either side.", "Stay on your back while the head end is set at twenty-five degrees, and rest against it.", "He lies face up, his upper half lifted a bit by the sloping top of the bed."]
upper body raised 50 degrees:
  programs: ["body lie supine reclined large"]
  aliases: []
  texts: ["In supine, the upper section of the bed holds the trunk at 50 degrees to the horizontal, with no rotation to either side.", "Stay on your back while the head end is set at fifty degrees, and rest against it.", "He lies face up, his upper half lifted quite high by the sloping top of the bed."]
upper body raised 65 degrees:
  programs: ["body lie supine reclined large"]
  aliases: []
  texts: ["In supine, the upper section of the bed holds the trunk at 65 degrees to the horizontal, with no rotation to either side.", "Stay on your back while the head end is set at sixty-five degrees, and rest against it.", "He lies face up, his upper half lifted nearly upright by the sloping top of the bed."]
curled on the right side with hands at the face:
  programs: ["body lie on_right curled; arms hold face bent"]
  aliases: []
  texts: ["In right side-lying, the knees are drawn to the chest and the flexed arms hold both hands at the face.", "Curl up on your right side, knees to chest, elbows bent, both hands by your face.", "She is rolled up like a cat on her right side, her arms folded up so that her hands cover her cheeks."]
curled on the left side with hands at the face:
  programs: ["body lie on_left curled; arms hold face bent"]
  aliases: []
  texts: ["In left side-lying, the knees are drawn to the chest and the flexed arms hold both hands at the face.", "Curl up on your left side, knees to chest, elbows bent, both hands by your face.", "She is rolled up like a cat on her left side, her arms folded up so that her hands cover her cheeks."]
on the right side propped up:
  programs: ["body lie on_right reclined"]
  aliases: []
  texts: ["The subject lies on the right side with the upper trunk supported on an incline, the right hip bearing most weight.", "Lie on your right side and have your upper body propped on the slope of the cushions.", "He lounges on his right side along the sofa, his top half raised on the armrest."]
on the left side propped up:
  programs: ["body lie on_left reclined"]
  aliases: []
  texts: ["The subject lies on the left side with the upper trunk supported on an incline, the left hip bearing most weight.", "Lie on your left side and have your upper body propped on the slope of the cushions.", "He lounges on his left side along the sofa, his top half raised on the armrest."]
on the back with one hand beyond the head:
  programs: ["body lie supine; right_arm hold overhead; left_arm rest"]
  aliases: []
  texts: ["Supine, the subject keeps the right hand beyond the head while the left arm lies alongside the trunk.", "On your back, leave the left arm by your side and keep the right hand up overhead.", "She lies face up, her right hand thrown above her head and her left arm down next to her."]
on the back with one hand on the chest:
  programs: ["body lie supine; right_arm hold chest; left_arm rest"]
  aliases: []
  texts: ["Supine, the subject keeps the right hand on the sternum while the left arm lies alongside the trunk.", "On your back, leave the left arm by your side and keep the right hand on your chest.", "She lies face up, her right hand lying on her chest and her left arm down next to her."]
on the back with one hand on the face:
  programs: ["body lie supine; right_arm hold face; left_arm rest"]
  aliases: []
  texts: ["Supine, the subject keeps the right hand over the face while the left arm lies alongside the trunk.", "On your back, leave the left arm by your side and keep the right hand over your eyes.", "She lies face up, her right hand covering her face and her left arm down next to her."]
supine lying with a leg swinging:
  programs: ["body lie supine; right_leg swing repeated"]
  aliases: []
  texts: ["Lying supine, the subject oscillates the right leg from the hip repeatedly.", "Lie on your back and keep swinging the right leg from the hip.", "He is lying on his back, and his right leg keeps swinging about."]
side lying with a leg held up:
  programs: ["body lie on_left; right_leg raise outward straight"]
  aliases: []
  texts: ["Lying on the left side, the subject holds the extended right leg in abduction.", "Lie on your left side and hold the straight right leg out sideways, away from the other.", "He is lying on his left side, and his right leg is held stiffly out to its own side."]
lying face up with the head turned right:
  programs: ["body lie supine; head turn right"]
  aliases: []
  texts: ["The trunk lies flat on its dorsal surface while the cervical spine is rotated to the right.", "Lie flat on your back and turn just your head to the right, leaving the shoulders square.", "She lies on her back, and only her face is turned, looking off to her right."]
lying face down with the head turned right:
  programs: ["body lie prone; head turn right"]
  aliases: []
  texts: ["The trunk lies flat on its ventral surface while the cervical spine is rotated to the right.", "Lie flat on your stomach and turn just your head to the right, leaving the shoulders square.", "She lies on her front, and only her face is turned, looking off to her right."]
