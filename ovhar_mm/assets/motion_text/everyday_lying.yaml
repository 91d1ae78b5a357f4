# Everyday lying postures as atomic motions. Model-labelled.
lie on the back:
  programs: ["body lie supine"]
  aliases: ["supine", "lying face up", "sleep on back"]
  texts: ["The body is horizontal with the back on the surface and the face upward.", "Shoulder blades, buttocks and heels bear the weight evenly.", "Lie flat and look at the ceiling."]
lie on the front:
  programs: ["body lie prone"]
  aliases: ["prone", "lying face down", "stomach sleeping"]
  texts: ["The body is stretched out with chest and belly against the surface.", "Horizontal, with the back uppermost and the weight on chest and thighs.", "Lie on your tummy."]
lie on the right side:
  programs: ["body lie on_right"]
  aliases: ["right lateral", "right side sleeping", "right decubitus"]
  texts: ["The body is horizontal on the right shoulder and hip, with the left side uppermost.", "Weight rests along the right flank.", "Turn onto your right and go to sleep."]
lie on the left side:
  programs: ["body lie on_left"]
  aliases: ["left lateral", "left side sleeping"]
  texts: ["The left shoulder, hip and leg are down, with the right ones stacked above.", "Lying with the left flank against the mattress.", "The midwife wants you on your left."]
rest lying down:
  programs: ["body lie"]
  aliases: ["lying", "sleeping", "nap"]
  texts: ["The whole body is horizontal and still.", "The person stays stretched out without moving.", "Have a lie-down."]
lie at attention:
  programs: ["body lie supine; arms rest; legs rest"]
  aliases: ["soldier sleeper", "flat with arms at sides"]
  texts: ["Face up, with both arms alongside the trunk and the legs straight together.", "The supine body forms a narrow line, limbs extended and close.", "Lie on your back like a tin soldier."]
sprawl on the back:
  programs: ["body lie supine; arms hold side overhead; legs spread"]
  aliases: ["starfish", "spread-eagled"]
  texts: ["On the back, the arms lie out and above the head and the legs are apart.", "All four limbs fan outward from a face-up trunk.", "Take up the whole bed like a star."]
corpse pose:
  programs: ["body lie supine; arms hold side low straight; legs spread small"]
  aliases: ["savasana", "final relaxation"]
  texts: ["Lie face up with straight arms a little away from the hips and feet slightly apart.", "Supine and loose, with limbs slightly open.", "Let go on your mat at the end of yoga."]
lie with arms wide:
  programs: ["body lie supine; arms hold side chest_high straight"]
  aliases: ["supine T", "cross shape lying"]
  texts: ["On the back, both straight arms lie out sideways level with the shoulders.", "A face-up body with arms at right angles to the trunk.", "Make a T on the floor."]
lie with knees up:
  programs: ["body lie supine; legs bend"]
  aliases: ["crook lying", "hook lying", "knees bent on back"]
  texts: ["Face up, both knees are bent and raised with the soles flat.", "The back is down while the legs form a peak.", "Lie back and plant your feet near your bottom."]
lie with one knee up:
  programs: ["body lie supine; right_leg bend; left_leg rest"]
  aliases: ["right knee raised", "one leg bent on back"]
  texts: ["On the back, the right knee is bent upward while the left leg lies straight.", "Supine, left leg long, right foot planted.", "Lie back and draw up just your right knee."]
lie with ankles crossed:
  programs: ["body lie supine; legs cross"]
  aliases: ["legs crossed on back", "feet crossed lying"]
  texts: ["Face up, with one leg laid over the other.", "The supine person's shins overlap.", "Stretch out on your back and cross your feet."]
lie with hands on the belly:
  programs: ["body lie supine; arms hold belly"]
  aliases: ["hands on stomach", "belly breathing"]
  texts: ["On the back, both hands rest on the abdomen.", "The elbows are bent and the palms lie on the navel, face up.", "Lie back and feel your tummy rise."]
lie with arms crossed:
  programs: ["body lie supine; arms hold other_shoulder"]
  aliases: ["mummy position", "arms folded on chest lying"]
  texts: ["Face up, each hand rests on the opposite shoulder.", "The forearms overlap on the chest of a supine body.", "Lie like a pharaoh."]
cloud watching:
  programs: ["body lie supine; arms hold head_top bent"]
  aliases: ["stargazer", "hands behind head lying"]
  texts: ["Lying on the back with both hands under the head and elbows wide.", "The palms cradle the skull of a face-up body.", "Lie in the grass with your hands for a pillow."]
