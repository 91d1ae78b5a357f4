# Sustained states and cyclic motion, described in free words. Model-labelled.
upright and motionless:
  programs: ["body stand ; arms rest"]
  aliases: []
  texts: ["The body is vertical over both feet with the arms hanging, and the centre of mass stays almost fixed.", "Stay on your feet with the arms by your sides, and keep perfectly still.", "She waits upright, arms dangling, not moving a muscle, for what seems like ages."]
upright and shifting about:
  programs: ["body stand unsteady; arms rest"]
  aliases: []
  texts: ["The body is vertical over both feet with the arms hanging, and the centre of mass drifts irregularly as weight shifts.", "Stay on your feet with the arms by your sides, and feel free to sway and shuffle a bit.", "She waits upright, arms dangling, fidgeting and rocking from foot to foot, for what seems like ages."]
upright with hands behind the back:
  programs: ["body stand; arms hold lower_back"]
  aliases: []
  texts: ["The legs are extended and stationary under an erect trunk, while the hands rest on the lumbar region.", "Remain on your feet in one place for now, hands kept in the small of your back.", "He is on his feet and going nowhere, with both hands tucked behind his lower back."]
upright with hands folded:
  programs: ["body stand; arms hold other_arm"]
  aliases: []
  texts: ["The legs are extended and stationary under an erect trunk, while the hands rest on the opposite arms.", "Remain on your feet in one place for now, arms kept folded.", "He is on his feet and going nowhere, with his arms crossed."]
upright with hands busy in front:
  programs: ["body stand; arms fiddle front waist_high"]
  aliases: []
  texts: ["The legs are extended and stationary under an erect trunk, while the hands perform fine manipulation in front at waist level.", "Remain on your feet in one place for now, fingers working on something ahead at belt height.", "He is on his feet and going nowhere, with both hands tinkering with something in front of his waist."]
on a chair with hands on the thighs:
  programs: ["body sit; arms hold thigh"]
  aliases: []
  texts: ["Hips and knees stay flexed near 90 degrees with the weight on a seat, and the hands rest on the thighs.", "Stay in the chair with your feet flat, and keep your hands on your thighs.", "She is settled on a chair, her palms lying on her lap, as time goes by."]
on a chair with hands hanging:
  programs: ["body sit; arms rest"]
  aliases: []
  texts: ["Hips and knees stay flexed near 90 degrees with the weight on a seat, and the hands hang beside the trunk.", "Stay in the chair with your feet flat, and let your arms hang.", "She is settled on a chair, her arms dangling at her sides, as time goes by."]
on a chair with hands folded:
  programs: ["body sit; arms hold other_arm"]
  aliases: []
  texts: ["Hips and knees stay flexed near 90 degrees with the weight on a seat, and the hands rest on the opposite arms.", "Stay in the chair with your feet flat, and keep your arms folded.", "She is settled on a chair, her arms crossed, as time goes by."]
on a chair with hands busy:
  programs: ["body sit; arms fiddle front waist_high"]
  aliases: []
  texts: ["Hips and knees stay flexed near 90 degrees with the weight on a seat, and the hands make fine movements in front at waist level.", "Stay in the chair with your feet flat, and work your fingers on the waist-high desk ahead.", "She is settled on a chair, her fingers busy with something in front of her waist, as time goes by."]
seated with the trunk forward:
  programs: ["body sit ; trunk lean forward"]
  aliases: []
  texts: ["The weight rests on a seat with the thighs horizontal, while the trunk is inclined anteriorly.", "Stay in your seat and tip your chest forward, then remain like that.", "He spends a long while sitting in the old armchair, hunched forwards."]
seated with the trunk to the right:
  programs: ["body sit ; trunk lean right"]
  aliases: []
  texts: ["The weight rests on a seat with the thighs horizontal, while the trunk is inclined to the right.", "Stay in your seat and tip your upper body to the right, then remain like that.", "He spends a long while sitting in the old armchair, listing over to his right."]
