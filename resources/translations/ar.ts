<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln حرف</numerusform>
            <numerusform>حرف واحد</numerusform>
            <numerusform>حرفان</numerusform>
            <numerusform>%Ln أحرف</numerusform>
            <numerusform>%Ln حرفًا</numerusform>
            <numerusform>%Ln حرف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%Ln دقائق</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation>
            <numerusform>%Ln مشكلة في ٣٠ يومًا. انظر «حالة الجهاز» في «الكشك».</numerusform>
            <numerusform>مشكلة واحدة في ٣٠ يومًا. انظر «حالة الجهاز» في «الكشك».</numerusform>
            <numerusform>مشكلتان في ٣٠ يومًا. انظر «حالة الجهاز» في «الكشك».</numerusform>
            <numerusform>%Ln مشكلات في ٣٠ يومًا. انظر «حالة الجهاز» في «الكشك».</numerusform>
            <numerusform>%Ln مشكلة في ٣٠ يومًا. انظر «حالة الجهاز» في «الكشك».</numerusform>
            <numerusform>%Ln مشكلة في ٣٠ يومًا. انظر «حالة الجهاز» في «الكشك».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln غرفة</numerusform>
            <numerusform>غرفة واحدة</numerusform>
            <numerusform>غرفتان</numerusform>
            <numerusform>%Ln غرف</numerusform>
            <numerusform>%Ln غرفة</numerusform>
            <numerusform>%Ln غرفة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>%Ln جولات</numerusform>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln وجه</numerusform>
            <numerusform>وجه واحد</numerusform>
            <numerusform>وجهان</numerusform>
            <numerusform>%Ln أوجه</numerusform>
            <numerusform>%Ln وجهًا</numerusform>
            <numerusform>%Ln وجه</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation>
            <numerusform>%Ln مرحلة</numerusform>
            <numerusform>مرحلة واحدة</numerusform>
            <numerusform>مرحلتان</numerusform>
            <numerusform>%Ln مراحل</numerusform>
            <numerusform>%Ln مرحلة</numerusform>
            <numerusform>%Ln مرحلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln كلمة</numerusform>
            <numerusform>كلمة واحدة</numerusform>
            <numerusform>كلمتان</numerusform>
            <numerusform>%Ln كلمات</numerusform>
            <numerusform>%Ln كلمة</numerusform>
            <numerusform>%Ln كلمة</numerusform>
        </translation>
    </message>
    <message>
        <source>+{points} HP</source>
        <translation>+{points} صحة</translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>من حرف إلى ٧ أحرف. من يكملها يخسر.</translation>
    </message>
    <message>
        <source>2 to 5 letters. Whoever spells it loses.</source>
        <translation>من حرفين إلى ٥ أحرف. من يكملها يخسر.</translation>
    </message>
    <message>
        <source>4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty.</source>
        <translation>في ٤ غرف من كل ١٠ جائزة من ٥ إلى ١٠ نقاط صحة. وغرفة واحدة فارغة.</translation>
    </message>
    <message>
        <source>5 rooms in 10 hold a monster. It hits for 10 to 30 HP.</source>
        <translation>في ٥ غرف من كل ١٠ وحش. ضربته تأخذ من ١٠ إلى ٣٠ نقطة صحة.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>الرمز السري من ٤ إلى ٨ أرقام.</translation>
    </message>
    <message>
        <source>A bullseye gives a letter back.</source>
        <translation>من يصيب الهدف يعيد حرفًا.</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>عملاق بعين واحدة</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>وُضع مخزن بيانات تالف جانبًا في مجلد البيانات.</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>لحجر النرد من وجه واحد إلى ١١ وجهًا.</translation>
    </message>
    <message>
        <source>A die has 4 to 11 sides.</source>
        <translation>لحجر النرد من ٤ أوجه إلى ١١ وجهًا.</translation>
    </message>
    <message>
        <source>A full rack loses.</source>
        <translation>من يمتلئ رفّه يخسر.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>متوسط عدد الجولات {mean}، مقابل {other} في الإعداد الآخر.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>متوسط عدد الجولات {mean}. ينتهي نصف المباريات بحلول الجولة {median}، و٩٠٪ بحلول الجولة {most}، و٩٩٪ بحلول الجولة {nearly_all}.</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>كأس ذهبية</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>حصان ذهبي على سحابة</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>طائر الهاربي</translation>
    </message>
    <message>
        <source>A hero has {health} HP, and a monster takes {least} to {most}. How many monsters, at the least, can end the walk?</source>
        <translation>صحة البطل {health}، والوحش يأخذ منها من {least} إلى {most}. ما أقل عدد من الوحوش يمكنه إنهاء الرحلة؟</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>قرن الخيرات</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>تنين الهيدرا</translation>
    </message>
    <message>
        <source>A is 0, so it hides nothing. Try another key.</source>
        <translation>رقم A صفر، فهو لا يخفي شيئًا. جرّب مفتاحًا آخر.</translation>
    </message>
    <message>
        <source>A keyboard is three rows of at most {most} keys.</source>
        <translation>لوحة المفاتيح ثلاثة صفوف، لا تزيد مفاتيح كل منها على {most}.</translation>
    </message>
    <message>
        <source>A language’s code has two or three letters, such as pl.</source>
        <translation>رمز اللغة حرفان أو ثلاثة، مثل pl.</translation>
    </message>
    <message>
        <source>A letter came, and went back.</source>
        <translation>جاء حرف ثم عاد.</translation>
    </message>
    <message>
        <source>A list holds at most {most} words.</source>
        <translation>لا يزيد عدد كلمات القائمة على {most}.</translation>
    </message>
    <message>
        <source>A locked door</source>
        <translation>باب مقفل</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>قيثارة</translation>
    </message>
    <message>
        <source>A message needs 1 to 30 letters or spaces.</source>
        <translation>الرسالة من حرف إلى ٣٠ حرفًا، مع المسافات.</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>مينوتور</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold.</source>
        <translation>الوحش ينقص صحتك، لكنه يترك ذهبًا.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow.</source>
        <translation>الوحش ينقص صحتك، لكنه يترك ذهبًا. كل نقطة خبرة تصد نقطة من كل ضربة تالية.</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>لا تضع أرقامًا في الاسم.</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>لا تضع رموزًا مخفية في الاسم.</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>الاسم من حرفين إلى ٨ أحرف.</translation>
    </message>
    <message>
        <source>A player whose sum beats the Mediator’s gives a letter back.</source>
        <translation>من يزيد مجموعه على مجموع الحَكَم يعيد حرفًا.</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>رمانة</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>الجائزة تعطيك من ٥ إلى ١٠ نقاط صحة. وبعض الغرف فارغ.</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>رقم الحظ من 1 إلى 999999.</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>ثعبان</translation>
    </message>
    <message>
        <source>A space counts as {position}.</source>
        <translation>رقم المسافة {position}.</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>عفريت العاصفة</translation>
    </message>
    <message>
        <source>A thousand games</source>
        <translation>ألف مباراة</translation>
    </message>
    <message>
        <source>A tie: no letter moves.</source>
        <translation>تعادل: لا يتحرك أي حرف.</translation>
    </message>
    <message>
        <source>A visit may be a group. It runs from the first press to the idle reset.</source>
        <translation>قد تكون الزيارة لمجموعة. تمتد من أول ضغطة حتى إعادة الضبط بعد الخمول.</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>خنزير بري</translation>
    </message>
    <message>
        <source>A word needs at least one letter.</source>
        <translation>تحتاج الكلمة إلى حرف واحد على الأقل.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>عن المعرض</translation>
    </message>
    <message>
        <source>Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.</source>
        <translation>فوق الصفر تنتهي المباريات الحقيقية قبل المثالية، وأكبر فارق هو {gap} من كل المباريات.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>التيسير</translation>
    </message>
    <message>
        <source>Access choices</source>
        <translation>خيارات التيسير</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>الأنشطة</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>النشاط</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>أضف كلمة</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>أضف إلى القائمة</translation>
    </message>
    <message>
        <source>After {rooms} rooms, {standing} still stand, with {mean} HP on average.</source>
        <translation>بعد الغرفة {rooms} يبقى {standing} صامدين، ومتوسط صحتهم {mean}.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.</source>
        <translation>أمام العرّافة، يفوز أفضل لعب في {best} من المباريات، والاحتفاظ الدائم في {idle}.</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>طوال اليوم</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل المباريات</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>كل شيء سليم. تُحفظ التغييرات فورًا.</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>كل اللغات</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>كل شيء جاهز</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>كل المباريات: {count}</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>الكلمات المسموح بها</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>الاحتفاظ دائمًا</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>مفتوح دائمًا</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>ابدأ دائمًا بوضع الكشك</translation>
    </message>
    <message>
        <source>Always taking the open door brings {blind} on average. The best choices bring {best}.</source>
        <translation>اختيار الباب المفتوح دائمًا يجلب {blind} في المتوسط. وأفضل الاختيارات تجلب {best}.</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>جرّة</translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation>غرفة فارغة</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>غرفة فارغة.</translation>
    </message>
    <message>
        <source>An unclean stop is most often a power cut.</source>
        <translation>سبب التوقف المفاجئ غالبًا انقطاع الكهرباء.</translation>
    </message>
    <message>
        <source>Another code</source>
        <translation>شفرة أخرى</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>أي نهاية</translation>
    </message>
    <message>
        <source>At 0 HP, all your gold is lost.</source>
        <translation>إذا نفدت صحتك ضاع ذهبك كله.</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>يجب أن تبقى لعبة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>At least one language must stay on.</source>
        <translation>يجب أن تبقى لغة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>At login, another copy or data folder starts.</source>
        <translation>عند تسجيل الدخول تعمل نسخة أخرى أو مجلد بيانات آخر.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Average gold</source>
        <translation>متوسط الذهب</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Back up and restore</source>
        <translation>النسخ والاستعادة</translation>
    </message>
    <message>
        <source>Bad luck cost you {amount}.</source>
        <translation>كلّفك سوء الحظ {amount}.</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>حظ سيئ! نفدت قوتك في الغرفة {number}.</translation>
    </message>
    <message>
        <source>Beat the Mediator: give one back</source>
        <translation>اغلب الحَكَم: أعد حرفًا</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>أفضل لعب</translation>
    </message>
    <message>
        <source>Better than {count} of 10 games here</source>
        <translation>أفضل من {count} من كل ١٠ مباريات هنا</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>أكبر تعويض</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>الكلمات المحظورة</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Both players have the same dice and rules. Who is likelier to win?</source>
        <translation>للاعبَين النرد نفسه والقواعد نفسها. أيهما أقرب إلى الفوز؟</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>اكسر الشفرة</translation>
    </message>
    <message>
        <source>Break this code. Its key is one letter.</source>
        <translation>اكسر هذه الشفرة. مفتاحها حرف واحد.</translation>
    </message>
    <message>
        <source>Bring home as much gold as you can!</source>
        <translation>عد إلى البيت بأكثر ما تستطيع من الذهب!</translation>
    </message>
    <message>
        <source>Bring the key to {letter}.</source>
        <translation>اجعل المفتاح عند {letter}.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>الأصلي</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>عين الهدف</translation>
    </message>
    <message>
        <source>Bullseye!</source>
        <translation>في عين الهدف!</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>حسب الساعة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>حرف كبير</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>الاحتمال</translation>
    </message>
    <message>
        <source>Chance and codes</source>
        <translation>الاحتمالات والشفرات</translation>
    </message>
    <message>
        <source>Chance of falling: {chance}</source>
        <translation>خطر السقوط: {chance}</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>فرصة العبور: {chance}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>فرصة الفوز</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>التغير</translation>
    </message>
    <message>
        <source>Change rival</source>
        <translation>غيّر المنافس</translation>
    </message>
    <message>
        <source>Chart: {title}. The arrow keys read its values.</source>
        <translation>رسم بياني: {title}. مفاتيح الأسهم تقرأ قيمه.</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>رسوم بيانية (PNG)</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>الاختيار</translation>
    </message>
    <message>
        <source>Choose a backup.</source>
        <translation>اختر نسخة احتياطية.</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>اختر رمزًا سريًا جديدًا</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>اختر مفتاحًا سريًا</translation>
    </message>
    <message>
        <source>Choose a text, CSV or xlsx file.</source>
        <translation>اختر ملفًا نصيًا أو CSV أو xlsx.</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>اختر عدد الغرف من 2 إلى 9999.</translation>
    </message>
    <message>
        <source>Choose from 3 to 10 stages.</source>
        <translation>اختر من ٣ إلى ١٠ مراحل.</translation>
    </message>
    <message>
        <source>Choose the file named {name}.</source>
        <translation>اختر الملف المسمى {name}.</translation>
    </message>
    <message>
        <source>Choose the sheet that the translator filled in.</source>
        <translation>اختر الجدول الذي ملأه المترجم.</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>اختر ثلاثة أحجار نرد.</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>عجلة التشفير</translation>
    </message>
    <message>
        <source>Cipher wheel (PDF)</source>
        <translation>عجلة التشفير (PDF)</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>ورشة الشفرات</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>انقر كلمة لإزالتها.</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>انقر أو المس أي مكان لتتابع.</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>انقر أو المس لتلعب</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>أغلق المعرض</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>الباب المغلق</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>يغلق</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>شعب السحاب يلعب بالنرد</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>التعويض</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>قارن</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>أحسنت! عبرت كل الغرف.</translation>
    </message>
    <message>
        <source>Copy this PC’s visits</source>
        <translation>انسخ زيارات هذا الجهاز</translation>
    </message>
    <message>
        <source>Copy to all open days</source>
        <translation>انسخ إلى كل أيام العمل</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>أغلى خطأ</translation>
    </message>
    <message>
        <source>Could not read {name}: {cause}</source>
        <translation>تعذرت قراءة {name}، والسبب: {cause}</translation>
    </message>
    <message>
        <source>Could not restore: {cause}</source>
        <translation>تعذرت الاستعادة: {cause}</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>تعذر الحفظ: {cause}</translation>
    </message>
    <message>
        <source>Count the letters</source>
        <translation>عُدّ الحروف</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>العد التنازلي</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>جارٍ العد…</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>الأعطال</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>شكر وتقدير</translation>
    </message>
    <message>
        <source>Cut out both discs, and pin the small one onto the large one.</source>
        <translation>قص القرصين، وثبّت الصغير فوق الكبير بدبوس.</translation>
    </message>
    <message>
        <source>Damaged entries left out: {count}.</source>
        <translation>السجلات التالفة المستبعدة: {count}.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>فك الشفرة</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>فك شفرة رسالة</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>اللغة الافتراضية</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>Dial {dial}: left</source>
        <translation>القرص {dial}: يسار</translation>
    </message>
    <message>
        <source>Dial {dial}: right</source>
        <translation>القرص {dial}: يمين</translation>
    </message>
    <message>
        <source>Dial {dial}: {letter}</source>
        <translation>القرص {dial}: {letter}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>الحجر {number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>المستندات</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Each dial changes the letters of its own colour.</source>
        <translation>كل قرص يغيّر الحروف التي بلونه.</translation>
    </message>
    <message>
        <source>Each die is one whole game.</source>
        <translation>كل حجر نرد مباراة كاملة.</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>لكل حرف رقم: رقم A صفر، ورقم B واحد، وهكذا.</translation>
    </message>
    <message>
        <source>Each shield marks where one walk ended.</source>
        <translation>كل درع علامة على نهاية رحلة.</translation>
    </message>
    <message>
        <source>Each stage has two doors. How many paths lead through {stages} stages?</source>
        <translation>في كل مرحلة بابان. كم طريقًا يوجد إذا كان عدد المراحل {stages}؟</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>شفّر</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>شفّر رسالة</translation>
    </message>
    <message>
        <source>Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.</source>
        <translation>شفّر هذه الكلمة بالمفتاح {key}. اجمع الأرقام، وإذا زاد المجموع على 26 فاطرح 27.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>أدخل الرمز السري.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Every A becomes the same letter. That pattern gives the word away.</source>
        <translation>كل A يصبح الحرف نفسه. هذا التكرار يكشف الكلمة.</translation>
    </message>
    <message>
        <source>Every choice you made was the best!</source>
        <translation>كل اختياراتك كانت الأفضل!</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>كل المباريات (CSV)</translation>
    </message>
    <message>
        <source>Every visit (CSV)</source>
        <translation>كل الزيارات (CSV)</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>الاحتمالات الدقيقة</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>المتوقع</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>تصدير جدول</translation>
    </message>
    <message>
        <source>Export texts and logo</source>
        <translation>تصدير النصوص والشعار</translation>
    </message>
    <message>
        <source>Farther away takes a letter.</source>
        <translation>الأبعد يأخذ حرفًا.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>تمييز</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>المباراة المميزة</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>تُحفظ الملفات في مجلد باسم {name} داخل:</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>آخر صحة</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>ابحث عن مباراة</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>المكتملة</translation>
    </message>
    <message>
        <source>Finished games beside the exact odds, without replays.</source>
        <translation>المباريات المكتملة بجانب الاحتمالات الدقيقة، دون الإعادات.</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>المُهر</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>للمعلمين</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>ما وجدته</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>نتائج البحث (CSV)</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>صديق</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation>من {low} إلى {high}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>ألعاب iCumulus</translation>
    </message>
    <message>
        <source>Games of the legendary cloud people</source>
        <translation>ألعاب شعب السحاب الأسطوري</translation>
    </message>
    <message>
        <source>Games with hints set no record.</source>
        <translation>لا رقم قياسيًا مع التلميحات.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>الفارق</translation>
    </message>
    <message>
        <source>Get close to the target.</source>
        <translation>اقترب من الهدف.</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>إعادة حرف</translation>
    </message>
    <message>
        <source>Give the language’s name, in at most {most} characters.</source>
        <translation>اكتب اسم اللغة، على ألا يزيد عدد أحرفه على {most}.</translation>
    </message>
    <message>
        <source>Give the name of a .ttf or .otf file beside the sheet.</source>
        <translation>اكتب اسم ملف ttf أو otf موجود بجانب الجدول.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>إلى البيت</translation>
    </message>
    <message>
        <source>Go home in time</source>
        <translation>العودة في وقتها</translation>
    </message>
    <message>
        <source>Go home to keep your gold, or go on for more.</source>
        <translation>عد إلى البيت لتحفظ ذهبك، أو تابع لتجمع المزيد.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>الذهب</translation>
    </message>
    <message>
        <source>Gold shows the exact odds. Chance to win: {chance}</source>
        <translation>اللون الذهبي يبين الاحتمالات الدقيقة. فرصة الفوز: {chance}</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>عنب ذهبي</translation>
    </message>
    <message>
        <source>Good and bad luck evened out.</source>
        <translation>تعادل الحظ الجيد والحظ السيئ.</translation>
    </message>
    <message>
        <source>Good luck gave you {amount}.</source>
        <translation>أعطاك الحظ {amount}.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>فهمت</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>الصحة</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>الصحة في النهاية</translation>
    </message>
    <message>
        <source>Half of all rooms hold a monster. How many do you expect in {rooms} rooms?</source>
        <translation>في نصف الغرف وحوش. كم وحشًا تتوقع إذا كان عدد الغرف {rooms}؟</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>مرات التجمد</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>حالة الجهاز</translation>
    </message>
    <message>
        <source>Health: the last 30 days</source>
        <translation>حالة الجهاز: آخر ٣٠ يومًا</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Hits for {points}</source>
        <translation>ضربة بقوة {points}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Home, with {gold}!</source>
        <translation>عدت ومعك {gold}!</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>الساعات</translation>
    </message>
    <message>
        <source>Hours running</source>
        <translation>ساعات التشغيل</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>إلى أين؟</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>كيف تعمل؟</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>كم تطول المباراة؟</translation>
    </message>
    <message>
        <source>How many dice the Oracle most often throws again in round 1.</source>
        <translation>عدد الأحجار التي تعيد العرّافة رميها غالبًا في الجولة الأولى.</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>كم غرفة؟</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>كم مرحلة؟</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>كم يبقى؟</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>كم مرة تتحرك الحروف؟</translation>
    </message>
    <message>
        <source>How the cipher works</source>
        <translation>كيف تعمل الشفرة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>كيف تلعب</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>المثالي</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>مدة الخمول</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation>استيراد جدول</translation>
    </message>
    <message>
        <source>Import texts and logo</source>
        <translation>استيراد النصوص والشعار</translation>
    </message>
    <message>
        <source>In how many different ways can the three dice fall?</source>
        <translation>بكم طريقة مختلفة يمكن أن تقع الأحجار الثلاثة؟</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>في جولة واحدة</translation>
    </message>
    <message>
        <source>In stage {stage}, with no XP, if your HP and gold add up to {total}.</source>
        <translation>في المرحلة {stage}، بلا خبرة، إذا كان مجموع صحتك وذهبك {total}.</translation>
    </message>
    <message>
        <source>Its logo and language packs are too large.</source>
        <translation>حجم الشعار وحزم اللغات فيها كبير جدًا.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Keep or throw?</source>
        <translation>تحتفظ أم ترمي؟</translation>
    </message>
    <message>
        <source>Keep these exactly as they are, and no others: {fields}</source>
        <translation>أبقِ هذه كما هي تمامًا، ولا تضف غيرها: {fields}</translation>
    </message>
    <message>
        <source>Keep your dice, or pick some up and throw them once more.</source>
        <translation>احتفظ بأحجارك، أو التقط بعضها وارمه مرة أخرى.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>المفتاح</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>الكشك</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Language sheet</source>
        <translation>جدول اللغة</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>نص أكبر</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>آخر ٣٠ يومًا</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>الشهر الماضي</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>آخر غرفة</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>السنة الماضية</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>الأسفل</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>اتركه فارغًا لاستخدام النص الأصلي.</translation>
    </message>
    <message>
        <source>Leave only one picture in the folder: {names}</source>
        <translation>اترك صورة واحدة فقط في المجلد: {names}</translation>
    </message>
    <message>
        <source>Leave out trial plays before this day</source>
        <translation>استبعد اللعب التجريبي قبل هذا اليوم</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>اخرج من الكشك</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>حركة أقل</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>لنختر شيئًا ألطف.</translation>
    </message>
    <message>
        <source>Level {level}: {name}</source>
        <translation>المستوى {level}: {name}</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>التراخيص</translation>
    </message>
    <message>
        <source>Like the Foal</source>
        <translation>مثل المُهر</translation>
    </message>
    <message>
        <source>Lock a message for a friend</source>
        <translation>أقفل رسالة لصديق</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>أقفلها</translation>
    </message>
    <message>
        <source>Locked! Now let your friend try.</source>
        <translation>أقفلتها! دع صديقك يحاول الآن.</translation>
    </message>
    <message>
        <source>Log and health</source>
        <translation>السجل وحالة الجهاز</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>الشعار</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>الأطول</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>ابحث ثانية</translation>
    </message>
    <message>
        <source>Lower sum: take a letter</source>
        <translation>المجموع الأصغر: خذ حرفًا</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>أدنى صحة</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>حظ أم مهارة؟</translation>
    </message>
    <message>
        <source>Made on {date}.</source>
        <translation>أُعد في {date}.</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>الشاشة الرئيسية</translation>
    </message>
    <message>
        <source>Make a guess.</source>
        <translation>خمّن العدد.</translation>
    </message>
    <message>
        <source>Median visit</source>
        <translation>وسيط مدة الزيارة</translation>
    </message>
    <message>
        <source>Median visit: {visit}. Median game: {game}.</source>
        <translation>وسيط مدة الزيارة: {visit}. وسيط مدة المباراة: {game}.</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>الحَكَم</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>الرسالة</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>معركة الوحوش</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>الشهر</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>مفاتيح أخرى</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>الغرفة {number} هي الأخطر: فيها تنتهي {chance} من الرحلات.</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>أعلى صحة</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>صامت</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Names, dice, word</source>
        <translation>الأسماء والنرد والكلمة</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>أصعب نجاة</translation>
    </message>
    <message>
        <source>Neither: each wins half.</source>
        <translation>لا أحد: كل منهما يفوز بنصف المباريات.</translation>
    </message>
    <message>
        <source>Never go home</source>
        <translation>بلا عودة أبدًا</translation>
    </message>
    <message>
        <source>Never suggested, since they or their first letters are rude: {words}</source>
        <translation>لا تُقترح أبدًا، لأنها أو حروفها الأولى غير لائقة: {words}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Next chart</source>
        <translation>الرسم التالي</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>الحرف التالي</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المستوى التالي</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>لا رمز سريًا بعد، فيمكن لأي شخص فتح هذه الصفحة. اختر رمزًا من «الكشك».</translation>
    </message>
    <message>
        <source>No font on this PC has the letter {letter}.</source>
        <translation>لا يوجد في هذا الجهاز خط فيه الحرف {letter}.</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>لا حاجة إلى دورة.</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>لا يوجد رقم حظ يعطي مباراة كهذه.</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>لا مجموع يتكرر أكثر من {sum}، فهو يظهر في {chance} من الرميات.</translation>
    </message>
    <message>
        <source>None was found here. Plug in the stick, and look again.</source>
        <translation>لا يوجد شيء هنا. صِل ذاكرة USB وابحث ثانية.</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>لا ربح ولا خسارة.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>لم يحدث شيء بعد.</translation>
    </message>
    <message>
        <source>Nothing in this period.</source>
        <translation>لا شيء في هذه الفترة.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>لم يتغير شيء.</translation>
    </message>
    <message>
        <source>Now each A becomes a different letter. This is the Vigenère cipher.</source>
        <translation>الآن يصبح كل A حرفًا مختلفًا. هذه شفرة فيجينير.</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>أدخله مرة أخرى.</translation>
    </message>
    <message>
        <source>Now three letters</source>
        <translation>الآن ثلاثة أحرف</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>خط الأعداد</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>الفعلي</translation>
    </message>
    <message>
        <source>Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost.</source>
        <translation>خلف ٥ من كل ١٠ أبواب مغلقة وحش. إذا نفدت صحتك ضاع ذهبك كله.</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>من كل الذين ينطلقون، يصل {chance} إلى ما بعد الغرفة {rooms}.</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>يعبر {chance} ممن يحاولون.</translation>
    </message>
    <message>
        <source>One key letter</source>
        <translation>مفتاح من حرف واحد</translation>
    </message>
    <message>
        <source>One key letter is easy to break. Three are hard.</source>
        <translation>مفتاح من حرف واحد سهل الكسر. ومن ثلاثة أحرف صعب.</translation>
    </message>
    <message>
        <source>One more door, or home with the gold?</source>
        <translation>باب آخر، أم تعود بالذهب؟</translation>
    </message>
    <message>
        <source>One room in ten is empty. What is the chance that a room holds a prize?</source>
        <translation>غرفة واحدة من كل عشر غرف فارغة. ما احتمال أن تكون في الغرفة جائزة؟</translation>
    </message>
    <message>
        <source>One wheel</source>
        <translation>عجلة واحدة</translation>
    </message>
    <message>
        <source>Only the kiosk is counted, open or closed.</source>
        <translation>يُحسب وضع الكشك فقط، مفتوحًا كان أو مغلقًا.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>الباب المفتوح</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>مفتوح في هذا اليوم</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>افتح الباب</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>افتح الأبواب. هل ستعبر؟</translation>
    </message>
    <message>
        <source>Opening date</source>
        <translation>تاريخ الافتتاح</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>يفتح</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>العرّافة</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>البرتقالي</translation>
    </message>
    <message>
        <source>Other game</source>
        <translation>لعبة أخرى</translation>
    </message>
    <message>
        <source>Ouch! You take {letter}.</source>
        <translation>آه! تأخذ الحرف {letter}.</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>خارج الخدمة</translation>
    </message>
    <message>
        <source>Out of order: visitors get a black screen.</source>
        <translation>خارج الخدمة: يرى الزوار شاشة سوداء.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>عبر الزمن</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>نظرة عامة</translation>
    </message>
    <message>
        <source>PCs</source>
        <translation>الأجهزة</translation>
    </message>
    <message>
        <source>PCs: {names}</source>
        <translation>الأجهزة: {names}</translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation>الصفحة {page} من {count}</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>الجزء</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>Phew! You give back {letter}.</source>
        <translation>رائع! تعيد الحرف {letter}.</translation>
    </message>
    <message>
        <source>Pick a door!</source>
        <translation>اختر بابًا!</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>اختر رقم الحظ</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>اختر ثلاثة أحجار نرد</translation>
    </message>
    <message>
        <source>Pick up dice to throw them again.</source>
        <translation>التقط أحجارًا لترميها ثانية.</translation>
    </message>
    <message>
        <source>Pick your dice. Hit the target!</source>
        <translation>اختر نردك وأصب الهدف!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب ثانية</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>نلعب كل مباراة ممكنة…</translation>
    </message>
    <message>
        <source>Plays perfectly</source>
        <translation>لا تخطئ أبدًا</translation>
    </message>
    <message>
        <source>Plug in a stick with a backup in its {name} folder.</source>
        <translation>صِل ذاكرة USB فيها نسخة احتياطية داخل المجلد {name}.</translation>
    </message>
    <message>
        <source>Plug in a stick with other PCs’ copies to add them. Nothing counts twice.</source>
        <translation>صِل ذاكرة USB فيها نسخ الأجهزة الأخرى لإضافتها. لا يُحسب شيء مرتين.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <translation>حظ فقط</translation>
    </message>
    <message>
        <source>Put commas between several words.</source>
        <translation>ضع فواصل بين الكلمات.</translation>
    </message>
    <message>
        <source>Put the text between straight quotation marks: &quot;like this&quot;.</source>
        <translation>ضع النص بين علامتي اقتباس مستقيمتين: &quot;هكذا&quot;.</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>اعبر إلى النهاية قبل أن تنفد نقاط صحتك.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>مستعد؟</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>أرقام الحظ الحقيقية</translation>
    </message>
    <message>
        <source>Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, {errors} standard errors from half.</source>
        <translation>متوسط الجولات {mean} بأرقام الحظ الحقيقية و{ideal} بالنرد المثالي. تفوز في {wins} من المباريات، على بُعد {errors} خطأ معياري من النصف.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>أزل المباراة المميزة</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>أزل {word}</translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation>استبدل القائمة</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>أعد هذه المباراة</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>تقرير (PDF)</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>إعادة التشغيل</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>تمت الاستعادة.</translation>
    </message>
    <message>
        <source>Rival’s distance</source>
        <translation>بُعد المنافس</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>ارمِ النرد</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>الغرفة التي يسقط فيها البطل</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>الغرفة {number} من {rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>الغرف</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>دورة حول العجلة: {sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Rounds or rooms</source>
        <translation>الجولات أو الغرف</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>الصف {number}</translation>
    </message>
    <message>
        <source>Rows that stay in English: {count}</source>
        <translation>الصفوف التي تبقى بالإنجليزية: {count}</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>مباراة المثال</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>حُفظ %Ln ملف.</numerusform>
            <numerusform>حُفظ ملف واحد.</numerusform>
            <numerusform>حُفظ ملفان.</numerusform>
            <numerusform>حُفظت %Ln ملفات.</numerusform>
            <numerusform>حُفظ %Ln ملفًا.</numerusform>
            <numerusform>حُفظ %Ln ملف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>حُفظ باسم {name}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>Say in one sentence what the chart shows.</source>
        <translation>اكتب في جملة واحدة ما يبينه الرسم البياني.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>الشاشة</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>الشفرة</translation>
    </message>
    <message>
        <source>See the code</source>
        <translation>شاهد الشفرة</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>شاهد النهاية</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>رقم الحظ</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>رقم الحظ {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>إعداد</translation>
    </message>
    <message>
        <source>Settings and visits</source>
        <translation>الإعدادات والزيارات</translation>
    </message>
    <message>
        <source>Settings only</source>
        <translation>الإعدادات فقط</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>الأقصر</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>اعرض</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Skulls show your chance of falling.</source>
        <translation>الجماجم تبين خطر سقوطك.</translation>
    </message>
    <message>
        <source>Slide the bars onto the outlines: the usual letters.</source>
        <translation>حرّك الأعمدة لتطابق الإطارات: إنها الحروف المعتادة.</translation>
    </message>
    <message>
        <source>So close! Keep your dice.</source>
        <translation>قريب جدًا! احتفظ بأحجارك.</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>بعض الوحوش تعطيك خبرة. كل نقطة خبرة تصد نقطة من كل ضربة تالية.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>الموظفون</translation>
    </message>
    <message>
        <source>Staff games left out: {count}.</source>
        <translation>مباريات الموظفين المستبعدة: {count}.</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>للموظفين فقط</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>للموظفين: اختر رمزًا سريًا</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>للموظفين: حفظ</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>شغّل الكشك عند تسجيل الدخول</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>المبدوءة</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>ما زال يتعلم</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>الصامدون</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>هل ما زلت هنا؟</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>الكلمات المقترحة</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>مجموع الأحجار الثلاثة</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>المجاميع</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>فاجئني</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>جداول (CSV)</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>أخذ حرف</translation>
    </message>
    <message>
        <source>Take turns here</source>
        <translation>العبا بالدور هنا</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Texts and logo</source>
        <translation>النصوص والشعار</translation>
    </message>
    <message>
        <source>Texts to take for {code}: {count}</source>
        <translation>النصوص التي ستؤخذ للغة {code}، وعددها {count}</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>الرمز السري خاطئ.</translation>
    </message>
    <message>
        <source>That dial is right now. Try the next one!</source>
        <translation>هذا القرص صحيح الآن. جرّب التالي!</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>النص طويل جدًا: الحد %Ln حرف.</numerusform>
            <numerusform>النص طويل جدًا: الحد حرف واحد.</numerusform>
            <numerusform>النص طويل جدًا: الحد حرفان.</numerusform>
            <numerusform>النص طويل جدًا: الحد %Ln أحرف.</numerusform>
            <numerusform>النص طويل جدًا: الحد %Ln حرفًا.</numerusform>
            <numerusform>النص طويل جدًا: الحد %Ln حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes a space.</source>
        <translation>فتكون مسافة.</translation>
    </message>
    <message>
        <source>That makes {letter}.</source>
        <translation>فيكون الحرف {letter}.</translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>ستظهر كلمة غير لائقة. جرّب مفتاحًا آخر.</translation>
    </message>
    <message>
        <source>The Computer gives back {letter}.</source>
        <translation>الحاسوب يعيد الحرف {letter}.</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>خسر الحاسوب. لقد فزت!</translation>
    </message>
    <message>
        <source>The Computer takes {letter}.</source>
        <translation>الحاسوب يأخذ الحرف {letter}.</translation>
    </message>
    <message>
        <source>The Computer wins this time</source>
        <translation>فاز الحاسوب هذه المرة</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>حروف الحاسوب</translation>
    </message>
    <message>
        <source>The Mediator’s dice set the target. Get your sum as close to it as you can.</source>
        <translation>نرد الحَكَم يحدد الهدف. اقترب منه بمجموعك قدر ما تستطيع.</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>العرّافة</translation>
    </message>
    <message>
        <source>The Oracle brings home {gold} on average.</source>
        <translation>تعود العرّافة ومعها {gold} في المتوسط.</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>تعذرت قراءة الرمز السري. لتعيينه شغّل:
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The best way to go</source>
        <translation>أفضل طريق</translation>
    </message>
    <message>
        <source>The best: {choice}</source>
        <translation>الأفضل: {choice}</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are in pinyin, without tones.</source>
        <translation>تعمل الشفرة بالحروف من A إلى Z، فالإجابات بنظام بينيين بلا نغمات.</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are spelt in those letters.</source>
        <translation>تعمل الشفرة بالحروف من A إلى Z، فالإجابات تُكتب بهذه الحروف.</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>شعب السحاب من الخيال، لكن الشفرة حقيقية. وصفها جوفان باتيستا بيلازو سنة ١٥٥٣، ثم سُميت باسم بليز دي فيجينير.</translation>
    </message>
    <message>
        <source>The count must be a whole number.</source>
        <translation>يجب أن يكون العدد صحيحًا بلا كسور.</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>تتعذر الكتابة في مجلد البيانات. لا يُحفظ شيء.</translation>
    </message>
    <message>
        <source>The default language must be on offer.</source>
        <translation>يجب أن تكون اللغة الافتراضية بين اللغات المعروضة.</translation>
    </message>
    <message>
        <source>The direction must be ltr or rtl.</source>
        <translation>يجب أن يكون الاتجاه ltr أو rtl.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>القرص ممتلئ. لا يُحفظ شيء.</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>انفتح الباب</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>يتبين من أول {exact} غرفة أن نسبة من يعبرون الغرفة {rooms} هي {chance}.</translation>
    </message>
    <message>
        <source>The framed tile should be a space.</source>
        <translation>المربع المحدد يجب أن يكون مسافة.</translation>
    </message>
    <message>
        <source>The framed tile should be {letter}.</source>
        <translation>المربع المحدد يجب أن يكون {letter}.</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>الفارق</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>الرسالة المخفية</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>لا يكون المفتاح أطول من الكلمة.</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>يحتاج المفتاح إلى حرف واحد على الأقل.</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>يتكرر المفتاح حتى يصبح بطول الكلمة.</translation>
    </message>
    <message>
        <source>The key turns the word into a secret code. It can be no longer than the word.</source>
        <translation>المفتاح يحوّل الكلمة إلى شفرة سرية. لا يكون أطول من الكلمة.</translation>
    </message>
    <message>
        <source>The key {key} is {shift}.</source>
        <translation>رقم المفتاح {key} هو {shift}.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>الأسطورة</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>القائمة فارغة.</translation>
    </message>
    <message>
        <source>The longer the key, the harder it is to break.</source>
        <translation>كلما طال المفتاح صعب كسره.</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>كلمة الخاسر تصبح شفرة سرية.</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>الإعدادات الأكثر لعبًا</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>الأرقام</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>الأرقام، للزوار</translation>
    </message>
    <message>
        <source>The other doors</source>
        <translation>الأبواب الأخرى</translation>
    </message>
    <message>
        <source>The player with the lower sum must take a letter.</source>
        <translation>صاحب المجموع الأصغر يأخذ حرفًا.</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>النتيجة هي {text}.</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>المفتاح نفسه يعيد الشفرة إلى كلمات.</translation>
    </message>
    <message>
        <source>The sample game is the example from the original rules.</source>
        <translation>مباراة المثال مأخوذة من القواعد الأصلية.</translation>
    </message>
    <message>
        <source>The seed decides all the luck: the same seed, the same game. You can leave it empty.</source>
        <translation>الرقم نفسه يعطي الحظ نفسه. يمكنك تركه فارغًا.</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>مخزن البيانات من إصدار أحدث. لا يُحفظ شيء.</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>رفض النظام: {cause}</translation>
    </message>
    <message>
        <source>The temple keeps its gold</source>
        <translation>بقي الذهب في المعبد</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>فاز المعبد</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>الرمزان مختلفان. ابدأ من جديد.</translation>
    </message>
    <message>
        <source>The visits cannot be read</source>
        <translation>تتعذر قراءة الزيارات</translation>
    </message>
    <message>
        <source>The whole word: {word}!</source>
        <translation>اكتملت الكلمة: {word}!</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>الكلمة من حرف إلى ٧ أحرف.</translation>
    </message>
    <message>
        <source>The word needs 2 to 5 letters.</source>
        <translation>الكلمة من حرفين إلى ٥ أحرف.</translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation>لا كلمات في {name}.</translation>
    </message>
    <message>
        <source>There is no content in {name}.</source>
        <translation>لا محتوى في {name}.</translation>
    </message>
    <message>
        <source>There is no setting named “{name}” here.</source>
        <translation>لا يوجد هنا إعداد باسم «{name}».</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>يُحكى أن شعب iCumulus عاش فوق السحاب، وركب خيولًا من الريح.

في الليالي الهادئة كانوا يرمون نردًا من العظم ويلعبون بالحروف. وكانوا يخفون كلمة الخاسر في شفرة، كي لا تقرأها أي عاصفة.

وكان أشجعهم يعبر معبد السماء، حيث قد ينتظر خلف كل باب وحش أو كنز.</translation>
    </message>
    <message>
        <source>They stay stored.</source>
        <translation>يبقى محفوظًا.</translation>
    </message>
    <message>
        <source>This PC: {name}</source>
        <translation>هذا الجهاز: {name}</translation>
    </message>
    <message>
        <source>This PC’s clock says {day}, {time}.</source>
        <translation>ساعة هذا الجهاز: {day}، {time}.</translation>
    </message>
    <message>
        <source>This PC’s visits</source>
        <translation>زيارات هذا الجهاز</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation>هذه النسخة الاحتياطية تالفة.</translation>
    </message>
    <message>
        <source>This backup is from a newer version.</source>
        <translation>هذه النسخة الاحتياطية من إصدار أحدث.</translation>
    </message>
    <message>
        <source>This level has no code to break.</source>
        <translation>لا شفرة في هذا المستوى.</translation>
    </message>
    <message>
        <source>This lock takes 1 to 3 key letters.</source>
        <translation>مفتاح هذا القفل من حرف إلى ٣ أحرف.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>هذا الشهر</translation>
    </message>
    <message>
        <source>This one is a surprise.</source>
        <translation>هنا مفاجأة.</translation>
    </message>
    <message>
        <source>This replaces the settings, texts and logo here. No visit is removed.</source>
        <translation>سيستبدل هذا الإعدادات والنصوص والشعار هنا. لن تُحذف أي زيارة.</translation>
    </message>
    <message>
        <source>This room is safe, but has no gold.</source>
        <translation>هذه الغرفة آمنة، لكن لا ذهب فيها.</translation>
    </message>
    <message>
        <source>This row is too long.</source>
        <translation>هذا الصف طويل جدًا.</translation>
    </message>
    <message>
        <source>This text is translated twice, differently.</source>
        <translation>لهذا النص ترجمتان مختلفتان.</translation>
    </message>
    <message>
        <source>This text must have no curly brackets.</source>
        <translation>يجب ألا يحتوي هذا النص على أقواس معقوفة.</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>هذه السنة</translation>
    </message>
    <message>
        <source>Three dials</source>
        <translation>ثلاثة أقراص</translation>
    </message>
    <message>
        <source>Three dice have {first}, {second} and {third} sides. What are their lowest and highest sums?</source>
        <translation>ثلاثة أحجار نرد عدد أوجهها {first} و{second} و{third}. ما أصغر مجموع لها وما أكبر مجموع؟</translation>
    </message>
    <message>
        <source>Three key letters</source>
        <translation>مفتاح من ثلاثة أحرف</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>ثلاث حصيات تتعادل دائمًا. غيّر واحدة منها.</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>عبروا</translation>
    </message>
    <message>
        <source>Throw all three</source>
        <translation>ارمِ الثلاثة</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>ارمِ النرد ولا تكمل الكلمة!</translation>
    </message>
    <message>
        <source>Throw the {face}</source>
        <translation>ارمِ حجر {face}</translation>
    </message>
    <message>
        <source>Throw the {first} and the {second}</source>
        <translation>ارمِ حجري {first} و{second}</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>مدة البقاء</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>To encipher, read from the outside in. To decipher, read from the inside out.</source>
        <translation>للتشفير اقرأ من الخارج إلى الداخل. ولفك الشفرة اقرأ من الداخل إلى الخارج.</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>إلى النهاية</translation>
    </message>
    <message>
        <source>Today’s best score!</source>
        <translation>أفضل نتيجة اليوم!</translation>
    </message>
    <message>
        <source>Today’s best: {score}</source>
        <translation>الأفضل اليوم: {score}</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>محاولات خاطئة كثيرة. انتظر %Ln ثانية.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ثانية واحدة.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ثانيتين.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر %Ln ثوانٍ.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر %Ln ثانية.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>سجل المباراة (نص)</translation>
    </message>
    <message>
        <source>Treasure Run</source>
        <translation>رحلة الكنز</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>المشكلات</translation>
    </message>
    <message>
        <source>Turn the key letter under the outer A.</source>
        <translation>أدر القرص حتى يقع حرف المفتاح تحت حرف A الخارجي.</translation>
    </message>
    <message>
        <source>Turn the wheel until you can read the message.</source>
        <translation>أدر العجلة حتى تستطيع قراءة الرسالة.</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>اكتب من حرفين إلى ٨ أحرف، أو اختر اسمًا.</translation>
    </message>
    <message>
        <source>Type the language’s code: a new one such as pl, or one to correct such as de.</source>
        <translation>اكتب رمز اللغة: لغة جديدة مثل pl، أو لغة تريد تصحيحها مثل de.</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>اكتب الشفرة السرية</translation>
    </message>
    <message>
        <source>Unclean stops</source>
        <translation>التوقف المفاجئ</translation>
    </message>
    <message>
        <source>Up to 30 letters. Spaces count too.</source>
        <translation>حتى ٣٠ حرفًا، مع المسافات.</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>استخدم الأرقام من 0 إلى 9 فقط.</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>استخدم الحروف من A إلى Z فقط، بلا علامات.</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>استخدم هذا</translation>
    </message>
    <message>
        <source>Visitor report</source>
        <translation>تقرير الزوار</translation>
    </message>
    <message>
        <source>Visitors can choose among those that are ticked.</source>
        <translation>يختار الزوار من بين اللغات المحددة.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>الزيارات</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Wall text</source>
        <translation>نص الجدار</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>شاهد ثانية</translation>
    </message>
    <message>
        <source>Way of playing</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>نص الترحيب</translation>
    </message>
    <message>
        <source>What is skill worth?</source>
        <translation>ما قيمة المهارة؟</translation>
    </message>
    <message>
        <source>What is the chance that their sum is {sum}?</source>
        <translation>ما احتمال أن يكون مجموعها {sum}؟</translation>
    </message>
    <message>
        <source>What is the chance that two rooms both hold a monster?</source>
        <translation>ما احتمال أن يكون في كل من غرفتين وحش؟</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>أين الحقيقة؟</translation>
    </message>
    <message>
        <source>What is your friend’s name?</source>
        <translation>ما اسم صديقك؟</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>What skill is worth</source>
        <translation>قيمة المهارة</translation>
    </message>
    <message>
        <source>What to save:</source>
        <translation>ما تريد حفظه:</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>ماذا ينتظرك خلف الباب؟</translation>
    </message>
    <message>
        <source>What you could expect</source>
        <translation>ما يمكن أن تتوقعه</translation>
    </message>
    <message>
        <source>What you could expect from each way</source>
        <translation>ما تتوقعه من كل طريق</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>أين يسقط الأبطال؟</translation>
    </message>
    <message>
        <source>Where is the target?</source>
        <translation>أين الهدف؟</translation>
    </message>
    <message>
        <source>Which column has the words? Write “Word” above it.</source>
        <translation>في أي عمود الكلمات؟ اكتب «الكلمة» فوقه.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>أي لعبة؟</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>ما المفتاح المستخدم؟</translation>
    </message>
    <message>
        <source>Which language?</source>
        <translation>أي لغة؟</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>أي المجاميع تظهر؟</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>بأي كلمة نلعب؟</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>من يعبر؟</translation>
    </message>
    <message>
        <source>Who will win?</source>
        <translation>من سيفوز؟</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>من ستنافس؟</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>من يفوز؟</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>من يجمع الكلمة كلها يخسر. ثم تصبح الكلمة شفرة سرية.</translation>
    </message>
    <message>
        <source>Whoever is farther away takes a letter. Whoever holds the whole word loses.</source>
        <translation>الأبعد عن الهدف يأخذ حرفًا. ومن يجمع الكلمة كلها يخسر.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation>
            <numerusform>من يأخذ %Ln حرف يخسر.</numerusform>
            <numerusform>من يأخذ حرفًا واحدًا يخسر.</numerusform>
            <numerusform>من يأخذ حرفين يخسر.</numerusform>
            <numerusform>من يأخذ %Ln أحرف يخسر.</numerusform>
            <numerusform>من يأخذ %Ln حرفًا يخسر.</numerusform>
            <numerusform>من يأخذ %Ln حرف يخسر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>With a longer key, use its letters in turn, again and again.</source>
        <translation>إذا كان المفتاح أطول، فاستخدم حروفه بالدور، مرة بعد مرة.</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>يعبر {real} بأرقام الحظ الحقيقية، و{ideal} بالحظ المثالي.</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>في الكلمة {letters}: {rounds} تقريبًا، {time}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>الكلمة</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>ورقة عمل (PDF)</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>الورشة</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>اكتب رسالتك</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>الخبرة</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>الخبرة تصد {points}</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>السنة</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>You broke the code! The key was {key}.</source>
        <translation>كسرت الشفرة! كان المفتاح {key}.</translation>
    </message>
    <message>
        <source>You brought home {gold}.</source>
        <translation>عدت إلى البيت ومعك {gold}.</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>أنت تختار</translation>
    </message>
    <message>
        <source>You chose: {choice}</source>
        <translation>اخترت: {choice}</translation>
    </message>
    <message>
        <source>You could land here.</source>
        <translation>قد تصل إلى هنا.</translation>
    </message>
    <message>
        <source>You had only {points} HP.</source>
        <translation>كانت صحتك {points} فقط.</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>معك {count}</translation>
    </message>
    <message>
        <source>You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?</source>
        <translation>تحتفظ بالعددين ٢ و٣، وترمي الحجر الثالث مرة أخرى. ما احتمال أن يكون المجموع ٨؟</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>تخسر</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>لقد نجحت!</translation>
    </message>
    <message>
        <source>You play {count} games. How many do you win?</source>
        <translation>تلعب {count} مباراة. في كم منها تفوز؟</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>تبدأ ومعك ٥٠ نقطة صحة. اعبر كل الغرف قبل أن تنفد.</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>تأخذ حرفًا في {take} من الجولات، ويمكنك أن تعيد حرفًا في {give} منها.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>تفوز</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>You won {wins}. You guessed {guess}.</source>
        <translation>فزت في {wins}. وكان تخمينك {guess}.</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>أنت والحاسوب والحَكَم: كل واحد يرمي ثلاثة أحجار نرد ويجمعها.</translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation>صحتك</translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation>فرصتك في الفوز</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>فرصتك في الفوز: {chance}</translation>
    </message>
    <message>
        <source>Your choices cost you {amount}.</source>
        <translation>كلّفتك اختياراتك {amount}.</translation>
    </message>
    <message>
        <source>Your choices last for this visit.</source>
        <translation>تبقى اختياراتك طوال هذه الزيارة.</translation>
    </message>
    <message>
        <source>Your choices were almost perfect!</source>
        <translation>كادت اختياراتك تكون مثالية!</translation>
    </message>
    <message>
        <source>Your distance</source>
        <translation>بُعدك عن الهدف</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>مباراتك</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>تخمينك: {guess}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>حروفك</translation>
    </message>
    <message>
        <source>Your rival’s choices gave you {amount}.</source>
        <translation>أهداك لعب منافسك {amount}.</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>شفرتك السرية</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>بضع ثوانٍ</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>{value}٪ على الأكثر</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>فوز بعد تأخر بفارق %Ln</numerusform>
            <numerusform>فوز بعد تأخر بحرف</numerusform>
            <numerusform>فوز بعد تأخر بحرفين</numerusform>
            <numerusform>فوز بعد تأخر بفارق %Ln أحرف</numerusform>
            <numerusform>فوز بعد تأخر بفارق %Ln حرفًا</numerusform>
            <numerusform>فوز بعد تأخر بفارق %Ln حرف</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>إعادة {letter}</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>نصف دقيقة</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>أدنى صحة {lowest}، وآخر صحة {last}</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>لا تغيير</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>لا حروف</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>أكثر من {value}٪</translation>
    </message>
    <message>
        <source>space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>أخذ {letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>أقل من {value}٪</translation>
    </message>
    <message>
        <source>{amount} gold</source>
        <translation>{amount} من الذهب</translation>
    </message>
    <message>
        <source>{before} + {gain} = {after} HP</source>
        <translation>صحتك: {before} + {gain} = {after}</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left.</source>
        <translation>صحتك: {before} − {damage} = {after}</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left. You gain 1 XP!</source>
        <translation>صحتك: {before} − {damage} = {after}. وتكسب نقطة خبرة!</translation>
    </message>
    <message>
        <source>{count} heroes set out. How many get through?</source>
        <translation>ينطلق {count} بطل. كم منهم يعبر؟</translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation>على بُعد {distance}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>من {first} إلى {last}</translation>
    </message>
    <message>
        <source>{first}+</source>
        <translation>{first}+</translation>
    </message>
    <message>
        <source>{first}–{last}</source>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>{game}: Quick play</source>
        <translation>{game}: لعب سريع</translation>
    </message>
    <message>
        <source>{game}: Set up</source>
        <translation>{game}: إعداد</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>جاء {letter} ثم عاد</translation>
    </message>
    <message>
        <source>{letter} is {position}.</source>
        <translation>رقم {letter} هو {position}.</translation>
    </message>
    <message>
        <source>{lowest} and {highest}</source>
        <translation>{lowest} و{highest}</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes} د {seconds} ث</translation>
    </message>
    <message>
        <source>{monster} hits for {points}!</source>
        <translation>{monster} يضربك بقوة {points}!</translation>
    </message>
    <message>
        <source>{monster} is too strong!</source>
        <translation>{monster} أقوى منك!</translation>
    </message>
    <message>
        <source>{monster} takes {points} HP, and drops {gold}!</source>
        <translation>{monster} ينقص صحتك {points}، ويترك {gold}!</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows.</source>
        <translation>عدد صفوف {name} يزيد على {most}.</translation>
    </message>
    <message>
        <source>{name} has over {most} million pixels.</source>
        <translation>في {name} أكثر من {most} مليون بكسل.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not PNG, JPEG or SVG.</source>
        <translation>الملف {name} تالف، أو ليس PNG أو JPEG أو SVG.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not text, CSV or xlsx.</source>
        <translation>الملف {name} تالف، أو ليس نصًا أو CSV أو xlsx.</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB.</source>
        <translation>حجم {name} أكبر من {most} ميغابايت.</translation>
    </message>
    <message>
        <source>{name} is not a font.</source>
        <translation>الملف {name} ليس خطًا.</translation>
    </message>
    <message>
        <source>{name} is not a language sheet: export one first.</source>
        <translation>الملف {name} ليس جدول لغة: صدّر جدولًا أولًا.</translation>
    </message>
    <message>
        <source>{name} is not plain text. Save it as UTF-8.</source>
        <translation>الملف {name} ليس نصًا عاديًا. احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>{name} links to another picture. Save it as PNG.</source>
        <translation>يرتبط {name} بصورة أخرى. احفظه بصيغة PNG.</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>لم يحالف الحظ {name} هذه المرة</translation>
    </message>
    <message>
        <source>{name} shows nothing.</source>
        <translation>لا يظهر شيء في {name}.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>الفوز من نصيب {name}</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}: أقل</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: أكثر</translation>
    </message>
    <message>
        <source>{name}: {held} of {all} letters</source>
        <translation>حروف {name}: {held} من {all}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>دور {name}</translation>
    </message>
    <message>
        <source>{points} HP</source>
        <translation>{points} صحة</translation>
    </message>
    <message>
        <source>{points} XP</source>
        <translation>{points} خبرة</translation>
    </message>
    <message>
        <source>{prize} gives you {points} HP.</source>
        <translation>{prize}! تزيد صحتك {points}.</translation>
    </message>
    <message>
        <source>{prize}, worth {points} HP!</source>
        <translation>{prize}! تزيد صحتك {points}.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} ث</translation>
    </message>
    <message>
        <source>{series}: sample size</source>
        <translation>{series}: حجم العينة</translation>
    </message>
    <message>
        <source>{value} (n = {count})</source>
        <translation>{value} (العدد = {count})</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value}٪</translation>
    </message>
    <message>
        <source>{wins} got through. You guessed {guess}.</source>
        <translation>عبر منهم {wins}. وكان تخمينك {guess}.</translation>
    </message>
    <message>
        <source>“{name}” is not one of {known}.</source>
        <translation>القيمة «{name}» ليست من بين {known}.</translation>
    </message>
    <message>
        <source>“{text}” can’t be used here.</source>
        <translation>لا يمكن استخدام «{text}» هنا.</translation>
    </message>
    <message>
        <source>“{text}” has hidden characters in it.</source>
        <translation>في «{text}» رموز مخفية.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} characters.</source>
        <translation>عدد أحرف «{text}» يزيد على {most}.</translation>
    </message>
    <message>
        <source>“{text}” is not valid TOML: {cause}</source>
        <translation>النص «{text}» ليس بصيغة TOML صحيحة: {cause}</translation>
    </message>
    <message>
        <source>“{word}” is not 1 to {most} letters from A to Z.</source>
        <translation>يجب أن تكون «{word}» بحروف من A إلى Z، وعددها من ١ إلى {most}.</translation>
    </message>
    <message>
        <source>−{points} HP</source>
        <translation>−{points} صحة</translation>
    </message>
    <message>
        <source>The language {code} is not offered: no font here has the letter {letter}.</source>
        <translation>اللغة {code} غير معروضة: لا يوجد هنا خط فيه الحرف {letter}.</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>وحش</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>جائزة</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>الأبواب</translation>
    </message>
    <message>
        <source>Made with Python and Qt {version} (LGPL 3).
Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icons: Font Awesome Free.