lie with arms overhead:
  programs: ["body lie supine; arms hold overhead straight"]
  aliases: ["full body stretch lying", "long stretch"]
  texts: ["On the back, both straight arms extend beyond the head.", "The supine body is lengthened from fingertips to heels.", "Lie back and make yourself as long as you can."]
arm over the eyes:
  programs: ["body lie supine; right_arm hold face"]
  aliases: ["shield eyes in bed", "forearm on forehead"]
  texts: ["Face up, the right forearm lies across the face.", "The right hand stays at the brow of a supine person.", "Lie back and block the light with your right arm."]
lie with one arm up:
  programs: ["body lie supine; right_arm hold overhead; left_arm rest"]
  aliases: ["one arm above head", "half starfish"]
  texts: ["On the back, the right arm lies beyond the head and the left by the side.", "Supine, with the left hand at the hip and the right one high.", "Sleep face up with your right arm flung over the pillow."]
frog legs on the back:
  programs: ["body lie supine; legs bend; legs spread"]
  aliases: ["reclined butterfly", "knees fallen open"]
  texts: ["Face up, the knees are bent and dropped apart.", "The flexed legs open outward from a supine pelvis.", "Lie back, soles together, and let your knees fall."]
hug the knees:
  programs: ["body lie supine curled; arms hold knee"]
  aliases: ["knees to chest", "ball on the back"]
  texts: ["On the back, both knees are drawn to the chest and held by the hands.", "The supine body is tucked with arms round the shins.", "Roll into a ball on your back."]
legs up the wall:
  programs: ["body lie supine; legs raise forward straight"]
  aliases: ["elevated legs", "feet up"]
  texts: ["Lying face up, both straight legs are held raised.", "The trunk is flat while the legs point upward.", "Rest your heels high on the wall."]
lie with a leg elevated:
  programs: ["body lie supine; leg raise forward straight small"]
  aliases: ["foot on a cushion", "one leg propped"]
  texts: ["On the back, one straight leg is held a little above the bed.", "A supine posture with a single heel slightly raised.", "Put your swollen ankle on a pillow."]
lie with the head turned:
  programs: ["body lie supine; head turn right"]
  aliases: ["face to the right on back", "supine looking right"]
  texts: ["The back is flat and the head is rotated to the right.", "Supine, right cheek toward the pillow.", "Lie back and look to your right."]
slightly raised in bed:
  programs: ["body lie supine reclined small"]
  aliases: ["low head elevation", "on a wedge pillow"]
  texts: ["Face up, with the upper body on a gentle slope.", "The supine trunk is inclined just a little above the legs.", "Raise the head of the bed a notch."]
half sitting in bed:
  programs: ["body lie supine reclined"]
  aliases: ["semi-recumbent", "propped on pillows", "bed inclined"]
  texts: ["On the back with the trunk raised about halfway and the legs level.", "The torso rests on an incline, face up, bending at the hips.", "Prop yourself on a few pillows."]
sitting up in bed:
  programs: ["body lie supine reclined large"]
  aliases: ["high backrest", "steeply inclined bed"]
  texts: ["The legs lie flat while the back is supported at a steep angle.", "The supine trunk is raised nearly upright.", "Crank the backrest right up for lunch."]
recline with knees bent:
  programs: ["body lie supine reclined; legs bend"]
  aliases: ["lounger position", "deck chair"]
  texts: ["The upper body lies on a slope with both knees raised.", "Inclined back and flexed legs make a zigzag.", "Settle on the sun lounger with your knees up."]
read in bed:
  programs: ["body lie supine reclined; arms hold front chest_high bent"]
  aliases: ["phone in bed", "book in bed"]
  texts: ["Propped on the back, both bent arms hold the hands before the chest.", "Reclining face up with the forearms lifted ahead.", "Lean on the pillows with a novel."]
curl up on the right:
  programs: ["body lie on_right curled"]
  aliases: ["fetal position right", "tucked on right side"]
  texts: ["On the right side, the knees are drawn up to the chest and the back is rounded.", "The body forms a tight C with the right flank down.", "Sleep like a baby in a ball on your right."]
curl up on the left:
  programs: ["body lie on_left curled; arms hold chest"]
  aliases: ["fetal position left", "balled up on left side"]
  texts: ["Lying on the left with knees tucked high and hands at the chest.", "The left flank is down, with hips, knees and arms folded in.", "Huddle under the duvet on your left."]
