# One-arm strokes, sweeps and reaches, described in free words. Model-labelled.
level sweep leftward before the chest and drop:
  programs: ["right_arm move left front chest_high > right_arm rest"]
  aliases: []
  texts: ["The right hand translates horizontally in front of the sternum from right to left, after which the arm returns to the side.", "Slide your right hand to the left at chest level, as though along a shelf ahead of you, then let it hang again.", "She draws her right hand across in front of her chest, starting on the right and ending on the left, and drops it."]
level sweep rightward before the chest and drop:
  programs: ["right_arm move right front chest_high > right_arm rest"]
  aliases: []
  texts: ["The right hand translates horizontally in front of the sternum from left to right, after which the arm returns to the side.", "Slide your right hand to the right at chest level, as though along a shelf ahead of you, then let it hang again.", "She draws her right hand across in front of her chest, starting on the left and ending on the right, and drops it."]
quick straight arm arc inward:
  programs: ["right_arm swing inward chest_high straight fast"]
  aliases: []
  texts: ["With the elbow extended, the right shoulder adducts horizontally at high velocity, carrying the hand past the midline at shoulder level.", "Keep the right arm long and level with your shoulder, and whip it round from out wide to across your body.", "His outstretched right arm comes round in a flash at chest height, curving over towards the other side of him."]
slow straight arm arc inward:
  programs: ["right_arm swing inward chest_high straight slow"]
  aliases: []
  texts: ["With the elbow extended, the right shoulder adducts horizontally at low velocity, carrying the hand past the midline at shoulder level.", "Keep the right arm long and level with your shoulder, and ease it round from out wide to across your body.", "His outstretched right arm comes round very gradually at chest height, curving over towards the other side of him."]
from the far hip up and outward:
  programs: ["right_arm reach across low > right_arm swing outward up head_high"]
  aliases: []
  texts: ["The right hand first crosses to below the left side of the waist, then arcs laterally, rising to head level.", "Take your right hand low across your body, then sweep it out to its own side, finishing up by your head.", "She puts her right hand down on her far side and swings it away outwards, climbing until it is level with her eyes."]
from the far hip level and outward:
  programs: ["right_arm reach across low > right_arm swing outward low"]
  aliases: []
  texts: ["The right hand first crosses to below the left side of the waist, then arcs laterally, remaining below the waist.", "Take your right hand low across your body, then sweep it out to its own side, keeping it low throughout.", "She puts her right hand down on her far side and swings it away outwards, never higher than her hips."]
overarm wind up and fast delivery:
  programs: ["right_arm reach behind head_high bent > right_arm swing forward down fast"]
  aliases: []
  texts: ["The right arm is cocked behind the head with the elbow near 90 degrees, then rotates forward and downward explosively.", "Draw the right hand back behind you at ear level, elbow bent, then bring it over, forward and down as hard as you can.", "He folds his right arm back behind his head and then hurls it ahead of him in a falling curve."]
overarm wind up and slow delivery:
  programs: ["right_arm reach behind head_high bent > right_arm swing forward down slow"]
  aliases: []
  texts: ["The right arm is cocked behind the head with the elbow near 90 degrees, then rotates forward and downward at low speed.", "Draw the right hand back behind you at ear level, elbow bent, then bring it over, forward and down in slow motion.", "He folds his right arm back behind his head and then gently brings it ahead of him in a falling curve."]
overhead stroke following through across the body:
  programs: ["right_arm reach overhead > right_arm swing forward down fast > right_arm reach across low"]
  aliases: []
  texts: ["From full elevation above the head, the right arm accelerates forward and down, decelerating below the waist on the contralateral side.", "Get the right hand up high, snap it forward and down, and let the follow-through finish low on your left.", "Her right arm goes way over her head, comes crashing down in front, and ends up hanging low across her body."]
overhead stroke following through beside the body:
  programs: ["right_arm reach overhead > right_arm swing forward down fast > right_arm reach side low"]
  aliases: []
  texts: ["From full elevation above the head, the right arm accelerates forward and down, decelerating below the waist on the same side.", "Get the right hand up high, snap it forward and down, and let the follow-through finish low on your right.", "Her right arm goes way over her head, comes crashing down in front, and ends up hanging low next to her."]
underarm backswing and release at the waist:
  programs: ["right_arm swing backward low straight > right_arm swing forward up waist_high straight"]
  aliases: []
  texts: ["The extended right arm swings posteriorly below the waist, reverses, and flexes forward until the hand is at waist level.", "Let your straight right arm go back low like a pendulum, then send it through and up to belt height.", "Without bending the elbow he swings his right hand back past his leg, then forwards and upwards until it is level with his navel."]
