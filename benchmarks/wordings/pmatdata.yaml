# Each class as several writers freely worded it, one line each. Model-labelled from the names alone.
supine:
  - "Patient is lying flat on their back, facing the ceiling, with legs straight and arms resting by their sides."
  - "Please lie flat on your back, facing the ceiling, with your legs straight and your arms resting beside you."
  - "They're lying flat on their back, facing the ceiling."
right side:
  - "Patient is settled fully on their right side, with the left shoulder and hip uppermost."
  - "Turn all the way onto your right side and rest there with your legs stretched out."
  - "They're sleeping on their right side."
left side:
  - "Patient is resting on their left side, with the weight taken through the left shoulder and hip."
  - "Now settle on your left side, keeping your body long and your left shoulder underneath you."
  - "They're stretched out on their side with the left shoulder underneath."
right side rolled 30 degrees:
  - "Patient is tilted slightly to the right, about 30 degrees, with the left shoulder and buttock just lifted off the mattress."
  - "From your back, tip slightly toward your right, about thirty degrees, and hold that gentle lean."
  - "They're mostly on their back, just tipped a little to the right."
right side rolled 60 degrees:
  - "Patient is turned well over towards the right, roughly 60 degrees, though not completely onto their side."
  - "Roll about two thirds of the way from your back onto your right side, stopping at roughly sixty degrees."
  - "They've rolled most of the way onto their right side but are still leaning back a bit."
left side rolled 30 degrees:
  - "Patient is in a gentle tilt to the left of around 30 degrees, with the right side of the back eased off the bed."
  - "Let your right shoulder and hip lift a little so that you lean about thirty degrees to the left."
  - "They're tilted slightly to the left, with the right shoulder just off the mattress."
left side rolled 60 degrees:
  - "Patient has rolled most of the way onto their left side, about 60 degrees, and is still leaning back a little."
  - "Turn toward your left until you are almost on that side, at around sixty degrees from lying flat."
  - "They're turned well over to the left, though not quite fully on their side."
supine with arms spread upward:
  - "Patient is on their back with both arms stretched up and out towards the top corners of the bed."
  - "Stay on your back and stretch both arms up and out past your shoulders, like the letter Y."
  - "They're on their back with both arms flung up and out in a big Y."
supine with hands on the belly:
  - "Patient is lying face up with elbows bent and both hands resting on the abdomen."
  - "Lie face up and let both hands rest comfortably on your stomach."
  - "They're lying face up with their hands resting on their tummy."
supine with knees raised:
  - "Patient is on their back with both knees bent up and feet planted on the mattress."
  - "While lying on your back, bend both knees so they point at the ceiling and plant your feet on the mattress."
  - "They're on their back with their legs bent and knees pointing up."
supine with left arm behind the head and one leg crossed:
  - "Patient is lying on their back with the left hand tucked behind the head and one leg crossed over the other."
  - "Lie on your back, tuck your left hand under your head, and cross one leg over the other."
  - "They're lounging on their back, left hand tucked under their head and one leg over the other."
supine with right arm behind the head and one leg crossed:
  - "Patient is resting face up, legs crossed one over the other, with the right arm folded under the head."
  - "Facing the ceiling, use your right arm as a pillow and lay one leg across the other."
  - "They're lying face up with their legs crossed, using their right arm as a pillow."
right foetal:
  - "Patient is curled up on their right side with the back rounded and knees drawn towards the chest."
  - "Curl up into a ball on your right side, drawing your knees toward your chest."
  - "They're curled up in a ball on their right side."
left foetal:
  - "Patient is lying in a tight ball on their left side, with knees pulled up and chin tucked in."
  - "Roll onto your left side, round your back, and pull your knees in close like a sleeping baby."
  - "They're huddled on their left side with their knees pulled up to their chest."
supine with the bed at 30 degrees:
  - "Patient is on their back with the head of the bed slightly raised to about 30 degrees."
  - "Remain on your back while we raise the head of the bed to a gentle thirty-degree slope."
  - "They're on their back with the head of the bed raised a little."
supine with the bed at 45 degrees:
  - "Patient is reclining on their back, half sitting, with the backrest set at 45 degrees."
  - "Lean back against the mattress, face up, with the top of the bed lifted halfway to upright, at forty-five degrees."
  - "They're leaning back in bed, propped about halfway to sitting."
supine with the bed at 60 degrees:
  - "Patient is sitting fairly upright with their back against the mattress and the head of the bed up at 60 degrees."
  - "Keep your back against the bed as we bring it up to sixty degrees, so that you are nearly sitting."
  - "They're almost sitting up, with the bed cranked up steeply behind their back."
