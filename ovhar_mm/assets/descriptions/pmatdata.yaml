# PmatData (Pouyan et al., 2017). Descriptions are model-labelled from the class names.
supine:
  - Lie still, flat on the back, with the legs straight and both arms along the sides.
  - The body rests face up and level, with the head, both shoulder blades, buttocks and heels down and the hands beside the hips.
  - Lie motionless and symmetric on the back, both legs extended slightly apart while the straight arms rest next to the trunk.
right side:
  - Lie still on the right side, with the legs nearly straight and the arms in front.
  - The body rests on the right shoulder, hip and thigh, the trunk straight and the left leg on top of the right, knees slightly bent.
  - Lie motionless, turned fully to the right, the left shoulder above the right, while the right arm lies forward and the legs stretch out.
left side:
  - Lie still on the left side, with the legs nearly straight and the arms in front.
  - The body rests on the left shoulder, hip and thigh, the trunk straight and the right leg on top of the left, knees slightly bent.
  - Lie motionless, turned fully to the left, the right shoulder above the left, while the left arm lies forward and the legs stretch out.
right side rolled 30 degrees:
  - Lie still on the back, tilted slightly to the right, with the left shoulder and hip a little raised.
  - The trunk is rolled 30 degrees rightward from flat, resting on the right shoulder blade and right buttock, with the legs extended.
  - Lie motionless and mostly face up, weight shifted onto the right half of the back, while the knees turn slightly to the right.
right side rolled 60 degrees:
  - Lie still mostly on the right side, leaning slightly backward, with the left shoulder and hip well raised.
  - The trunk is rolled 60 degrees rightward from flat, resting on the back of the right shoulder and hip, with the knees slightly bent.
  - Lie motionless, turned steeply but not fully to the right, the left shoulder above and behind the right, while the legs stretch out.
left side rolled 30 degrees:
  - Lie still on the back, tilted slightly to the left, with the right shoulder and hip a little raised.
  - The trunk is rolled 30 degrees leftward from flat, resting on the left shoulder blade and left buttock, with the legs extended.
  - Lie motionless and mostly face up, weight shifted onto the left half of the back, while the knees turn slightly to the left.
left side rolled 60 degrees:
  - Lie still mostly on the left side, leaning slightly backward, with the right shoulder and hip well raised.
  - The trunk is rolled 60 degrees leftward from flat, resting on the back of the left shoulder and hip, with the knees slightly bent.
  - Lie motionless, turned steeply but not fully to the left, the right shoulder above and behind the left, while the legs stretch out.
supine with arms spread upward:
  - Lie still on the back, with both arms spread outward and up beside the head and the legs apart.
  - The body rests face up in a star shape, the hands beyond the shoulders on either side and the legs straight and spread.
  - Lie flat and motionless, both elbows out to the sides and the hands at head level, while the legs stay extended.
supine with hands on the belly:
  - Lie still on the back, with the legs straight and both hands resting on the belly.
  - The body rests flat and face up, the elbows bent beside the ribs and the forearms lying inward over the stomach.
  - Lie motionless on the back, the hands together on top of the abdomen, while the legs stay extended side by side.
supine with knees raised:
  - Lie still on the back, with both knees bent upward and the feet flat.
  - The body rests face up on the shoulder blades, buttocks and soles, the thighs and calves lifted and the arms by the sides.
  - Lie motionless with the trunk flat, both heels drawn toward the hips, while the knees point up side by side.
supine with left arm behind the head and one leg crossed:
  - Lie still on the back, with the left hand behind the head and one leg crossed over the other.
  - The body rests face up, the left elbow bent and pointing outward at head level, the right arm low and the legs crossed.
  - Lie motionless on the back with the left forearm under the head, while one knee is bent and its foot rests across the opposite leg.
supine with right arm behind the head and one leg crossed:
  - Lie still on the back, with the right hand behind the head and one leg crossed over the other.
  - The body rests face up, the right elbow bent and pointing outward at head level, the left arm low and the legs crossed.
  - Lie motionless on the back with the right forearm under the head, while one knee is bent and its foot rests across the opposite leg.
right foetal:
  - Lie still, curled on the right side, with both knees drawn toward the chest and the arms bent.
  - The body rests on the right shoulder and hip, the back rounded, hips and knees deeply bent and the hands near the face.
  - Lie motionless in a tight tuck facing right, the left leg folded on top of the right, while the head bows toward the knees.
left foetal:
  - Lie still, curled on the left side, with both knees drawn toward the chest and the arms bent.
  - The body rests on the left shoulder and hip, the back rounded, hips and knees deeply bent and the hands near the face.
  - Lie motionless in a tight tuck facing left, the right leg folded on top of the left, while the head bows toward the knees.
supine with the bed at 30 degrees:
  - Lie still on the back, with the trunk raised slightly and the legs straight and level.
  - The body rests face up, the upper body inclined 30 degrees from horizontal and the arms at the sides, weight shared by the back and buttocks.
  - Recline motionless at a shallow slope, the head and shoulders a little above the hips, while the legs stay extended.
supine with the bed at 45 degrees:
  - Recline still on the back, with the trunk raised halfway to sitting and the legs straight and level.
  - The body rests face up, the upper body inclined 45 degrees from horizontal and the arms at the sides, more weight on the buttocks than the back.
  - Stay motionless midway between lying and sitting, the head and shoulders well above the hips, while the legs stay extended.
supine with the bed at 60 degrees:
  - Sit still, leaning back, with the trunk raised steeply and the legs straight and level.
  - The upper body is inclined 60 degrees from horizontal with the arms at the sides, nearly all the weight on the buttocks and thighs.
  - Stay motionless and almost sitting upright, the hips strongly bent and the head high, while the legs stretch out in front.