underarm backswing and release at the chest:
  programs: ["right_arm swing backward low straight > right_arm swing forward up chest_high straight"]
  aliases: []
  texts: ["The extended right arm swings posteriorly below the waist, reverses, and flexes forward until the hand is at shoulder level.", "Let your straight right arm go back low like a pendulum, then send it through and up to chest height.", "Without bending the elbow he swings his right hand back past his leg, then forwards and upwards until it is level with his shoulder."]
underarm backswing and release overhead:
  programs: ["right_arm swing backward low straight > right_arm swing forward up overhead straight"]
  aliases: []
  texts: ["The extended right arm swings posteriorly below the waist, reverses, and flexes forward until the hand is above the head.", "Let your straight right arm go back low like a pendulum, then send it through and up to high over your head.", "Without bending the elbow he swings his right hand back past his leg, then forwards and upwards until it is pointing at the sky."]
sidearm stroke at waist height with trunk turn:
  programs: ["right_arm reach behind waist_high; trunk twist right > right_arm swing forward inward waist_high fast; trunk twist left"]
  aliases: []
  texts: ["The trunk rotates right as the right hand retracts at waist level; it then rotates left while the arm sweeps rapidly forward and medially.", "Coil to the right with your right hand behind you, belt high, then uncoil left and lash it forward and across on that level.", "She twists right, taking her right hand back at waist height, then twists left and whips it flat round the front and across herself."]
sidearm stroke at chest height with trunk turn:
  programs: ["right_arm reach behind chest_high; trunk twist right > right_arm swing forward inward chest_high fast; trunk twist left"]
  aliases: []
  texts: ["The trunk rotates right as the right hand retracts at chest level; it then rotates left while the arm sweeps rapidly forward and medially.", "Coil to the right with your right hand behind you, shoulder high, then uncoil left and lash it forward and across on that level.", "She twists right, taking her right hand back at chest height, then twists left and whips it flat round the front and across herself."]
unwinding outward from the far shoulder:
  programs: ["right_arm reach other_shoulder > right_arm swing outward forward fast; trunk twist right"]
  aliases: []
  texts: ["The right hand is brought to the opposite shoulder, then arcs quickly forward and laterally with rightward trunk rotation.", "Load the right hand on your left shoulder, then fling it forward and out, turning your chest to the right.", "He wraps his right arm over to his other shoulder and flings it open, ahead and outwards, as his torso swivels right."]
unwinding outward from the far side of the waist:
  programs: ["right_arm reach across waist_high > right_arm swing outward forward fast; trunk twist right"]
  aliases: []
  texts: ["The right hand is brought to the left side at waist level, then arcs quickly forward and laterally with rightward trunk rotation.", "Load the right hand across your body at the belt, then fling it forward and out, turning your chest to the right.", "He wraps his right arm over to the far side of his waist and flings it open, ahead and outwards, as his torso swivels right."]
quick thrust ahead and retraction:
  programs: ["right_arm move forward chest_high straight fast > right_arm move backward chest_high bent fast"]
  aliases: []
  texts: ["The right hand travels linearly forward at shoulder level to full elbow extension, then retracts into flexion, both phases being rapid.", "Shoot the right hand straight out at chest height until the elbow locks, and bring it back bent at the same pace.", "Her right fist goes dead ahead from her chest till the arm is straight and folds back again, all in an instant."]
slow thrust ahead and retraction:
  programs: ["right_arm move forward chest_high straight slow > right_arm move backward chest_high bent slow"]
  aliases: []
  texts: ["The right hand travels linearly forward at shoulder level to full elbow extension, then retracts into flexion, both phases being slow.", "Slowly press the right hand straight out at chest height until the elbow locks, and bring it back bent at the same pace.", "Her right fist goes dead ahead from her chest till the arm is straight and folds back again, taking ages each way."]
push then pull at the waist:
  programs: ["right_arm move forward waist_high > right_arm move backward waist_high"]
  aliases: []
  texts: ["At waist level the right hand is displaced anteriorly along a straight line and subsequently posteriorly along the same line.", "Keeping your right hand at belt height, first push it away, and only afterwards pull it back.", "Before his right hand slides backwards at waist height, it slides forwards, rather as if he were trying a stiff drawer."]