seated with the trunk propped back:
  programs: ["body sit reclined"]
  aliases: []
  texts: ["The weight rests on a seat with the thighs horizontal, while the trunk is supported on a backward slope.", "Stay in your seat and lie back against the sloping backrest, then remain like that.", "He spends a long while sitting in the old armchair, lounging back against the cushions."]
seated with legs crossed:
  programs: ["body sit; right_leg cross"]
  aliases: []
  texts: ["In a seated posture, the right thigh lies over the left, and the trunk is quiet.", "Stay seated on the bench there and hook your right leg over the left.", "She is on a stool, with her right leg slung over the other, waiting to be called."]
seated with a foot tapping:
  programs: ["body sit; right_leg tap repeated"]
  aliases: []
  texts: ["In a seated posture, the right foot strikes the floor rhythmically, and the trunk is quiet.", "Stay seated on the bench there and keep tapping your right foot.", "She is on a stool, her right foot drumming away, waiting to be called."]
seated with legs swinging:
  programs: ["body sit; legs swing back_and_forth alternating repeated"]
  aliases: []
  texts: ["In a seated posture, the lower legs oscillate forward and backward in antiphase, and the trunk is quiet.", "Stay seated on the bench there and keep swinging your legs forward and back in turn.", "She is on a stool, her feet going to and fro one after the other, waiting to be called."]
on the ground with legs long:
  programs: ["body sit on_floor; legs rest"]
  aliases: []
  texts: ["The pelvis rests on the ground beneath an upright trunk, with the legs extended and still.", "Take a seat on the mat, spine tall, and keep your legs long and quiet.", "He is on his bottom on the carpet, upright, his legs lying straight out."]
on the ground with legs crossed:
  programs: ["body sit on_floor; legs cross"]
  aliases: []
  texts: ["The pelvis rests on the ground beneath an upright trunk, with the legs crossed over one another.", "Take a seat on the mat, spine tall, and keep your legs crossed.", "He is on his bottom on the carpet, upright, his legs folded over each other."]
on the ground with legs bent:
  programs: ["body sit on_floor; legs bend"]
  aliases: []
  texts: ["The pelvis rests on the ground beneath an upright trunk, with the legs flexed at the knees.", "Take a seat on the mat, spine tall, and keep your legs bent with the knees up.", "He is on his bottom on the carpet, upright, his legs drawn up at the knees."]
level gait slow:
  programs: ["body walk forward slow"]
  aliases: []
  texts: ["The legs alternate stance and swing with one foot always grounded, carrying the body forward on level ground at a low cadence.", "Head straight on, heel to toe, one foot always on the ground, and keep the pace easy.", "She ambles along the corridor, putting one foot in front of the other with all the time in the world."]
level gait brisk:
  programs: ["body walk forward fast"]
  aliases: []
  texts: ["The legs alternate stance and swing with one foot always grounded, carrying the body forward on level ground at a high cadence.", "Head straight on, heel to toe, one foot always on the ground, and keep the pace brisk.", "She strides along the corridor, putting one foot in front of the other as if late."]
stepping gait forward:
  programs: ["body walk forward"]
  aliases: []
  texts: ["Alternating steps without a flight phase displace the upright body anteriorly at a steady rate.", "Keep facing me and travel forward, one step after another at an ordinary pace.", "He makes his way ahead step by step, never having both feet off the ground."]
stepping gait backward:
  programs: ["body walk backward"]
  aliases: []
  texts: ["Alternating steps without a flight phase displace the upright body posteriorly at a steady rate.", "Keep facing me and travel backward, one step after another at an ordinary pace.", "He makes his way backwards step by step, never having both feet off the ground."]
stepping gait to the right:
  programs: ["body walk right"]
  aliases: []
  texts: ["Alternating steps without a flight phase displace the upright body laterally to the right at a steady rate.", "Keep facing me and travel to your right, one step after another at an ordinary pace.", "He makes his way sideways to his right step by step, never having both feet off the ground."]