curl up:
  programs: ["body lie curled"]
  aliases: ["fetal position", "in a ball"]
  texts: ["Lying with the hips and knees fully flexed toward the chest.", "The recumbent body is drawn into a tight tuck.", "Make yourself small in bed."]
straight on the side:
  programs: ["body lie on_right; legs rest; arms rest"]
  aliases: ["log sleeper", "side lying straight"]
  texts: ["On the right side, with the legs extended and the arms along the body.", "A straight line resting on the right shoulder and hip.", "Lie on your right, stiff as a log."]
side lying with arms forward:
  programs: ["body lie on_left; arms hold front chest_high"]
  aliases: ["yearner", "arms out in front on side"]
  texts: ["On the left side, both arms lie stretched out ahead of the chest.", "The hands extend forward from a body resting on its left flank.", "Sleep on your left as if reaching for something."]
side lying with soft knees:
  programs: ["body lie on_right; legs bend"]
  aliases: ["side sleeping knees bent", "pillow between knees"]
  texts: ["On the right side with both knees moderately bent.", "The flexed legs are stacked, right hip down.", "Lie on your right with a cushion between your knees."]
hands under the cheek:
  programs: ["body lie on_right; arms hold face joined"]
  aliases: ["sleeping on hands", "side sleep with hands at face"]
  texts: ["On the right side, both hands lie together by the face.", "The joined palms pillow the head, right flank down.", "Doze on your right with your hands tucked under your cheek."]
arm under the pillow:
  programs: ["body lie on_left; left_arm hold overhead"]
  aliases: ["head on arm", "side lying arm up"]
  texts: ["Lying on the left, the left arm extends beyond the head.", "The lower, left arm is stretched upward beneath the ear.", "Use your left arm as a pillow on your side."]
recovery position:
  programs: ["body lie on_left; right_leg bend; left_leg rest; right_arm hold face"]
  aliases: ["first aid side position", "top knee forward"]
  texts: ["On the left side, the right knee is bent, the left leg straight and the right hand at the cheek.", "The upper, right limbs are folded while the left leg lies long beneath.", "Roll the casualty onto the left with the top knee bent."]
tilted a little from the right side:
  programs: ["body lie on_right rolled small"]
  aliases: ["right side leaning back slightly", "nearly on right side"]
  texts: ["On the right side, with the trunk rolled slightly toward the back.", "Mostly on the right flank, tipped a little rearward.", "Lie on your right and ease back a touch onto a cushion."]
halfway between right side and back:
  programs: ["body lie on_right rolled"]
  aliases: ["right oblique lying", "semi-lateral right"]
  texts: ["The body rests midway between the right side and the back.", "The left shoulder and hip are lifted so that the trunk slants to the right.", "Tuck a wedge behind you so that you half face right."]
barely turned to the right:
  programs: ["body lie on_right rolled large"]
  aliases: ["mostly on back tilted right", "shallow right tilt"]
  texts: ["From the right side the trunk is rolled far back, almost flat.", "Nearly supine, with a slight bias of weight to the right.", "Slip a thin pillow under your left side."]
tilted a little from the left side:
  programs: ["body lie on_left rolled small"]
  aliases: ["left side leaning back slightly", "nearly on left side"]
  texts: ["Lying on the left, the body leans a little toward supine.", "The left flank bears most weight, with a small rearward roll.", "Stay on your left but rest back slightly."]
halfway between left side and back:
  programs: ["body lie on_left rolled"]
  aliases: ["left oblique lying", "semi-lateral left"]
  texts: ["The trunk is turned partway from the back toward the left.", "A diagonal lie on the left shoulder blade and buttock.", "Put a bolster behind your right side so that you half face left."]
propped on an elbow:
  programs: ["body lie on_right reclined; right_arm hold ear"]
  aliases: ["lounging on side", "head on hand"]
  texts: ["On the right side, the upper body slopes up with the right hand supporting the head.", "The raised trunk leans on the right elbow, palm at the ear.", "Lounge on your right like a Roman at dinner."]
side lying on a raised bed:
  programs: ["body lie on_left reclined small"]
  aliases: ["inclined side lying", "left side head raised"]
  texts: ["On the left side with the upper body on a slight slope.", "The left flank rests on a gently inclined surface.", "Sleep on your left with the bed head up a bit."]
face down hugging the pillow:
  programs: ["body lie prone; arms hold head_high bent; head turn right"]
  aliases: ["freefall sleeper", "stomach with arms up"]
  texts: ["On the front, both bent arms lie beside the head, which is turned right.", "Prone, face to the right, hands up by the ears.", "Flop on your belly, arms round the pillow, looking right."]