pull then push at the waist:
  programs: ["right_arm move backward waist_high > right_arm move forward waist_high"]
  aliases: []
  texts: ["At waist level the right hand is displaced posteriorly along a straight line and subsequently anteriorly along the same line.", "Keeping your right hand at belt height, first pull it back, and only afterwards push it away.", "Before his right hand slides forwards at waist height, it slides backwards, rather as if he were trying a stiff drawer."]
vertical stroke up in front:
  programs: ["right_arm move up front"]
  aliases: []
  texts: ["The right hand follows a vertical line anterior to the trunk, gaining height steadily with no sideways deviation.", "Run your right hand straight up an imaginary pole standing in front of you; one clean stroke is enough.", "Out in front of her, the right hand goes from bottom to top, like someone working a long zip."]
vertical stroke down in front:
  programs: ["right_arm move down front"]
  aliases: []
  texts: ["The right hand follows a vertical line anterior to the trunk, losing height steadily with no sideways deviation.", "Run your right hand straight down an imaginary pole standing in front of you; one clean stroke is enough.", "Out in front of her, the right hand goes from top to bottom, like someone working a long zip."]
long arm raised ahead and lowered:
  programs: ["right_arm reach front chest_high straight > right_arm rest"]
  aliases: []
  texts: ["The right shoulder flexes to about 90 degrees with the elbow extended, and the limb then returns to its hanging position.", "Lift the right arm ahead of you until it is parallel to the floor, no bend in the elbow, and back down.", "He sticks his straight right arm out forwards, as high as his shoulder, and then lets it fall by his leg."]
long arm raised sideways and lowered:
  programs: ["right_arm reach side chest_high straight > right_arm rest"]
  aliases: []
  texts: ["The right shoulder abducts to about 90 degrees with the elbow extended, and the limb then returns to its hanging position.", "Lift the right arm out to the side until it is parallel to the floor, no bend in the elbow, and back down.", "He sticks his straight right arm out sideways, as high as his shoulder, and then lets it fall by his leg."]
hand to the mouth and down:
  programs: ["right_arm reach mouth > right_arm rest"]
  aliases: []
  texts: ["Starting from a hanging position, the right hand travels to the lips and then returns to where it began.", "Bring your right hand to your mouth, then relax the arm by your side.", "Apparently without thinking, she touches her mouth with her right hand and lets it drop again."]
hand to the ear and down:
  programs: ["right_arm reach ear > right_arm rest"]
  aliases: []
  texts: ["Starting from a hanging position, the right hand travels to the ear and then returns to where it began.", "Bring your right hand to your ear, then relax the arm by your side.", "Apparently without thinking, she touches her ear with her right hand and lets it drop again."]
hand to the crown and down:
  programs: ["right_arm reach head_top > right_arm rest"]
  aliases: []
  texts: ["Starting from a hanging position, the right hand travels to the vertex of the head and then returns to where it began.", "Bring your right hand to the top of your head, then relax the arm by your side.", "Apparently without thinking, she touches the back of her head with her right hand and lets it drop again."]
hand to the neck and down:
  programs: ["right_arm reach neck > right_arm rest"]
  aliases: []
  texts: ["Starting from a hanging position, the right hand travels to the cervical region and then returns to where it began.", "Bring your right hand to your neck, then relax the arm by your side.", "Apparently without thinking, she touches her throat with her right hand and lets it drop again."]
hand to the other shoulder and down:
  programs: ["right_arm reach other_shoulder > right_arm rest"]
  aliases: []
  texts: ["Starting from a hanging position, the right hand travels to the contralateral shoulder and then returns to where it began.", "Bring your right hand to your left shoulder, then relax the arm by your side.", "Apparently without thinking, she touches her opposite shoulder with her right hand and lets it drop again."]
hand to the lower back and down:
  programs: ["right_arm reach lower_back > right_arm rest"]
  aliases: []
  texts: ["Starting from a hanging position, the right hand travels to the lumbar spine and then returns to where it began.", "Bring your right hand to the small of your back, then relax the arm by your side.", "Apparently without thinking, she touches her lower back with her right hand and lets it drop again."]
fetch from overhead to the chest:
  programs: ["right_arm reach overhead straight > right_arm reach chest bent"]
  aliases: []
  texts: ["The right arm extends fully above the head, then the elbow flexes to bring the hand onto the sternum.", "Stretch the right arm long towards the ceiling, then fold it and draw your hand in to your chest.", "He gets something from high above him with a straight right arm, then bends it to clutch the thing to his chest."]