stepping gait to the left:
  programs: ["body walk left"]
  aliases: []
  texts: ["Alternating steps without a flight phase displace the upright body laterally to the left at a steady rate.", "Keep facing me and travel to your left, one step after another at an ordinary pace.", "He makes his way sideways to his left step by step, never having both feet off the ground."]
stepping without travelling:
  programs: ["body walk in_place"]
  aliases: []
  texts: ["The feet leave the ground alternately with periods of double support, but the pelvis shows no net displacement.", "Stay on your spot and keep the feet going, left, right, one always down as in a walk.", "Her legs are going as if she were walking, and yet she never gets anywhere at all."]
bounding without travelling:
  programs: ["body run in_place"]
  aliases: []
  texts: ["The feet leave the ground alternately with a flight phase between contacts, but the pelvis shows no net displacement.", "Stay on your spot and keep the feet going, left, right, springing from one to the other as in a jog.", "Her legs are going as if she were running, and yet she never gets anywhere at all."]
gait with flight slow:
  programs: ["body run forward slow; arms wave back_and_forth bent alternating repeated"]
  aliases: []
  texts: ["The body advances at low speed with an aerial phase between alternate foot contacts, the flexed arms swinging fore and aft reciprocally.", "Spring forward from foot to foot at an easy jog, elbows bent, arms pumping forward and back in turn.", "He trots gently ahead, both feet off the ground at each stride, his bent arms going to and fro by turns."]
gait with flight fast:
  programs: ["body run forward fast; arms wave back_and_forth bent alternating repeated"]
  aliases: []
  texts: ["The body advances at high speed with an aerial phase between alternate foot contacts, the flexed arms swinging fore and aft reciprocally.", "Spring forward from foot to foot flat out, elbows bent, arms pumping forward and back in turn.", "He tears ahead, both feet off the ground at each stride, his bent arms going to and fro by turns."]
stepping gait with short paces:
  programs: ["body walk forward small"]
  aliases: []
  texts: ["Forward gait continues with a markedly reduced step length, one foot remaining in contact with the ground at all times.", "Walk on ahead and make every pace as short as you comfortably can, all the way down the hall.", "She goes forwards on foot in tiny shuffling steps, one leg after the other, without ever running."]
stepping gait with long paces:
  programs: ["body walk forward large"]
  aliases: []
  texts: ["Forward gait continues with a markedly increased step length, one foot remaining in contact with the ground at all times.", "Walk on ahead and make every pace as long as you comfortably can, all the way down the hall.", "She goes forwards on foot in great big strides, one leg after the other, without ever running."]
stepping on a slope up:
  programs: ["body walk up; trunk lean forward"]
  aliases: []
  texts: ["Gait proceeds on a smooth positive gradient, the pelvis gaining height continuously, with the trunk inclined forward.", "Lean forward and keep walking up the ramp; there are no steps, just a steady slope.", "He trudges up a hill, one foot after another, his upper body tipped forwards as he goes."]
stepping on a slope down:
  programs: ["body walk down; trunk lean backward"]
  aliases: []
  texts: ["Gait proceeds on a smooth negative gradient, the pelvis losing height continuously, with the trunk inclined backward.", "Lean back and keep walking down the ramp; there are no steps, just a steady slope.", "He trudges down a hill, one foot after another, his upper body tipped backwards as he goes."]
running on a slope up:
  programs: ["body run up"]
  aliases: []
  texts: ["Alternating strides with a flight phase carry the body along an ascending incline, with steady gain of height.", "Keep running up the hill, bounding from foot to foot, until you reach the top.", "She bounds along a road that climbs, both feet leaving the ground with every stride."]
running on a slope down:
  programs: ["body run down"]
  aliases: []
  texts: ["Alternating strides with a flight phase carry the body along a descending incline, with steady loss of height.", "Keep running down the hill, bounding from foot to foot, until you reach the bottom.", "She bounds along a road that falls away, both feet leaving the ground with every stride."]