face down with arms at the sides:
  programs: ["body lie prone; arms rest; legs rest"]
  aliases: ["massage position", "flat on stomach"]
  texts: ["Chest down, with the arms along the trunk and the legs straight.", "A narrow prone line with the hands by the hips.", "Lie on the massage table."]
face down with a knee out:
  programs: ["body lie prone; right_leg bend; right_arm hold head_high"]
  aliases: ["climber sleeper", "half frog"]
  texts: ["On the front, the right knee is bent and the right hand lies by the head.", "Prone with the right limbs drawn up.", "Sleep on your stomach with your right leg hitched."]
sprawl face down:
  programs: ["body lie prone; arms hold side overhead; legs spread"]
  aliases: ["prone starfish", "skydiver"]
  texts: ["Belly down, with arms wide above the head and legs apart.", "The prone limbs make an X.", "Crash face first across the bed."]
forehead on the hands:
  programs: ["body lie prone; arms hold face joined"]
  aliases: ["crocodile pose", "sunbathe the back"]
  texts: ["Face down, both hands are stacked under the forehead.", "The prone head rests on joined hands.", "Tan your back with your head on your arms."]
prone on the elbows:
  programs: ["body lie prone reclined; arms hold front bent"]
  aliases: ["sphinx", "read on the stomach"]
  texts: ["On the front, the chest is propped up on bent arms.", "The upper body slopes up from a prone pelvis, forearms ahead.", "Lie on the rug on your elbows with a comic."]
kick the heels lying down:
  programs: ["body lie prone; legs curl alternating repeated"]
  aliases: ["swing feet on tummy", "alternate prone curls"]
  texts: ["Face down, the heels fold toward the buttocks in turn.", "Alternate knees flex lazily in a prone position.", "Lie on your front and wave your feet about."]
roll onto the side:
  programs: ["body lie supine > body roll right > body lie on_right"]
  aliases: ["turn in bed", "back to right side"]
  texts: ["From the back, rotate to the right and settle on that side.", "A supine body turns rightward until the flank is down.", "Turn over to your right for the nurse."]
roll onto the back:
  programs: ["body lie on_left > body roll > body lie supine"]
  aliases: ["side to back", "turn face up"]
  texts: ["Starting on the left side, rotate until flat and face up.", "Left side-lying changes to supine.", "Flop from your left side onto your back."]
roll onto the stomach:
  programs: ["body lie supine > body roll > body lie prone"]
  aliases: ["turn face down", "back to front"]
  texts: ["Begin face up, turn over, and finish face down.", "A half revolution takes the body from supine to prone.", "Flip over to tan the other side."]
toss and turn:
  programs: ["body lie; body roll repeated"]
  aliases: ["restless sleep", "rolling about"]
  texts: ["Lying down, the body turns one way and another, again and again.", "Repeated rolls of a recumbent person.", "You just cannot get comfortable tonight."]
restless legs:
  programs: ["body lie supine; legs press alternating small repeated"]
  aliases: ["fidget in bed", "leg movements in sleep"]
  texts: ["On the back, the legs draw in and push out slightly, in turn.", "Small alternating leg shifts while supine.", "Your legs will not settle under the covers."]
pull up the blanket:
  programs: ["body lie supine; arms reach thigh > arms move up neck"]
  aliases: ["cover oneself", "tuck in"]
  texts: ["Lying face up, both hands go to the thighs and then draw up to the neck.", "The supine person's hands travel from the legs to the chin.", "Pull the duvet up to your chin."]
snow angel:
  programs: ["body lie supine; arms swing outward up overhead straight repeated; legs spread repeated"]
  aliases: ["floor angels", "lying jacks"]
  texts: ["On the back, sweep the straight arms out and overhead while the legs open and close.", "All limbs fan repeatedly along the ground, face up.", "Make an angel in the snow."]
sit on the bed with legs out:
  programs: ["body sit on_floor; legs rest"]
  aliases: ["long sitting", "staff pose"]
  texts: ["The trunk is upright with both legs extended on the surface.", "An L shape, seated at floor level with straight knees.", "Sit up with your legs straight out in front."]
doze in a chair:
  programs: ["body sit reclined; head tilt down; arms hold belly"]
  aliases: ["nod off", "nap sitting"]
  texts: ["Seated and leaning back, the head hangs forward and the hands lie on the belly.", "A reclined sitter with dropped chin and palms on the abdomen.", "Fall asleep in the armchair after lunch."]