fetch from the far side to the chest:
  programs: ["right_arm reach across straight > right_arm reach chest bent"]
  aliases: []
  texts: ["The right arm extends fully across the midline, then the elbow flexes to bring the hand onto the sternum.", "Stretch the right arm long over to your left, then fold it and draw your hand in to your chest.", "He gets something from the opposite side of his body with a straight right arm, then bends it to clutch the thing to his chest."]
fetch from behind to the chest:
  programs: ["right_arm reach behind straight > right_arm reach chest bent"]
  aliases: []
  texts: ["The right arm extends fully posterior to the trunk, then the elbow flexes to bring the hand onto the sternum.", "Stretch the right arm long behind you, then fold it and draw your hand in to your chest.", "He gets something from behind him with a straight right arm, then bends it to clutch the thing to his chest."]
fetch from the side to the chest:
  programs: ["right_arm reach side straight > right_arm reach chest bent"]
  aliases: []
  texts: ["The right arm extends fully laterally, then the elbow flexes to bring the hand onto the sternum.", "Stretch the right arm long out to your right, then fold it and draw your hand in to your chest.", "He gets something from off to the side with a straight right arm, then bends it to clutch the thing to his chest."]
repeated small downward chops:
  programs: ["right_arm swing down front small fast repeated"]
  aliases: []
  texts: ["The right arm makes successive rapid downward arcs of low amplitude anterior to the body, resetting between strokes.", "Chop down in front of you with the right hand, quick and short, and keep the strokes coming.", "Over and over her right hand hacks briskly downwards ahead of her, moving only a few centimetres each time."]
repeated large downward chops:
  programs: ["right_arm swing down front large fast repeated"]
  aliases: []
  texts: ["The right arm makes successive rapid downward arcs of high amplitude anterior to the body, resetting between strokes.", "Chop down in front of you with the right hand, quick and big, and keep the strokes coming.", "Over and over her right hand hacks briskly downwards ahead of her, moving a really long way each time."]
diagonal slash down inward:
  programs: ["right_arm swing down inward fast"]
  aliases: []
  texts: ["The right hand describes one fast oblique arc, descending medially, while the feet stay where they are.", "Slash with your right arm from high and wide to low across the body, and make it sharp.", "His right arm whips downwards and over to the other side on a slant, as if he had a sword."]
diagonal slash down outward:
  programs: ["right_arm swing down outward fast"]
  aliases: []
  texts: ["The right hand describes one fast oblique arc, descending laterally, while the feet stay where they are.", "Slash with your right arm from high across the body to low and wide, and make it sharp.", "His right arm whips downwards and out to its own side on a slant, as if he had a sword."]
diagonal slash up inward:
  programs: ["right_arm swing up inward fast"]
  aliases: []
  texts: ["The right hand describes one fast oblique arc, ascending medially, while the feet stay where they are.", "Slash with your right arm from low and wide to high across the body, and make it sharp.", "His right arm whips upwards and over to the other side on a slant, as if he had a sword."]
diagonal slash up outward:
  programs: ["right_arm swing up outward fast"]
  aliases: []
  texts: ["The right hand describes one fast oblique arc, ascending laterally, while the feet stay where they are.", "Slash with your right arm from low across the body to high and wide, and make it sharp.", "His right arm whips upwards and out to its own side on a slant, as if he had a sword."]
bent arm blow upward:
  programs: ["right_arm swing up head_high bent fast"]
  aliases: []
  texts: ["With the elbow fixed at a right angle, the right fist accelerates along a rising arc that ends at head level.", "Keep that right elbow bent and rip the fist up from underneath to chin height, fast.", "She swings her crooked right arm suddenly upwards, so that the hand arrives level with her face."]
bent arm blow inward:
  programs: ["right_arm swing inward head_high bent fast"]
  aliases: []
  texts: ["With the elbow fixed at a right angle, the right fist accelerates along a medially directed arc that ends at head level.", "Keep that right elbow bent and rip the fist round and across your body to chin height, fast.", "She swings her crooked right arm suddenly in towards the other side, so that the hand arrives level with her face."]
sweep out then in low:
  programs: ["right_arm swing outward low > right_arm swing inward low"]
  aliases: []
  texts: ["Below waist level the right arm first abducts away from the body in an arc and then adducts across it.", "Keep the right hand low; swing it out wide, then reverse and swing it across your legs.", "Down by his thighs, his right hand sweeps outwards and afterwards over to the far side, as if parting long grass."]