tread by tread up slowly:
  programs: ["body stairs up slow"]
  aliases: []
  texts: ["Each foot in turn is placed on a higher tread, so the body rises in discrete increments at a low cadence.", "Take the flight up one step after another, slowly, and watch where you put your feet.", "He plods up from one floor to the next, a foot on each step."]
tread by tread down slowly:
  programs: ["body stairs down slow"]
  aliases: []
  texts: ["Each foot in turn is placed on a lower tread, so the body descends in discrete increments at a low cadence.", "Take the flight down one step after another, slowly, and watch where you put your feet.", "He creeps down from one floor to the next, a foot on each step."]
tread by tread up quickly:
  programs: ["body stairs up fast"]
  aliases: []
  texts: ["Each foot in turn is placed on a higher tread, so the body rises in discrete increments at a high cadence.", "Take the flight up one step after another, quickly, and watch where you put your feet.", "He hurries up from one floor to the next, a foot on each step."]
tread by tread down quickly:
  programs: ["body stairs down fast"]
  aliases: []
  texts: ["Each foot in turn is placed on a lower tread, so the body descends in discrete increments at a high cadence.", "Take the flight down one step after another, quickly, and watch where you put your feet.", "He hurries down from one floor to the next, a foot on each step."]
treads up with a hand on the rail:
  programs: ["body stairs up; right_arm hold side waist_high"]
  aliases: []
  texts: ["The legs alternately lift the body onto the next higher step, while the right hand stays lateral at waist level.", "Go up the steps and keep your right hand on the rail beside you, at belt height.", "She makes her way upstairs, her right hand staying on the waist-high banister at her side."]
treads down with a hand on the rail:
  programs: ["body stairs down; right_arm hold side waist_high"]
  aliases: []
  texts: ["The legs alternately lower the body onto the next lower step, while the right hand stays lateral at waist level.", "Go down the steps and keep your right hand on the rail beside you, at belt height.", "She makes her way downstairs, her right hand staying on the waist-high banister at her side."]
climbing endless treads slowly:
  programs: ["body stairs up in_place slow"]
  aliases: []
  texts: ["The legs alternately press down on steps that sink beneath them, a slow stair ascent pattern with no net displacement.", "Keep climbing on the machine, one step after the other, slowly; you will stay in the same spot.", "He climbs step after step at a plod, though the steps keep dropping and he never gets higher."]
climbing endless treads quickly:
  programs: ["body stairs up in_place fast"]
  aliases: []
  texts: ["The legs alternately press down on steps that sink beneath them, a rapid stair ascent pattern with no net displacement.", "Keep climbing on the machine, one step after the other, quickly; you will stay in the same spot.", "He climbs step after step at a great rate, though the steps keep dropping and he never gets higher."]
seated leg cycling slow:
  programs: ["body pedal slow"]
  aliases: []
  texts: ["With the pelvis on a saddle, the feet follow circular paths 180 degrees out of phase at a low cadence.", "Stay in the saddle and turn the cranks slowly, one knee rising as the other pushes down.", "She is perched on a seat, her feet going round and round lazily, one opposite the other."]
seated leg cycling fast:
  programs: ["body pedal fast"]
  aliases: []
  texts: ["With the pelvis on a saddle, the feet follow circular paths 180 degrees out of phase at a high cadence.", "Stay in the saddle and turn the cranks quickly, one knee rising as the other pushes down.", "She is perched on a seat, her feet going round and round furiously, one opposite the other."]
seated leg cycling upright:
  programs: ["body pedal ; arms hold front waist_high"]
  aliases: []
  texts: ["The seated subject turns cranks with alternating legs, the trunk vertical and hands fixed ahead at waist level.", "Keep the pedals turning, sitting tall with hands on the waist-high bar ahead.", "His feet go round and round while he sits bolt upright, gripping something in front of his waist."]
seated leg cycling leaning forward:
  programs: ["body pedal ; trunk lean forward; arms hold front waist_high"]
  aliases: []
  texts: ["The seated subject turns cranks with alternating legs, the trunk inclined forward and hands fixed ahead at waist level.", "Keep the pedals turning, chest tipped forward with hands on the waist-high bar ahead.", "His feet go round and round while he sits hunched forwards, gripping something in front of his waist."]