The exhibit uses no network. It counts games, and keeps nothing that you type.</source>
        <translation>صُنع باستخدام Python و Qt {version} برخصة LGPL 3
الخطوط: Cinzel و Atkinson Hyperlegible
و Fira Sans و Noto Sans Arabic
الأيقونات: Font Awesome Free

لا يستخدم المعرض أي شبكة. يحصي المباريات، ولا يحتفظ بشيء مما تكتبه.</translation>
    </message>
    <message>
        <source>Monsters take more than prizes give, so a longer walk is harder to win.</source>
        <translation>تأخذ الوحوش أكثر مما تعطي الجوائز، فكلما طالت الرحلة صعب الفوز.</translation>
    </message>
    <message>
        <source>Museum name</source>
        <translation>اسم المتحف</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>حجر واحد</translation>
    </message>
    <message>
        <source>Score: {score} of {most}</source>
        <translation>النتيجة: {score} من {most}</translation>
    </message>
    <message>
        <source>Tallest bars: {now}. Usually: {usual}.</source>
        <translation>أطول الأعمدة: {now}. في العادة: {usual}.</translation>
    </message>
    <message>
        <source>The Foal wins this time</source>
        <translation>فاز المُهر هذه المرة</translation>
    </message>
    <message>
        <source>The Oracle wins this time</source>
        <translation>فازت العرّافة هذه المرة</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>ثلاثة أحجار</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>ارمِ ثانية</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>حجران</translation>
    </message>
    <message>
        <source>What is behind a door?</source>
        <translation>ماذا خلف الباب؟</translation>
    </message>
    <message>
        <source>What the open door does to your HP</source>
        <translation>أثر الباب المفتوح في صحتك</translation>
    </message>
    <message>
        <source>Your chance to win starts at one half. At the very worst it is {chance}.</source>
        <translation>تبدأ فرصتك في الفوز بالنصف. وفي أسوأ الأحوال تكون {chance}.</translation>
    </message>
    <message>
        <source>{name} gives back {letter}.</source>
        <translation>خرج الحرف {letter} من رف {name}.</translation>
    </message>
    <message>
        <source>{name} takes {letter}.</source>
        <translation>الحرف {letter} من نصيب {name}.</translation>
    </message>
    <message>
        <source>Games logged by an older version belong to no visit.</source>
        <translation>الألعاب التي سجّلها إصدار أقدم لا تتبع أي زيارة.</translation>
    </message>
    <message>
        <source>No letter to give back</source>
        <translation>لا حرف لإعادته</translation>
    </message>
    <message>
        <source>Stage {number} of {stages}</source>
        <translation>المرحلة {number} من {stages}</translation>
    </message>
    <message>
        <source>That room was empty. Pick a door!</source>
        <translation>كانت الغرفة فارغة. اختر بابًا!</translation>
    </message>
    <message>
        <source>The Oracle plays perfectly. It brought home {gold}.</source>
        <translation>العرّافة لا تخطئ. عادت ومعها {gold}.</translation>
    </message>
</context>
</TS>