sweep in then out low:
  programs: ["right_arm swing inward low > right_arm swing outward low"]
  aliases: []
  texts: ["Below waist level the right arm first adducts across the body in an arc and then abducts away from it.", "Keep the right hand low; swing it across your legs, then reverse and swing it out wide.", "Down by his thighs, his right hand sweeps over to the far side and afterwards outwards, as if parting long grass."]
left arm sweeping rightward at head height:
  programs: ["left_arm swing right head_high"]
  aliases: []
  texts: ["The left hand arcs at the level of the head from the person's left to their right, in a single pass.", "Use your left arm this time, and sweep it to the right in a curve at eye level.", "At about the height of her face, her left hand swings over towards the right, as though brushing cobwebs away."]
left arm sweeping leftward at head height:
  programs: ["left_arm swing left head_high"]
  aliases: []
  texts: ["The left hand arcs at the level of the head from the person's right to their left, in a single pass.", "Use your left arm this time, and sweep it to the left in a curve at eye level.", "At about the height of her face, her left hand swings over towards the left, as though brushing cobwebs away."]
raise hold and slow lowering:
  programs: ["right_arm reach overhead > right_arm hold overhead > right_arm move down slow"]
  aliases: []
  texts: ["The right hand is elevated above the head, remains stationary there for a moment, and then descends linearly at low speed.", "Take the right hand up over your head, pause at the top, then pull it straight down nice and slowly.", "He puts his right hand high in the air, waits a bit, and then lets it sink little by little."]
raise hold and quick lowering:
  programs: ["right_arm reach overhead > right_arm hold overhead > right_arm move down fast"]
  aliases: []
  texts: ["The right hand is elevated above the head, remains stationary there for a moment, and then descends linearly at high speed.", "Take the right hand up over your head, pause at the top, then pull it straight down sharply.", "He puts his right hand high in the air, waits a bit, and then yanks it down."]
one arm aims while the other strikes down:
  programs: ["left_arm hold front chest_high straight; right_arm swing down fast"]
  aliases: []
  texts: ["The left arm is maintained horizontal and extended in front while the right arcs rapidly downward.", "Keep your left arm pointing straight ahead from the shoulder, and meanwhile swing the right one down hard.", "Her right hand comes swooping down, and all the while her left arm sticks straight out ahead at shoulder height."]
one arm aims while the other draws back:
  programs: ["left_arm hold front chest_high straight; right_arm move backward chest_high slow"]
  aliases: []
  texts: ["The left arm is maintained horizontal and extended in front while the right retracts slowly at shoulder level.", "Keep your left arm pointing straight ahead from the shoulder, and meanwhile ease the right hand back at chest height.", "Her right hand creeps backwards, chest high, and all the while her left arm sticks straight out ahead at shoulder height."]
toss with one arm and hit with the other:
  programs: ["left_arm swing up overhead; right_arm reach behind head_high bent > right_arm swing forward down overhead fast"]
  aliases: []
  texts: ["The left arm swings overhead as the flexed right arm retracts behind the head; the right then arcs rapidly forward and down from overhead.", "Send the left hand up high while cocking the right behind your head, then hit forward and down from above, fast.", "Up goes his left arm over his head, his right bent back behind his ear, and then the right smashes over the top, forwards and down."]
wrist flick forward:
  programs: ["right_arm swing forward waist_high small fast"]
  aliases: []
  texts: ["A brief, low-amplitude arc of the right hand is directed anteriorly at waist level, with a sharp peak of acceleration.", "Just a quick little flick forward with your right hand at belt height; no big swing needed.", "Down by her waist, her right hand gives a tiny sudden toss ahead, and that is all there is to it."]
wrist flick outward:
  programs: ["right_arm swing outward waist_high small fast"]
  aliases: []
  texts: ["A brief, low-amplitude arc of the right hand is directed laterally at waist level, with a sharp peak of acceleration.", "Just a quick little flick out to the side with your right hand at belt height; no big swing needed.", "Down by her waist, her right hand gives a tiny sudden toss outwards, and that is all there is to it."]
wrist flick upward:
  programs: ["right_arm swing up waist_high small fast"]
  aliases: []
  texts: ["A brief, low-amplitude arc of the right hand is directed superiorly at waist level, with a sharp peak of acceleration.", "Just a quick little flick upward with your right hand at belt height; no big swing needed.", "Down by her waist, her right hand gives a tiny sudden toss into the air, and that is all there is to it."]
repeated knocks at head height:
  programs: ["right_arm tap front head_high repeated"]
  aliases: []
  texts: ["The right hand makes a series of impacts on a surface anterior to the body, at the level of the head.", "Rap on the target in front of you several times with your right hand, keeping it at eye level.", "He knocks again and again with his right knuckles on something ahead of him, about as high as his face."]