seated leg cycling leaning back:
  programs: ["body pedal reclined; arms rest"]
  aliases: []
  texts: ["The seated subject turns cranks with alternating legs, the trunk supported on a backward slope and arms at the sides.", "Keep the pedals turning, lying back in the seat with arms relaxed beside you.", "His feet go round and round while he sits slumped against a sloping backrest, arms by his sides."]
seated pulling with leg drive slow:
  programs: ["body sit; legs press slow repeated; arms move backward chest slow repeated; trunk sway back_and_forth repeated"]
  aliases: []
  texts: ["Seated, the subject cyclically extends and flexes both legs, rocks the trunk back and forward, and draws both hands to the chest, at a low rate.", "From your seat, push with the legs, swing back, pull both hands to your chest, and slide in again; keep the strokes slow.", "She sits, knees folding and shoving out, body rocking to and fro, hauling a handle back to her chest over and over, unhurriedly."]
seated pulling with leg drive fast:
  programs: ["body sit; legs press fast repeated; arms move backward chest fast repeated; trunk sway back_and_forth repeated"]
  aliases: []
  texts: ["Seated, the subject cyclically extends and flexes both legs, rocks the trunk back and forward, and draws both hands to the chest, at a high rate.", "From your seat, push with the legs, swing back, pull both hands to your chest, and slide in again; keep the strokes fast.", "She sits, knees folding and shoving out, body rocking to and fro, hauling a handle back to her chest over and over, at a frantic pace."]
seated pulling with still legs together:
  programs: ["body sit; legs rest; arms move backward chest_high repeated"]
  aliases: []
  texts: ["Seated with the legs extended and motionless, the subject repeatedly retracts the hands at chest level, both simultaneously.", "Sit with your legs long and quiet, and keep pulling back at chest height with both hands together.", "He sits with straight, idle legs and tugs something towards him, chest high, again and again, with both arms at once."]
seated pulling with still legs in turn:
  programs: ["body sit; legs rest; arms move backward chest_high alternating repeated"]
  aliases: []
  texts: ["Seated with the legs extended and motionless, the subject repeatedly retracts the hands at chest level, left and right alternately.", "Sit with your legs long and quiet, and keep pulling back at chest height with one hand and then the other.", "He sits with straight, idle legs and tugs something towards him, chest high, again and again, arm after arm."]
seated leg pushing together:
  programs: ["body sit reclined; legs press repeated"]
  aliases: []
  texts: ["Seated against an inclined backrest, the subject repeatedly flexes and extends the hips and knees, the legs working in phase.", "Lean back in the seat, draw the knees in and push out, both legs together, rep after rep.", "She lounges on a sloping seat and keeps folding her legs and shoving them away, the two at once."]
seated leg pushing in turn:
  programs: ["body sit reclined; legs press alternating repeated"]
  aliases: []
  texts: ["Seated against an inclined backrest, the subject repeatedly flexes and extends the hips and knees, the legs working in antiphase.", "Lean back in the seat, draw the knees in and push out, one leg at a time, rep after rep.", "She lounges on a sloping seat and keeps folding her legs and shoving them away, by turns."]
stepping gait with a hand at the ear:
  programs: ["body walk forward; right_arm hold ear"]
  aliases: []
  texts: ["Forward gait continues while the right hand is fixed at the ear.", "Walk on ahead down the hall, keeping your right hand at your ear.", "He goes along on foot, his right hand pressed to his ear, thinking of other things."]
stepping gait with a load ahead:
  programs: ["body walk forward; arms hold front waist_high bent"]
  aliases: []
  texts: ["Forward gait continues while both flexed arms are fixed in front at waist level.", "Walk on ahead down the hall, keeping both hands in front at belt height, elbows bent.", "He goes along on foot, his bent arms holding a tray before his waist, thinking of other things."]