repeated knocks at waist height:
  programs: ["right_arm tap front waist_high repeated"]
  aliases: []
  texts: ["The right hand makes a series of impacts on a surface anterior to the body, at the level of the waist.", "Rap on the target in front of you several times with your right hand, keeping it at belt height.", "He knocks again and again with his right knuckles on something ahead of him, about as high as his navel."]
push above the head from the shoulder once:
  programs: ["right_arm reach own_shoulder bent > right_arm move up overhead straight"]
  aliases: []
  texts: ["The right elbow flexes to place the hand at its shoulder, then the hand rises vertically overhead to full extension, a single time.", "Bend your right arm to set the hand on that shoulder, then press straight up to lockout overhead, just once.", "She folds her right hand up to her shoulder and shoves it skyward until the arm is straight, one time only."]
push above the head from the shoulder repeatedly:
  programs: ["right_arm reach own_shoulder bent > right_arm move up overhead straight repeated"]
  aliases: []
  texts: ["The right elbow flexes to place the hand at its shoulder, then the hand rises vertically overhead to full extension, for several repetitions.", "Bend your right arm to set the hand on that shoulder, then press straight up to lockout overhead, rep after rep.", "She folds her right hand up to her shoulder and shoves it skyward until the arm is straight, over and over."]
pendulum arm slow:
  programs: ["right_arm wave back_and_forth low straight slow repeated"]
  aliases: []
  texts: ["The hanging right arm oscillates in the sagittal plane with the elbow extended, at a low frequency, for many cycles.", "Let the right arm hang long and keep it swinging forward and back past your thigh, lazily.", "His straight right arm goes to and fro down by his leg, ahead and behind, like the pendulum of a slow clock."]
pendulum arm fast:
  programs: ["right_arm wave back_and_forth low straight fast repeated"]
  aliases: []
  texts: ["The hanging right arm oscillates in the sagittal plane with the elbow extended, at a high frequency, for many cycles.", "Let the right arm hang long and keep it swinging forward and back past your thigh, briskly.", "His straight right arm goes to and fro down by his leg, ahead and behind, like the pendulum of a racing clock."]
carry a hand from low to overhead:
  programs: ["right_arm reach front low > right_arm reach front overhead"]
  aliases: []
  texts: ["The right hand reaches a forward target below the waist and is then transferred to another above the head.", "Reach ahead down low with the right hand, then take it to a spot in front over your head.", "She takes a jar from a low shelf in front of her with her right hand and puts it on a very high one."]
carry a hand from overhead to low:
  programs: ["right_arm reach front overhead > right_arm reach front low"]
  aliases: []
  texts: ["The right hand reaches a forward target above the head and is then transferred to another below the waist.", "Reach ahead up over your head with the right hand, then take it to a spot in front down low.", "She takes a jar from a very high shelf in front of her with her right hand and puts it on a low one."]
straight stroke inward repeated at the waist:
  programs: ["right_arm move inward front waist_high repeated"]
  aliases: []
  texts: ["Anterior to the body at waist level, the right hand repeats a linear stroke towards and past the midline.", "Keep wiping in front of you at belt height with the right hand, each stroke going across to the other side.", "Again and again he pushes crumbs along the waist-high counter ahead with his right hand, always in across his body."]
straight stroke outward repeated at the waist:
  programs: ["right_arm move outward front waist_high repeated"]
  aliases: []
  texts: ["Anterior to the body at waist level, the right hand repeats a linear stroke away from the midline.", "Keep wiping in front of you at belt height with the right hand, each stroke going out to its own side.", "Again and again he pushes crumbs along the waist-high counter ahead with his right hand, always outwards, away from his middle."]
raise slide left and lower:
  programs: ["right_arm reach front chest_high bent > right_arm move left chest_high fast > right_arm rest"]
  aliases: []
  texts: ["The flexed right arm brings the hand before the chest; it then translates rapidly leftward at that level and returns to hanging.", "Bring the right hand up ahead of your chest, elbow bent, swish it straight to the left on that level, and drop it.", "He lifts his bent right arm in front of his chest, whisks the hand leftwards without changing height, and puts it down again."]
raise slide right and lower:
  programs: ["right_arm reach front chest_high bent > right_arm move right chest_high fast > right_arm rest"]
  aliases: []
  texts: ["The flexed right arm brings the hand before the chest; it then translates rapidly rightward at that level and returns to hanging.", "Bring the right hand up ahead of your chest, elbow bent, swish it straight to the right on that level, and drop it.", "He lifts his bent right arm in front of his chest, whisks the hand rightwards without changing height, and puts it down again."]
reach ahead and close then draw to the chest:
  programs: ["right_arm reach front chest_high straight > right_arm move backward chest"]
  aliases: []
  texts: ["The right arm extends anteriorly at shoulder level, after which the hand moves linearly back to the sternum.", "Stretch the right arm straight ahead at chest height, take hold, and pull back to your chest.", "She puts her right arm straight out in front of her shoulder, grabs something, and drags it back against her chest."]
reach ahead and close then draw down:
  programs: ["right_arm reach front chest_high straight > right_arm move down low"]
  aliases: []
  texts: ["The right arm extends anteriorly at shoulder level, after which the hand moves linearly down to below the waist.", "Stretch the right arm straight ahead at chest height, take hold, and pull down below your belt.", "She puts her right arm straight out in front of her shoulder, grabs something, and drags it down to her thighs."]
reach ahead and close then draw outward:
  programs: ["right_arm reach front chest_high straight > right_arm move outward side"]
  aliases: []
  texts: ["The right arm extends anteriorly at shoulder level, after which the hand moves linearly laterally to beside the body.", "Stretch the right arm straight ahead at chest height, take hold, and pull outward until it is beside you.", "She puts her right arm straight out in front of her shoulder, grabs something, and drags it away out to her side."]
sudden snatch overhead and return:
  programs: ["right_arm reach overhead fast > right_arm rest"]
  aliases: []
  texts: ["The right hand moves ballistically to a point above the head, stops abruptly, and returns to the side.", "React fast: get your right hand up over your head, then let the arm hang.", "His right hand darts above his head to grab something flying past, and then drops back down."]
sudden snatch ahead and return:
  programs: ["right_arm reach front chest_high fast > right_arm rest"]
  aliases: []
  texts: ["The right hand moves ballistically to a point in front at chest level, stops abruptly, and returns to the side.", "React fast: get your right hand out ahead at chest height, then let the arm hang.", "His right hand darts out before his chest to grab something flying past, and then drops back down."]
sudden snatch to the side and return:
  programs: ["right_arm reach side chest_high fast > right_arm rest"]
  aliases: []
  texts: ["The right hand moves ballistically to a point lateral to the shoulder, stops abruptly, and returns to the side.", "React fast: get your right hand out wide at shoulder height, then let the arm hang.", "His right hand darts out sideways at shoulder level to grab something flying past, and then drops back down."]
short forward flick from the ear:
  programs: ["right_arm reach ear bent > right_arm swing forward small fast"]
  aliases: []
  texts: ["With the elbow flexed, the right hand is set at the ear and then makes a short, rapid forward arc.", "Bend the right arm to bring your hand to your ear, then give one quick little flick forward.", "She folds her right hand up by her ear, takes aim, and snaps it a short way ahead."]
short forward flick from the shoulder:
  programs: ["right_arm reach own_shoulder bent > right_arm swing forward small fast"]
  aliases: []
  texts: ["With the elbow flexed, the right hand is set at the ipsilateral shoulder and then makes a short, rapid forward arc.", "Bend the right arm to bring your hand to your right shoulder, then give one quick little flick forward.", "She folds her right hand up by her shoulder, takes aim, and snaps it a short way ahead."]
small backswing without a delivery:
  programs: ["right_arm swing backward small slow > right_arm hold behind"]
  aliases: []
  texts: ["The right arm slowly arcs posteriorly through about 20 degrees and is then maintained behind the trunk.", "Slowly swing your right arm back just a little, and hold it there behind you.", "His right arm drifts backwards a short way in a curve and then just stays behind him."]
large backswing without a delivery:
  programs: ["right_arm swing backward large slow > right_arm hold behind"]
  aliases: []
  texts: ["The right arm slowly arcs posteriorly through about 80 degrees and is then maintained behind the trunk.", "Slowly swing your right arm back as far as it goes, and hold it there behind you.", "His right arm drifts backwards a long way in a curve and then just stays behind him."]
rising stroke from low behind to the other shoulder:
  programs: ["right_arm reach behind low > right_arm swing forward up fast > right_arm reach other_shoulder"]
  aliases: []
  texts: ["Starting with a low posterior reach, the right arm arcs rapidly forward and upward, and the follow-through ends at the contralateral shoulder.", "Drop the right hand low behind you, brush forward and up fast, and finish over your left shoulder.", "She takes her right hand back by her thigh, whips it ahead and upwards, and it winds up at her other shoulder."]