stepping gait with hands behind:
  programs: ["body walk forward; arms hold lower_back"]
  aliases: []
  texts: ["Forward gait continues while both hands are fixed on the lumbar region.", "Walk on ahead down the hall, keeping both hands in the small of your back.", "He goes along on foot, his hands clasped at his lower back, thinking of other things."]
stepping gait with one arm hanging still:
  programs: ["body walk forward; right_arm hold side low straight"]
  aliases: []
  texts: ["Forward gait continues while the extended right arm is fixed low at the side.", "Walk on ahead down the hall, keeping your right arm straight and still, low beside you.", "He goes along on foot, a heavy bag keeping his right arm straight down at his side, thinking of other things."]
stepping on the spot with hands driving slowly:
  programs: ["body walk in_place slow; arms wave back_and_forth chest_high alternating slow repeated"]
  aliases: []
  texts: ["The legs stride alternately without displacement while the hands reciprocate fore and aft at chest level, all at a low frequency.", "Stride on the spot and keep pushing and pulling the chest-high handles in turn, slow and smooth.", "Her feet keep walking without going anywhere, slowly, and her hands go to and fro by turns at chest height, keeping time."]
stepping on the spot with hands driving quickly:
  programs: ["body walk in_place fast; arms wave back_and_forth chest_high alternating fast repeated"]
  aliases: []
  texts: ["The legs stride alternately without displacement while the hands reciprocate fore and aft at chest level, all at a high frequency.", "Stride on the spot and keep pushing and pulling the chest-high handles in turn, quick and sharp.", "Her feet keep walking without going anywhere, rapidly, and her hands go to and fro by turns at chest height, keeping time."]
irregular stepping:
  programs: ["body walk forward unsteady"]
  aliases: []
  texts: ["Forward walking shows irregular step timing and width, with large lateral excursions of the centre of mass.", "Walk ahead as if you were dizzy, weaving about and catching your balance every few paces.", "He staggers along at a walk, veering this way and that and nearly losing his footing."]
irregular running:
  programs: ["body run forward unsteady"]
  aliases: []
  texts: ["Forward running shows irregular step timing and width, with large lateral excursions of the centre of mass.", "Run ahead as if you were dizzy, weaving about and catching your balance every few paces.", "He lurches along at a run, veering this way and that and nearly losing his footing."]
on the spot with knees high:
  programs: ["body run in_place; legs lift alternating repeated"]
  aliases: []
  texts: ["The subject runs without any net displacement, alternately raising each thigh to horizontal.", "Jog on the spot and keep driving your knees up, left and right.", "She bounds from foot to foot in one place, each knee coming up high in turn."]
on the spot with heels back:
  programs: ["body run in_place; legs curl alternating repeated"]
  aliases: []
  texts: ["The subject runs without any net displacement, alternately flexing each knee until the heel nears the buttock.", "Jog on the spot and keep flicking your heels to your seat, left and right.", "She bounds from foot to foot in one place, each heel kicking her bottom in turn."]
continuous two footed bounds on one spot:
  programs: ["body jump up repeated"]
  aliases: []
  texts: ["Both feet leave and regain the ground simultaneously in a continuous series, the body being projected vertically each time.", "Keep springing off both feet together, straight up every time, and land softly on bent knees.", "He bounces up into the air again and again with his feet together, rather like a kangaroo."]
continuous two footed bounds forward:
  programs: ["body jump forward repeated"]
  aliases: []
  texts: ["Both feet leave and regain the ground simultaneously in a continuous series, the body being projected anteriorly each time.", "Keep springing off both feet together, forward every time, and land softly on bent knees.", "He bounces along ahead again and again with his feet together, rather like a kangaroo."]
on all fours slowly:
  programs: ["body crawl slow"]
  aliases: []
  texts: ["With the trunk horizontal and the weight on hands and knees, diagonal limb pairs advance alternately at low speed.", "Get on your hands and knees and travel slowly, moving the opposite hand and knee together.", "She creeps across the floor on all fours, in no hurry, looking for an earring."]
on all fours quickly:
  programs: ["body crawl fast"]
  aliases: []
  texts: ["With the trunk horizontal and the weight on hands and knees, diagonal limb pairs advance alternately at high speed.", "Get on your hands and knees and travel quickly, moving the opposite hand and knee together.", "She scurries across the floor on all fours, in a great hurry, looking for an earring."]
staying low on the feet:
  programs: ["body crouch"]
  aliases: []
  texts: ["The posture is static, with hips and knees fully flexed and the weight on the feet.", "Sink onto your haunches and stay there; you are not coming back up yet.", "He remains hunkered down with his bottom near his heels for quite some time."]
staying low on the knees:
  programs: ["body kneel"]
  aliases: []
  texts: ["The posture is static, with the knees and shins bearing the weight beneath an upright trunk.", "Be down on both knees and stay there; you are not coming back up yet.", "He remains down on his knees on the floor for quite some time."]
stepping then bounding:
  programs: ["body walk forward > body run forward"]
  aliases: []
  texts: ["Forward locomotion changes from a gait with double support to one with a flight phase partway through.", "Set off ahead at a walk, and when I whistle, change to a run in the same direction.", "She is strolling along the path at first, and then she breaks into a run."]
bounding then stepping:
  programs: ["body run forward > body walk forward"]
  aliases: []
  texts: ["Forward locomotion changes from a gait with a flight phase to one with double support partway through.", "Set off ahead at a run, and when I whistle, change to a walk in the same direction.", "She is running along the path at first, and then she drops to a walk."]
pushing something along at waist height:
  programs: ["body walk forward; trunk lean forward; arms hold front waist_high"]
  aliases: []
  texts: ["The subject advances by steps with the trunk inclined forward and both hands fixed anteriorly at waist level.", "Lean in, set both hands ahead at belt height, and keep walking forward behind the load.", "He plods ahead, tipped forwards, both hands on a bar in front of his waist the entire way."]
pushing something along at chest height:
  programs: ["body walk forward; trunk lean forward; arms hold front chest_high"]
  aliases: []
  texts: ["The subject advances by steps with the trunk inclined forward and both hands fixed anteriorly at chest level.", "Lean in, set both hands ahead at chest height, and keep walking forward behind the load.", "He plods ahead, tipped forwards, both hands on a bar in front of his chest the entire way."]
upright with a hand working low:
  programs: ["body stand; right_arm wave back_and_forth front low repeated"]
  aliases: []
  texts: ["The subject stands while the right hand reciprocates fore and aft in front of the body, below the waist, for a prolonged period.", "On your feet, keep working the right hand forward and back ahead of you, down low.", "She stands pushing something away and pulling it back with her right hand, low down in front of her, on and on."]
upright with a hand working at the waist:
  programs: ["body stand; right_arm wave back_and_forth front waist_high repeated"]
  aliases: []
  texts: ["The subject stands while the right hand reciprocates fore and aft in front of the body, at waist level, for a prolonged period.", "On your feet, keep working the right hand forward and back ahead of you, at belt height.", "She stands pushing something away and pulling it back with her right hand, waist high in front of her, on and on."]
upright with a hand working overhead:
  programs: ["body stand; right_arm wave back_and_forth front overhead repeated"]
  aliases: []
  texts: ["The subject stands while the right hand reciprocates fore and aft in front of the body, above the head, for a prolonged period.", "On your feet, keep working the right hand forward and back ahead of you, up over your head.", "She stands pushing something away and pulling it back with her right hand, high overhead in front of her, on and on."]
stepping on a belt slowly:
  programs: ["body walk in_place slow"]
  aliases: []
  texts: ["The legs perform a slow walking pattern on a moving belt, so the pelvis stays fixed relative to the room.", "Keep walking on the treadmill at an easy pace, and stay in the middle of the belt.", "He puts one foot before the other at a dawdle while the floor slides away, so he remains in one place."]