rising stroke from low behind to the top of the head:
  programs: ["right_arm reach behind low > right_arm swing forward up fast > right_arm reach head_top"]
  aliases: []
  texts: ["Starting with a low posterior reach, the right arm arcs rapidly forward and upward, and the follow-through ends at the vertex.", "Drop the right hand low behind you, brush forward and up fast, and finish at the top of your head.", "She takes her right hand back by her thigh, whips it ahead and upwards, and it winds up at the crown of her head."]
repeated inward arcs at the face:
  programs: ["right_arm swing inward head_high small fast repeated"]
  aliases: []
  texts: ["At head level the right hand repeats short, rapid arcs directed medially across the midline.", "Keep flicking the right hand in across your body at eye level, small and quick.", "Level with his face, his right hand swats over towards the other side in quick little curves, again and again, at some fly."]
repeated outward arcs at the face:
  programs: ["right_arm swing outward head_high small fast repeated"]
  aliases: []
  texts: ["At head level the right hand repeats short, rapid arcs directed laterally away from the midline.", "Keep flicking the right hand out to the side at eye level, small and quick.", "Level with his face, his right hand swats outwards in quick little curves, again and again, at some fly."]
the right hand reaching to the opposite side:
  programs: ["right_arm reach across chest_high straight"]
  aliases: []
  texts: ["The extended right arm crosses the midline until the hand lies on the left of the trunk at shoulder level.", "Take your right arm straight across your chest, so that the hand ends up over on your left.", "She stretches her right arm, unbent, right over to her left side, about as high as her shoulders."]
the left hand reaching to the opposite side:
  programs: ["left_arm reach across chest_high straight"]
  aliases: []
  texts: ["The extended left arm crosses the midline until the hand lies on the right of the trunk at shoulder level.", "Take your left arm straight across your chest, so that the hand ends up over on your right.", "She stretches her left arm, unbent, right over to her right side, about as high as her shoulders."]
an unspecified arm swinging up slowly:
  programs: ["arm swing up slow front straight"]
  aliases: []
  texts: ["One upper limb, extended at the elbow, arcs slowly upward anterior to the body while the other is not involved.", "Pick either arm, keep it long, and swing it slowly up in front of you.", "One of his arms, stiff as a pole, floats up in a curve ahead of him."]
an unspecified arm swinging down quickly:
  programs: ["arm swing down fast front straight"]
  aliases: []
  texts: ["One upper limb, extended at the elbow, arcs rapidly downward anterior to the body while the other is not involved.", "Pick either arm, keep it long, and swing it sharply down in front of you.", "One of his arms, stiff as a pole, comes whooshing down in a curve ahead of him."]
hand to the mouth once slowly from a table:
  programs: ["right_arm reach front waist_high > right_arm reach mouth bent slow"]
  aliases: []
  texts: ["The right hand reaches forward at waist level, and elbow flexion then carries it to the lips once, at low speed.", "Reach ahead at belt height with the right hand, then bend the elbow and bring it to your mouth slowly.", "She takes something from the waist-high table ahead with her right hand and, elbow folding, lifts it to her lips very gradually."]
hand to the mouth repeatedly from a table:
  programs: ["right_arm reach front waist_high > right_arm reach mouth bent repeated"]
  aliases: []
  texts: ["The right hand reaches forward at waist level, and elbow flexion then carries it to the lips a number of times.", "Reach ahead at belt height with the right hand, then bend the elbow and bring it to your mouth again and again.", "She takes something from the waist-high table ahead with her right hand and, elbow folding, lifts it to her lips over and over."]
slow draw back and fast low thrust:
  programs: ["right_arm move backward slow > right_arm move forward low fast"]
  aliases: []
  texts: ["The right hand retracts slowly along a line, then reverses into a rapid linear forward thrust below the waist.", "Ease your right hand straight back, then drive it forward hard, down low, in a straight line.", "He slowly pulls his right hand back and all at once jabs it ahead, lower than his waist."]
slow draw back and fast high thrust:
  programs: ["right_arm move backward slow > right_arm move forward head_high fast"]
  aliases: []
  texts: ["The right hand retracts slowly along a line, then reverses into a rapid linear forward thrust at head level.", "Ease your right hand straight back, then drive it forward hard, at eye level, in a straight line.", "He slowly pulls his right hand back and all at once jabs it ahead, as high as his face."]