stepping on a belt briskly:
  programs: ["body walk in_place fast"]
  aliases: []
  texts: ["The legs perform a rapid walking pattern on a moving belt, so the pelvis stays fixed relative to the room.", "Keep walking on the treadmill at a brisk pace, and stay in the middle of the belt.", "He puts one foot before the other at a smart clip while the floor slides away, so he remains in one place."]
bounding on a belt slowly:
  programs: ["body run in_place slow"]
  aliases: []
  texts: ["Alternate foot contacts separated by flight phases occur at a low cadence on a treadmill, without net travel.", "Stay in the middle of the belt and keep jogging gently, springing from foot to foot.", "She trots on a machine, both feet in the air between strides, without moving across the room."]
bounding on a belt quickly:
  programs: ["body run in_place fast"]
  aliases: []
  texts: ["Alternate foot contacts separated by flight phases occur at a high cadence on a treadmill, without net travel.", "Stay in the middle of the belt and keep sprinting hard, springing from foot to foot.", "She races on a machine, both feet in the air between strides, without moving across the room."]
stepping on an inclined belt up:
  programs: ["body walk up in_place"]
  aliases: []
  texts: ["The subject walks on a treadmill set to a positive gradient of ten percent, with no net displacement.", "The belt is tilted uphill now, so keep walking and hold your place on it.", "He is forever walking up a slope on a machine, and never gets anywhere for all that."]
stepping on an inclined belt down:
  programs: ["body walk down in_place"]
  aliases: []
  texts: ["The subject walks on a treadmill set to a negative gradient of ten percent, with no net displacement.", "The belt is tilted downhill now, so keep walking and hold your place on it.", "He is forever walking down a slope on a machine, and never gets anywhere for all that."]
seated with the head bowed:
  programs: ["body sit; head tilt down"]
  aliases: []
  texts: ["The subject remains seated and quiet, with the cervical spine flexed.", "Stay sitting where you are, and let your head hang forward and down.", "She sits for ages, her head drooping towards her lap, lost in thought."]
seated with the chin in a hand:
  programs: ["body sit; right_arm hold face bent"]
  aliases: []
  texts: ["The subject remains seated and quiet, with the right elbow flexed and that hand supporting the face.", "Stay sitting where you are, and bend the right arm to rest your cheek in that hand.", "She sits for ages, her face propped on her bent right arm, lost in thought."]
seated with hands behind the head:
  programs: ["body sit; arms hold head_top"]
  aliases: []
  texts: ["The subject remains seated and quiet, with both hands on the occiput.", "Stay sitting where you are, and keep both hands behind your head.", "She sits for ages, her fingers laced at the back of her head, lost in thought."]
seated with both hands cranking:
  programs: ["body sit; arms circle sagittal forward front chest_high repeated"]
  aliases: []
  texts: ["In sitting, both hands repeatedly revolve forward in the sagittal plane in front of the chest.", "Stay seated and keep winding both handles forward in front of your chest.", "He sits there, both hands turning round and round before his chest like wheels rolling ahead."]
seated with both hands pushing low:
  programs: ["body sit; arms move forward side low repeated"]
  aliases: []
  texts: ["In sitting, both hands repeatedly push anteriorly beside the body, below waist level.", "Stay seated and keep driving both hands forward, low down at your sides.", "He sits there, both hands shoving forwards down beside his seat time after time."]
seated leg cycling lying back slowly:
  programs: ["body pedal reclined slow"]
  aliases: []
  texts: ["With the trunk supported on a backward slope, the feet revolve alternately ahead of the pelvis at a low cadence.", "Settle back against the sloping seat and keep the pedals turning slowly out in front of you.", "She lounges backwards on a low seat while her feet go round and round at a crawl."]
seated leg cycling lying back quickly:
  programs: ["body pedal reclined fast"]
  aliases: []
  texts: ["With the trunk supported on a backward slope, the feet revolve alternately ahead of the pelvis at a high cadence.", "Settle back against the sloping seat and keep the pedals turning quickly out in front of you.", "She lounges backwards on a low seat while her feet go round and round at a great lick."]
