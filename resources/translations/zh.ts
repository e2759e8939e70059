<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln个字母</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation>
            <numerusform>30天内出现%Ln个问题。请查看“展台”中的“运行状况”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln个房间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation>
            <numerusform>%Ln关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln个词</numerusform>
        </translation>
    </message>
    <message>
        <source>+{points} HP</source>
        <translation>生命 +{points}</translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>1到7个字母。谁凑齐，谁就输。</translation>
    </message>
    <message>
        <source>2 to 5 letters. Whoever spells it loses.</source>
        <translation>2到5个字母。谁凑齐，谁就输。</translation>
    </message>
    <message>
        <source>4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty.</source>
        <translation>每10个房间里，4个有宝物，能加5到10点生命；1个是空的。</translation>
    </message>
    <message>
        <source>5 rooms in 10 hold a monster. It hits for 10 to 30 HP.</source>
        <translation>每10个房间里，5个有怪兽，会打掉10到30点生命。</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>PIN 由4到8位数字组成。</translation>
    </message>
    <message>
        <source>A bullseye gives a letter back.</source>
        <translation>正中目标，就能退回一个字母。</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>独眼巨人</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>损坏的数据库已另存在数据文件夹中。</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>骰子要有1到11个面。</translation>
    </message>
    <message>
        <source>A die has 4 to 11 sides.</source>
        <translation>骰子要有4到11个面。</translation>
    </message>
    <message>
        <source>A full rack loses.</source>
        <translation>字母架满了就输。</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>一局平均{mean}轮，另一种设置下是{other}轮。</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>一局平均{mean}轮：一半在{median}轮内结束，90%在{most}轮内，99%在{nearly_all}轮内。</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>金杯</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>云朵上的金马</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>鹰身女妖</translation>
    </message>
    <message>
        <source>A hero has {health} HP, and a monster takes {least} to {most}. How many monsters, at the least, can end the walk?</source>
        <translation>英雄有{health}点生命，一只怪兽会打掉{least}到{most}点。最少几只怪兽就能打倒英雄？</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>丰收号角</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>九头蛇</translation>
    </message>
    <message>
        <source>A is 0, so it hides nothing. Try another key.</source>
        <translation>A是0，什么也藏不住。换个密钥吧。</translation>
    </message>
    <message>
        <source>A keyboard is three rows of at most {most} keys.</source>
        <translation>键盘应有三行，每行最多{most}个键。</translation>
    </message>
    <message>
        <source>A language’s code has two or three letters, such as pl.</source>
        <translation>语言代码由两到三个字母组成，如 pl。</translation>
    </message>
    <message>
        <source>A letter came, and went back.</source>
        <translation>字母刚到手，又退回去了。</translation>
    </message>
    <message>
        <source>A list holds at most {most} words.</source>
        <translation>一个列表最多{most}个词。</translation>
    </message>
    <message>
        <source>A locked door</source>
        <translation>一扇锁着的门</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>里拉琴</translation>
    </message>
    <message>
        <source>A message needs 1 to 30 letters or spaces.</source>
        <translation>消息要有1到30个字母或空格。</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>牛头怪</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold.</source>
        <translation>怪兽会打掉生命，但也会掉金币。</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow.</source>
        <translation>怪兽会打掉生命，但也会掉金币。以后每次挨打，1点经验能挡住1点伤害。</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>名字里不能有数字。</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>名字里不能有隐藏字符。</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>名字要有2到8个字符。</translation>
    </message>
    <message>
        <source>A player whose sum beats the Mediator’s gives a letter back.</source>
        <translation>总点数比裁判大的玩家可以退回一个字母。</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>石榴</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>宝物能加5到10点生命。有些房间是空的。</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>种子要在1到999999之间。</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>大蛇</translation>
    </message>
    <message>
        <source>A space counts as {position}.</source>
        <translation>空格算作{position}。</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>风暴小妖</translation>
    </message>
    <message>
        <source>A thousand games</source>
        <translation>一千局</translation>
    </message>
    <message>
        <source>A tie: no letter moves.</source>
        <translation>平局：字母不动。</translation>
    </message>
    <message>
        <source>A visit may be a group. It runs from the first press to the idle reset.</source>
        <translation>一次参观可能有多人，从第一次点击算起，到闲置重置为止。</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>野猪</translation>
    </message>
    <message>
        <source>A word needs at least one letter.</source>
        <translation>词语至少要有一个字或字母。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.</source>
        <translation>高于零表示真实对局比理想对局结束得早；最大差距为全部对局的{gap}。</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Access choices</source>
        <translation>无障碍选项</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>各项活动</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>添加词语</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>添加到列表</translation>
    </message>
    <message>
        <source>After {rooms} rooms, {standing} still stand, with {mean} HP on average.</source>
        <translation>闯过{rooms}个房间后，{standing}的人还没倒下，平均剩{mean}点生命。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.</source>
        <translation>对阵先知时，最佳玩法的胜率是{best}，从不重掷的胜率是{idle}。</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>全天</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>一切正常。更改会立即保存。</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>所有语言</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>准备就绪</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>全部{count}局</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>允许词</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>从不重掷</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>始终开放</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>始终以展台模式启动</translation>
    </message>
    <message>
        <source>Always taking the open door brings {blind} on average. The best choices bring {best}.</source>
        <translation>总走开着的门，平均能得到{blind}。每次都选最好的，能得到{best}。</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>双耳陶瓶</translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation>空房间</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>一个空房间。</translation>
    </message>
    <message>
        <source>An unclean stop is most often a power cut.</source>
        <translation>异常关机多半是断电造成的。</translation>
    </message>
    <message>
        <source>Another code</source>
        <translation>换个密码</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>任意结局</translation>
    </message>
    <message>
        <source>At 0 HP, all your gold is lost.</source>
        <translation>生命降到0，金币就全没了。</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>至少要保留一个游戏。</translation>
    </message>
    <message>
        <source>At least one language must stay on.</source>
        <translation>至少要保留一种语言。</translation>
    </message>
    <message>
        <source>At login, another copy or data folder starts.</source>
        <translation>登录时启动的是另一份程序或另一个数据文件夹。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Average gold</source>
        <translation>平均金币</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back up and restore</source>
        <translation>备份与恢复</translation>
    </message>
    <message>
        <source>Bad luck cost you {amount}.</source>
        <translation>坏运气让你少得了{amount}。</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>真可惜！你在第{number}个房间用光了力气。</translation>
    </message>
    <message>
        <source>Beat the Mediator: give one back</source>
        <translation>比裁判大：退回一个</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>最佳玩法</translation>
    </message>
    <message>
        <source>Better than {count} of 10 games here</source>
        <translation>胜过这里每10局中的{count}局</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>最大逆转</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>屏蔽词</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Both players have the same dice and rules. Who is likelier to win?</source>
        <translation>两位玩家的骰子和规则都一样。谁更可能赢？</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>破解密码</translation>
    </message>
    <message>
        <source>Break this code. Its key is one letter.</source>
        <translation>破解这段密码。它的密钥只有一个字母。</translation>
    </message>
    <message>
        <source>Bring home as much gold as you can!</source>
        <translation>带回家的金币越多越好！</translation>
    </message>
    <message>
        <source>Bring the key to {letter}.</source>
        <translation>把密钥转到{letter}。</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>神投手</translation>
    </message>
    <message>
        <source>Bullseye!</source>
        <translation>正中目标！</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>按小时</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Chance and codes</source>
        <translation>概率与密码</translation>
    </message>
    <message>
        <source>Chance of falling: {chance}</source>
        <translation>倒下的概率：{chance}</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>通关机会：{chance}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Change rival</source>
        <translation>换个对手</translation>
    </message>
    <message>
        <source>Chart: {title}. The arrow keys read its values.</source>
        <translation>图表：{title}。用方向键读取数值。</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>图表（PNG）</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose a backup.</source>
        <translation>请选择一个备份。</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>设置新的 PIN</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>选一个密钥</translation>
    </message>
    <message>
        <source>Choose a text, CSV or xlsx file.</source>
        <translation>请选择文本、CSV 或 xlsx 文件。</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>请选2到9999个房间。</translation>
    </message>
    <message>
        <source>Choose from 3 to 10 stages.</source>
        <translation>请选3到10关。</translation>
    </message>
    <message>
        <source>Choose the file named {name}.</source>
        <translation>请选择名为 {name} 的文件。</translation>
    </message>
    <message>
        <source>Choose the sheet that the translator filled in.</source>
        <translation>请选择译者填好的翻译表。</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>请选三颗骰子。</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>密码转盘</translation>
    </message>
    <message>
        <source>Cipher wheel (PDF)</source>
        <translation>密码转盘（PDF）</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>密码工坊</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>点击词语即可删除。</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>点一下任意位置，继续玩。</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>点一下，开始玩</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>关闭程序</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>暂不开放</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>关着的门</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>云上的人们在玩骰子</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>逆转</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>恭喜！你闯过了所有房间。</translation>
    </message>
    <message>
        <source>Copy this PC’s visits</source>
        <translation>复制本机参观记录</translation>
    </message>
    <message>
        <source>Copy to all open days</source>
        <translation>复制到所有开放日</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>最亏的一步</translation>
    </message>
    <message>
        <source>Could not read {name}: {cause}</source>
        <translation>无法读取 {name}：{cause}</translation>
    </message>
    <message>
        <source>Could not restore: {cause}</source>
        <translation>无法恢复：{cause}</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>无法保存：{cause}</translation>
    </message>
    <message>
        <source>Count the letters</source>
        <translation>数一数字母</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计……</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>鸣谢</translation>
    </message>
    <message>
        <source>Cut out both discs, and pin the small one onto the large one.</source>
        <translation>剪下两个圆盘，把小的钉在大的上面。</translation>
    </message>
    <message>
        <source>Damaged entries left out: {count}.</source>
        <translation>未计入的损坏记录：{count}。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>解密</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>解密消息</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>默认语言</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Dial {dial}: left</source>
        <translation>拨盘{dial}：向左</translation>
    </message>
    <message>
        <source>Dial {dial}: right</source>
        <translation>拨盘{dial}：向右</translation>
    </message>
    <message>
        <source>Dial {dial}: {letter}</source>
        <translation>拨盘{dial}：{letter}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>骰子{number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Each dial changes the letters of its own colour.</source>
        <translation>每个拨盘只改变和它同色的字母。</translation>
    </message>
    <message>
        <source>Each die is one whole game.</source>
        <translation>每颗骰子代表一整局。</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>每个字母都有编号：A是0，B是1，依此类推。</translation>
    </message>
    <message>
        <source>Each shield marks where one walk ended.</source>
        <translation>每面盾牌都是一位英雄止步的地方。</translation>
    </message>
    <message>
        <source>Each stage has two doors. How many paths lead through {stages} stages?</source>
        <translation>每一关有两扇门。闯过{stages}关一共有多少条路线？</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>往前</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>加密消息</translation>
    </message>
    <message>
        <source>Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.</source>
        <translation>用密钥{key}加密下面的内容。把编号相加；如果和大于26，就减去27。</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>请输入 PIN。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Every A becomes the same letter. That pattern gives the word away.</source>
        <translation>每个A都变成同一个字母。这个规律会让单词露馅。</translation>
    </message>
    <message>
        <source>Every choice you made was the best!</source>
        <translation>你每一步都选得最好！</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>每局游戏（CSV）</translation>
    </message>
    <message>
        <source>Every visit (CSV)</source>
        <translation>每次参观（CSV）</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>精确概率</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>展项</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>导出翻译表</translation>
    </message>
    <message>
        <source>Export texts and logo</source>
        <translation>导出文字和标志</translation>
    </message>
    <message>
        <source>Farther away takes a letter.</source>
        <translation>离得远的要拿字母。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>设为精选</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>精选对局</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>文件将存入以下位置的 {name} 文件夹：</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>最终生命</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>查找对局</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Finished games beside the exact odds, without replays.</source>
        <translation>已完成的对局与精确概率对比，不含重玩。</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>小马驹</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师专区</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>遇到</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>找到的对局（CSV）</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation>从{low}到{high}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>iCumulus 的游戏</translation>
    </message>
    <message>
        <source>Games of the legendary cloud people</source>
        <translation>传说中云上民族的游戏</translation>
    </message>
    <message>
        <source>Games with hints set no record.</source>
        <translation>用了提示，不计入纪录。</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Get close to the target.</source>
        <translation>越接近目标越好。</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>退回一个</translation>
    </message>
    <message>
        <source>Give the language’s name, in at most {most} characters.</source>
        <translation>请填写语言名称，最多{most}个字符。</translation>
    </message>
    <message>
        <source>Give the name of a .ttf or .otf file beside the sheet.</source>
        <translation>请填写与翻译表放在一起的 .ttf 或 .otf 文件的名称。</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>回家</translation>
    </message>
    <message>
        <source>Go home in time</source>
        <translation>及时回家</translation>
    </message>
    <message>
        <source>Go home to keep your gold, or go on for more.</source>
        <translation>回家能保住金币，往前走能赚更多。</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Gold shows the exact odds. Chance to win: {chance}</source>
        <translation>金色表示精确概率。胜率：{chance}</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>金葡萄</translation>
    </message>
    <message>
        <source>Good and bad luck evened out.</source>
        <translation>好运和坏运气抵消了。</translation>
    </message>
    <message>
        <source>Good luck gave you {amount}.</source>
        <translation>好运让你多得了{amount}。</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>明白了</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>最后剩下的生命</translation>
    </message>
    <message>
        <source>Half of all rooms hold a monster. How many do you expect in {rooms} rooms?</source>
        <translation>一半的房间里有怪兽。{rooms}个房间里预计有几只？</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>卡死</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>运行状况</translation>
    </message>
    <message>
        <source>Health: the last 30 days</source>
        <translation>运行状况：最近30天</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>History</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Hits for {points}</source>
        <translation>攻击{points}点</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Home, with {gold}!</source>
        <translation>带着{gold}回家啦！</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时间分布</translation>
    </message>
    <message>
        <source>Hours running</source>
        <translation>运行小时数</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>能走多远？</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>看看原理</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>一局有多长？</translation>
    </message>
    <message>
        <source>How many dice the Oracle most often throws again in round 1.</source>
        <translation>第1轮里，先知最常重掷几颗骰子。</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>要闯几个房间？</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>要闯几关？</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>还剩多少？</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>字母多久动一次？</translation>
    </message>
    <message>
        <source>How the cipher works</source>
        <translation>密码的原理</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想情况</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>闲置时间</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation>导入翻译表</translation>
    </message>
    <message>
        <source>Import texts and logo</source>
        <translation>导入文字和标志</translation>
    </message>
    <message>
        <source>In how many different ways can the three dice fall?</source>
        <translation>这三颗骰子能掷出多少种不同的结果？</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>一轮之中</translation>
    </message>
    <message>
        <source>In stage {stage}, with no XP, if your HP and gold add up to {total}.</source>
        <translation>在第{stage}关，没有经验，生命和金币加起来是{total}时。</translation>
    </message>
    <message>
        <source>Its logo and language packs are too large.</source>
        <translation>其中的标志和语言包太大。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep or throw?</source>
        <translation>保留还是重掷？</translation>
    </message>
    <message>
        <source>Keep these exactly as they are, and no others: {fields}</source>
        <translation>请原样保留以下各项，且不要添加其他项：{fields}</translation>
    </message>
    <message>
        <source>Keep your dice, or pick some up and throw them once more.</source>
        <translation>可以保留骰子，也可以拿起几颗再掷一次。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>展台</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Language sheet</source>
        <translation>翻译表</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近30天</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>最后的房间</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>去年</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>往后</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>留空则使用内置文字。</translation>
    </message>
    <message>
        <source>Leave only one picture in the folder: {names}</source>
        <translation>文件夹中只能保留一张图片：{names}</translation>
    </message>
    <message>
        <source>Leave out trial plays before this day</source>
        <translation>不计入此日期之前的试玩</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>退出展台模式</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>换个友好一点的吧。</translation>
    </message>
    <message>
        <source>Level {level}: {name}</source>
        <translation>第{level}关：{name}</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Like the Foal</source>
        <translation>学小马驹</translation>
    </message>
    <message>
        <source>Lock a message for a friend</source>
        <translation>锁一条消息给朋友猜</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>锁上</translation>
    </message>
    <message>
        <source>Locked! Now let your friend try.</source>
        <translation>锁好了！让朋友来试试吧。</translation>
    </message>
    <message>
        <source>Log and health</source>
        <translation>日志和运行状况</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Lower sum: take a letter</source>
        <translation>点数小：拿一个字母</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>最低生命</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>运气还是本领？</translation>
    </message>
    <message>
        <source>Made on {date}.</source>
        <translation>生成于{date}。</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>主屏幕</translation>
    </message>
    <message>
        <source>Make a guess.</source>
        <translation>猜一猜。</translation>
    </message>
    <message>
        <source>Median visit</source>
        <translation>参观时长中位数</translation>
    </message>
    <message>
        <source>Median visit: {visit}. Median game: {game}.</source>
        <translation>参观时长中位数：{visit}。每局时长中位数：{game}。</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>裁判</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>怪兽大战</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>更多按键</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>在第{number}个房间倒下的人最多，占全部的{chance}。</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>生命最多</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Names, dice, word</source>
        <translation>名字、骰子、单词</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>最惊险</translation>
    </message>
    <message>
        <source>Neither: each wins half.</source>
        <translation>一样：各赢一半。</translation>
    </message>
    <message>
        <source>Never go home</source>
        <translation>从不回家</translation>
    </message>
    <message>
        <source>Never suggested, since they or their first letters are rude: {words}</source>
        <translation>以下词语本身或其开头不文明，不会被推荐：{words}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next chart</source>
        <translation>下一张图</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>下一个字母</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>尚未设置 PIN，任何人都能进入。请在“展台”中设置。</translation>
    </message>
    <message>
        <source>No font on this PC has the letter {letter}.</source>
        <translation>本机字体都没有字符“{letter}”。</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>不用绕圈。</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>没有哪个种子能产生这样的对局。</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>没有比{sum}更常见的总点数：它出现的概率是{chance}。</translation>
    </message>
    <message>
        <source>None was found here. Plug in the stick, and look again.</source>
        <translation>没有找到文件。请插入U盘后重新查找。</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>没有收获，也没有损失。</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>还什么都没发生。</translation>
    </message>
    <message>
        <source>Nothing in this period.</source>
        <translation>此时段没有记录。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Now each A becomes a different letter. This is the Vigenère cipher.</source>
        <translation>现在每个A变成了不同的字母。这就是维吉尼亚密码。</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>请再输入一次。</translation>
    </message>
    <message>
        <source>Now three letters</source>
        <translation>试试三个字母</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost.</source>
        <translation>每10扇关着的门，5扇后面有怪兽。生命降到0，金币就全没了。</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>所有出发的人中，{chance}能闯过{rooms}个房间。</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>所有挑战者中，{chance}能闯过去。</translation>
    </message>
    <message>
        <source>One key letter</source>
        <translation>一个字母的密钥</translation>
    </message>
    <message>
        <source>One key letter is easy to break. Three are hard.</source>
        <translation>一个字母的密钥很好破解，三个就难了。</translation>
    </message>
    <message>
        <source>One more door, or home with the gold?</source>
        <translation>再开一扇门，还是带金币回家？</translation>
    </message>
    <message>
        <source>One room in ten is empty. What is the chance that a room holds a prize?</source>
        <translation>每十个房间有一个是空的。一个房间里有宝物的概率是多少？</translation>
    </message>
    <message>
        <source>One wheel</source>
        <translation>一个转盘</translation>
    </message>
    <message>
        <source>Only the kiosk is counted, open or closed.</source>
        <translation>只统计展台模式，无论是否在开放时间。</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>开着的门</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>这一天开放</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>开门</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>打开一扇扇门，你能闯过去吗？</translation>
    </message>
    <message>
        <source>Opening date</source>
        <translation>开展日期</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>开放时间</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>先知</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙方</translation>
    </message>
    <message>
        <source>Other game</source>
        <translation>换个游戏</translation>
    </message>
    <message>
        <source>Ouch! You take {letter}.</source>
        <translation>哎呀！你拿到了{letter}。</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>暂停使用</translation>
    </message>
    <message>
        <source>Out of order: visitors get a black screen.</source>
        <translation>暂停使用：观众只会看到黑屏。</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>变化趋势</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>PCs</source>
        <translation>各台电脑</translation>
    </message>
    <message>
        <source>PCs: {names}</source>
        <translation>电脑：{names}</translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation>第{page}页，共{count}页</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Phew! You give back {letter}.</source>
        <translation>太好了！你退回了{letter}。</translation>
    </message>
    <message>
        <source>Pick a door!</source>
        <translation>选一扇门吧！</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>选个幸运数字当种子</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>选三颗骰子</translation>
    </message>
    <message>
        <source>Pick up dice to throw them again.</source>
        <translation>拿起骰子，就能重掷。</translation>
    </message>
    <message>
        <source>Pick your dice. Hit the target!</source>
        <translation>挑好骰子，命中目标！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>正在玩遍所有可能的对局……</translation>
    </message>
    <message>
        <source>Plays perfectly</source>
        <translation>从不失误</translation>
    </message>
    <message>
        <source>Plug in a stick with a backup in its {name} folder.</source>
        <translation>请插入U盘，备份应在其中的 {name} 文件夹里。</translation>
    </message>
    <message>
        <source>Plug in a stick with other PCs’ copies to add them. Nothing counts twice.</source>
        <translation>插入存有其他电脑记录的U盘即可合并，不会重复计数。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <translation>全凭运气</translation>
    </message>
    <message>
        <source>Put commas between several words.</source>
        <translation>多个词语请用逗号隔开。</translation>
    </message>
    <message>
        <source>Put the text between straight quotation marks: &quot;like this&quot;.</source>
        <translation>请把文字放在英文直引号之间：&quot;像这样&quot;。</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>在生命用完之前走到终点。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取……</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>真实种子</translation>
    </message>
    <message>
        <source>Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, {errors} standard errors from half.</source>
        <translation>真实种子每局平均{mean}轮，理想骰子是{ideal}轮；你赢了其中的{wins}，与一半相差{errors}个标准误。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一局</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>取消精选对局</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>删除 {word}</translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation>替换列表</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>重玩这一局</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>报告（PDF）</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>已恢复。</translation>
    </message>
    <message>
        <source>Rival’s distance</source>
        <translation>对手差几点</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>英雄倒下的房间</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>房间 {number}/{rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间数</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>绕转盘一圈：{sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第{number}轮</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Rounds or rooms</source>
        <translation>轮数或房间数</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>第{number}行</translation>
    </message>
    <message>
        <source>Rows that stay in English: {count}</source>
        <translation>保留英文的行数：{count}</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>示例对局</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>已保存%Ln个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>已保存为 {name}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存……</translation>
    </message>
    <message>
        <source>Say in one sentence what the chart shows.</source>
        <translation>用一句话说说这张图表示什么。</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>See the code</source>
        <translation>看密码</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>看结局</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings and visits</source>
        <translation>设置和参观记录</translation>
    </message>
    <message>
        <source>Settings only</source>
        <translation>仅设置</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>获胜比例</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>本领</translation>
    </message>
    <message>
        <source>Skulls show your chance of falling.</source>
        <translation>骷髅越多，越可能倒下。</translation>
    </message>
    <message>
        <source>Slide the bars onto the outlines: the usual letters.</source>
        <translation>把柱子滑进轮廓里：轮廓代表常见的字母。</translation>
    </message>
    <message>
        <source>So close! Keep your dice.</source>
        <translation>很接近了！保留骰子吧。</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>有些怪兽会给你经验。以后每次挨打，1点经验能挡住1点伤害。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>工作人员</translation>
    </message>
    <message>
        <source>Staff games left out: {count}.</source>
        <translation>未计入的工作人员对局：{count}。</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>仅限工作人员</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>工作人员：请设置 PIN</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>工作人员：保存</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>关数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>登录时启动展台模式</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>还在学习</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>还没倒下</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>你还在吗？</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>推荐词</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>三颗骰子的总点数</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>总点数</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机选</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>表格（CSV）</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>拿一个字母</translation>
    </message>
    <message>
        <source>Take turns here</source>
        <translation>两人轮流玩</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Texts and logo</source>
        <translation>文字和标志</translation>
    </message>
    <message>
        <source>Texts to take for {code}: {count}</source>
        <translation>将为 {code} 导入的文字条数：{count}</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>PIN 不正确。</translation>
    </message>
    <message>
        <source>That dial is right now. Try the next one!</source>
        <translation>这个拨盘对了。试试下一个！</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>太长了：最多%Ln个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes a space.</source>
        <translation>得到一个空格。</translation>
    </message>
    <message>
        <source>That makes {letter}.</source>
        <translation>得到{letter}。</translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>这样会拼出不礼貌的话。换个密钥吧。</translation>
    </message>
    <message>
        <source>The Computer gives back {letter}.</source>
        <translation>电脑退回了{letter}。</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>电脑输了。你赢啦！</translation>
    </message>
    <message>
        <source>The Computer takes {letter}.</source>
        <translation>电脑拿到了{letter}。</translation>
    </message>
    <message>
        <source>The Computer wins this time</source>
        <translation>这次电脑赢了</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>电脑的字母</translation>
    </message>
    <message>
        <source>The Mediator’s dice set the target. Get your sum as close to it as you can.</source>
        <translation>裁判掷出的点数就是目标。你的总点数越接近它越好。</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>先知</translation>
    </message>
    <message>
        <source>The Oracle brings home {gold} on average.</source>
        <translation>先知平均能带回{gold}。</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>无法读取 PIN。要重新设置，请运行：
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The best way to go</source>
        <translation>怎么走最好</translation>
    </message>
    <message>
        <source>The best: {choice}</source>
        <translation>最佳选择：{choice}</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are in pinyin, without tones.</source>
        <translation>这种密码只用字母A到Z，所以答案是不带声调的拼音。</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are spelt in those letters.</source>
        <translation>这种密码只用字母A到Z，所以答案也用这些字母拼写。</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>云上民族是虚构的，这种密码却是真的。1553年，焦万·巴蒂斯塔·贝拉索写下了它的用法。后来，它以布莱斯·德·维吉尼亚的名字命名。</translation>
    </message>
    <message>
        <source>The count must be a whole number.</source>
        <translation>数量必须是整数。</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>数据文件夹无法写入，目前不会保存任何内容。</translation>
    </message>
    <message>
        <source>The default language must be on offer.</source>
        <translation>默认语言必须是已启用的语言。</translation>
    </message>
    <message>
        <source>The direction must be ltr or rtl.</source>
        <translation>书写方向必须是 ltr 或 rtl。</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>磁盘已满，目前不会保存任何内容。</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>门开了</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>从前{exact}个房间可知，{chance}的人能闯过{rooms}个房间。</translation>
    </message>
    <message>
        <source>The framed tile should be a space.</source>
        <translation>框里的方块应该是空格。</translation>
    </message>
    <message>
        <source>The framed tile should be {letter}.</source>
        <translation>框里的方块应该是{letter}。</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>差距有多大</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>藏起来的消息</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>密钥不能比单词长。</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>密钥至少要有一个字母。</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>密钥不断重复，直到和单词一样长。</translation>
    </message>
    <message>
        <source>The key turns the word into a secret code. It can be no longer than the word.</source>
        <translation>密钥能把单词变成密码。它不能比单词长。</translation>
    </message>
    <message>
        <source>The key {key} is {shift}.</source>
        <translation>密钥{key}是{shift}。</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>传说</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>列表是空的。</translation>
    </message>
    <message>
        <source>The longer the key, the harder it is to break.</source>
        <translation>密钥越长，越难破解。</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>输家的单词会变成密码。</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>最常玩的设置</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>数字的秘密</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>向观众开放“数字的秘密”</translation>
    </message>
    <message>
        <source>The other doors</source>
        <translation>没选的门</translation>
    </message>
    <message>
        <source>The player with the lower sum must take a letter.</source>
        <translation>总点数小的玩家要拿一个字母。</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>结果是{text}。</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>用同一个密钥，就能把密码变回原来的话。</translation>
    </message>
    <message>
        <source>The sample game is the example from the original rules.</source>
        <translation>示例对局就是原版规则里的例子。</translation>
    </message>
    <message>
        <source>The seed decides all the luck: the same seed, the same game. You can leave it empty.</source>
        <translation>种子决定全部运气：种子相同，游戏就相同。也可以不填。</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>数据库来自更新的版本，目前不会保存任何内容。</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>系统拒绝了操作：{cause}</translation>
    </message>
    <message>
        <source>The temple keeps its gold</source>
        <translation>金币留在了神殿</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>神殿赢了</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>两次输入不一致，请重新开始。</translation>
    </message>
    <message>
        <source>The visits cannot be read</source>
        <translation>无法读取参观记录</translation>
    </message>
    <message>
        <source>The whole word: {word}!</source>
        <translation>单词凑齐了：{word}！</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>单词要有1到7个字母。</translation>
    </message>
    <message>
        <source>The word needs 2 to 5 letters.</source>
        <translation>单词要有2到5个字母。</translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation>{name} 中没有词语。</translation>
    </message>
    <message>
        <source>There is no content in {name}.</source>
        <translation>{name} 中没有内容。</translation>
    </message>
    <message>
        <source>There is no setting named “{name}” here.</source>
        <translation>这里没有名为“{name}”的设置。</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>传说，iCumulus 人住在云上，骑着风做的骏马。

宁静的夜晚，他们掷骨头骰子，用字母定输赢。输家的单词会被藏进密码里，连风暴也读不懂。

最勇敢的人会去闯天空神殿。那里的每扇门后，都可能藏着怪兽或宝物。</translation>
    </message>
    <message>
        <source>They stay stored.</source>
        <translation>这些记录仍会保留。</translation>
    </message>
    <message>
        <source>This PC: {name}</source>
        <translation>本机：{name}</translation>
    </message>
    <message>
        <source>This PC’s clock says {day}, {time}.</source>
        <translation>本机时钟为{day} {time}。</translation>
    </message>
    <message>
        <source>This PC’s visits</source>
        <translation>本机参观记录</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation>此备份已损坏。</translation>
    </message>
    <message>
        <source>This backup is from a newer version.</source>
        <translation>此备份来自更新的版本。</translation>
    </message>
    <message>
        <source>This level has no code to break.</source>
        <translation>这一关没有可破解的密码。</translation>
    </message>
    <message>
        <source>This lock takes 1 to 3 key letters.</source>
        <translation>这把锁的密钥要1到3个字母。</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>This one is a surprise.</source>
        <translation>这扇门后是什么，谁也不知道。</translation>
    </message>
    <message>
        <source>This replaces the settings, texts and logo here. No visit is removed.</source>
        <translation>这会替换本机的设置、文字和标志，不会删除任何参观记录。</translation>
    </message>
    <message>
        <source>This room is safe, but has no gold.</source>
        <translation>这个房间很安全，但没有金币。</translation>
    </message>
    <message>
        <source>This row is too long.</source>
        <translation>这一行太长。</translation>
    </message>
    <message>
        <source>This text is translated twice, differently.</source>
        <translation>这条文字有两种不同的译文。</translation>
    </message>
    <message>
        <source>This text must have no curly brackets.</source>
        <translation>这条文字不能含有花括号。</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Three dials</source>
        <translation>三个拨盘</translation>
    </message>
    <message>
        <source>Three dice have {first}, {second} and {third} sides. What are their lowest and highest sums?</source>
        <translation>三颗骰子分别有{first}、{second}和{third}个面。总点数最小是几？最大是几？</translation>
    </message>
    <message>
        <source>Three key letters</source>
        <translation>三个字母的密钥</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>三颗小石子总是平局。换掉一颗吧。</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>Throw all three</source>
        <translation>三颗都重掷</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>掷骰子，别凑齐单词！</translation>
    </message>
    <message>
        <source>Throw the {face}</source>
        <translation>重掷{face}点</translation>
    </message>
    <message>
        <source>Throw the {first} and the {second}</source>
        <translation>重掷{first}点和{second}点</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>停留时间</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To encipher, read from the outside in. To decipher, read from the inside out.</source>
        <translation>加密时从外往里读，解密时从里往外读。</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到最后</translation>
    </message>
    <message>
        <source>Today’s best score!</source>
        <translation>今日最高分！</translation>
    </message>
    <message>
        <source>Today’s best: {score}</source>
        <translation>今日最高：{score}</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>输错次数过多。请等待%Ln秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>对局记录（文本）</translation>
    </message>
    <message>
        <source>Treasure Run</source>
        <translation>寻宝之旅</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Turn the key letter under the outer A.</source>
        <translation>把密钥字母转到外圈的A下面。</translation>
    </message>
    <message>
        <source>Turn the wheel until you can read the message.</source>
        <translation>转动转盘，直到能读懂消息。</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>输入2到8个字符，或选一个名字。</translation>
    </message>
    <message>
        <source>Type the language’s code: a new one such as pl, or one to correct such as de.</source>
        <translation>请输入语言代码：可以是新语言（如 pl），也可以是要修改的语言（如 de）。</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>输入密码</translation>
    </message>
    <message>
        <source>Unclean stops</source>
        <translation>异常关机</translation>
    </message>
    <message>
        <source>Up to 30 letters. Spaces count too.</source>
        <translation>最多30个字母，空格也算。</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>只能用数字0到9。</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>只能用字母A到Z，不带声调。</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>使用这个</translation>
    </message>
    <message>
        <source>Visitor report</source>
        <translation>观众报告</translation>
    </message>
    <message>
        <source>Visitors can choose among those that are ticked.</source>
        <translation>观众可以选择已勾选的语言。</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>参观</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Wall text</source>
        <translation>展板文字</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Way of playing</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>欢迎语</translation>
    </message>
    <message>
        <source>What is skill worth?</source>
        <translation>本领有多大用？</translation>
    </message>
    <message>
        <source>What is the chance that their sum is {sum}?</source>
        <translation>总点数是{sum}的概率有多大？</translation>
    </message>
    <message>
        <source>What is the chance that two rooms both hold a monster?</source>
        <translation>两个房间里都有怪兽的概率是多少？</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>哪些是真的</translation>
    </message>
    <message>
        <source>What is your friend’s name?</source>
        <translation>你的朋友叫什么名字？</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>What skill is worth</source>
        <translation>本领有多大用</translation>
    </message>
    <message>
        <source>What to save:</source>
        <translation>要保存的内容：</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>门后有什么在等着你？</translation>
    </message>
    <message>
        <source>What you could expect</source>
        <translation>预计收获</translation>
    </message>
    <message>
        <source>What you could expect from each way</source>
        <translation>每条路预计能得到多少</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>英雄在哪里倒下？</translation>
    </message>
    <message>
        <source>Where is the target?</source>
        <translation>目标会是几呢？</translation>
    </message>
    <message>
        <source>Which column has the words? Write “Word” above it.</source>
        <translation>词语在哪一列？请在该列顶端写上“单词”。</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>哪个游戏？</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>用的是哪个密钥？</translation>
    </message>
    <message>
        <source>Which language?</source>
        <translation>哪种语言？</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>会掷出多少点？</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>用哪个单词来玩？</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>谁能闯过去？</translation>
    </message>
    <message>
        <source>Who will win?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>你想和谁玩？</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁是赢家？</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>谁凑齐单词，谁就输。然后，单词会变成密码。</translation>
    </message>
    <message>
        <source>Whoever is farther away takes a letter. Whoever holds the whole word loses.</source>
        <translation>谁离目标远，谁就拿一个字母。凑齐单词就输了。</translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation>
            <numerusform>谁拿到%Ln个字母，谁就输。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>With a longer key, use its letters in turn, again and again.</source>
        <translation>密钥较长时，依次使用它的字母，用完再从头开始。</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>用真实种子，{real}能通关；理想情况下是{ideal}。</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>用{letters}：大约{rounds}，{time}。</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>练习单（PDF）</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工坊</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>写下你的消息</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>经验挡住{points}点</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You broke the code! The key was {key}.</source>
        <translation>你破解了密码！密钥是{key}。</translation>
    </message>
    <message>
        <source>You brought home {gold}.</source>
        <translation>你带回了{gold}。</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>你来决定</translation>
    </message>
    <message>
        <source>You chose: {choice}</source>
        <translation>你选了：{choice}</translation>
    </message>
    <message>
        <source>You could land here.</source>
        <translation>你可能会落在这里。</translation>
    </message>
    <message>
        <source>You had only {points} HP.</source>
        <translation>你只有{points}点生命。</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>你有{count}个</translation>
    </message>
    <message>
        <source>You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?</source>
        <translation>你留下一个2和一个3，重掷第三颗骰子。总点数是8的概率有多大？</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>你成功啦！</translation>
    </message>
    <message>
        <source>You play {count} games. How many do you win?</source>
        <translation>玩{count}局，你能赢几局？</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>你一开始有50点生命。在生命用完之前，闯过所有房间吧。</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>每一轮，你有{take}的机会拿字母，有{give}的机会可以退回一个。</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢啦！</translation>
    </message>
    <message>
        <source>You won {wins}. You guessed {guess}.</source>
        <translation>你赢了{wins}局。你猜的是{guess}局。</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>你、电脑和裁判各掷三颗骰子，把点数加起来。</translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation>你的生命</translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation>你的胜率</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>你的胜率：{chance}</translation>
    </message>
    <message>
        <source>Your choices cost you {amount}.</source>
        <translation>你的选择让你少得了{amount}。</translation>
    </message>
    <message>
        <source>Your choices last for this visit.</source>
        <translation>这些选择只在本次参观中有效。</translation>
    </message>
    <message>
        <source>Your choices were almost perfect!</source>
        <translation>你的选择几乎完美！</translation>
    </message>
    <message>
        <source>Your distance</source>
        <translation>你差几点</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>你的这局</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>你猜：{guess}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>你的字母</translation>
    </message>
    <message>
        <source>Your rival’s choices gave you {amount}.</source>
        <translation>对手的选择让你多得了{amount}。</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>你的密码</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>几秒钟</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>最多{value}%</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>落后%Ln个字母后逆转</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>退回{letter}</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>半分钟</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>生命最低{lowest}点，最后{last}点</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>没有字母</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>还没掷</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>超过{value}%</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>拿到{letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>不到{value}%</translation>
    </message>
    <message>
        <source>{amount} gold</source>
        <translation>{amount}枚金币</translation>
    </message>
    <message>
        <source>{before} + {gain} = {after} HP</source>
        <translation>{before} + {gain} = {after}点生命</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left.</source>
        <translation>还剩 {before} − {damage} = {after}点生命。</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left. You gain 1 XP!</source>
        <translation>还剩 {before} − {damage} = {after}点生命。获得1点经验！</translation>
    </message>
    <message>
        <source>{count} heroes set out. How many get through?</source>
        <translation>{count}位英雄出发了。几位能闯过去？</translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation>差{distance}点</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}至{last}</translation>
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
        <translation>{game}：马上玩</translation>
    </message>
    <message>
        <source>{game}: Set up</source>
        <translation>{game}：设置</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>{letter}拿了又退</translation>
    </message>
    <message>
        <source>{letter} is {position}.</source>
        <translation>{letter}是{position}。</translation>
    </message>
    <message>
        <source>{lowest} and {highest}</source>
        <translation>{lowest}和{highest}</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes}分{seconds}秒</translation>
    </message>
    <message>
        <source>{monster} hits for {points}!</source>
        <translation>{monster}攻击{points}点！</translation>
    </message>
    <message>
        <source>{monster} is too strong!</source>
        <translation>{monster}太强了！</translation>
    </message>
    <message>
        <source>{monster} takes {points} HP, and drops {gold}!</source>
        <translation>{monster}打掉{points}点生命，掉下{gold}！</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows.</source>
        <translation>{name} 超过了{most}行。</translation>
    </message>
    <message>
        <source>{name} has over {most} million pixels.</source>
        <translation>{name} 超过了{most}百万像素。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not PNG, JPEG or SVG.</source>
        <translation>{name} 已损坏，或不是 PNG、JPEG 或 SVG 文件。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not text, CSV or xlsx.</source>
        <translation>{name} 已损坏，或不是文本、CSV 或 xlsx 文件。</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB.</source>
        <translation>{name} 超过了{most} MB。</translation>
    </message>
    <message>
        <source>{name} is not a font.</source>
        <translation>{name} 不是字体文件。</translation>
    </message>
    <message>
        <source>{name} is not a language sheet: export one first.</source>
        <translation>{name} 不是翻译表：请先导出一份。</translation>
    </message>
    <message>
        <source>{name} is not plain text. Save it as UTF-8.</source>
        <translation>{name} 不是纯文本。请以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>{name} links to another picture. Save it as PNG.</source>
        <translation>{name} 链接了另一张图片。请另存为 PNG。</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>这次{name}输了</translation>
    </message>
    <message>
        <source>{name} shows nothing.</source>
        <translation>{name} 是空白图片。</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name}赢了</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}：减少</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}：增加</translation>
    </message>
    <message>
        <source>{name}: {held} of {all} letters</source>
        <translation>{name}：有{held}个字母，共{all}个</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>轮到{name}了</translation>
    </message>
    <message>
        <source>{points} HP</source>
        <translation>生命 {points}</translation>
    </message>
    <message>
        <source>{points} XP</source>
        <translation>经验 {points}</translation>
    </message>
    <message>
        <source>{prize} gives you {points} HP.</source>
        <translation>{prize}给你加了{points}点生命。</translation>
    </message>
    <message>
        <source>{prize}, worth {points} HP!</source>
        <translation>{prize}，能加{points}点生命！</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>{series}: sample size</source>
        <translation>{series}：样本量</translation>
    </message>
    <message>
        <source>{value} (n = {count})</source>
        <translation>{value}（n = {count}）</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value}%</translation>
    </message>
    <message>
        <source>{wins} got through. You guessed {guess}.</source>
        <translation>{wins}位闯过去了。你猜的是{guess}位。</translation>
    </message>
    <message>
        <source>“{name}” is not one of {known}.</source>
        <translation>“{name}”不是以下之一：{known}。</translation>
    </message>
    <message>
        <source>“{text}” can’t be used here.</source>
        <translation>这里不能使用“{text}”。</translation>
    </message>
    <message>
        <source>“{text}” has hidden characters in it.</source>
        <translation>“{text}”含有隐藏字符。</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} characters.</source>
        <translation>“{text}”超过了{most}个字符。</translation>
    </message>
    <message>
        <source>“{text}” is not valid TOML: {cause}</source>
        <translation>“{text}”不是有效的 TOML：{cause}</translation>
    </message>
    <message>
        <source>“{word}” is not 1 to {most} letters from A to Z.</source>
        <translation>“{word}”不是由1到{most}个A到Z的字母组成的。</translation>
    </message>
    <message>
        <source>−{points} HP</source>
        <translation>生命 −{points}</translation>
    </message>
    <message>
        <source>The language {code} is not offered: no font here has the letter {letter}.</source>
        <translation>未提供语言 {code}：本机字体都没有字符“{letter}”。</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>怪兽</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门后</translation>
    </message>
    <message>
        <source>Made with Python and Qt {version} (LGPL 3).
Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icons: Font Awesome Free.

The exhibit uses no network. It counts games, and keeps nothing that you type.</source>
        <translation>使用 Python 和 Qt {version}（LGPL 3）制作。
字体：Cinzel、Atkinson Hyperlegible、Fira Sans、Noto Sans Arabic。
图标：Font Awesome Free。

本展项不联网。它只统计游戏次数，不保存你输入的任何内容。</translation>
    </message>
    <message>
        <source>Monsters take more than prizes give, so a longer walk is harder to win.</source>
        <translation>怪兽打掉的比宝物补回的多，所以路越长越难赢。</translation>
    </message>
    <message>
        <source>Museum name</source>
        <translation>博物馆名称</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>空房间</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>一颗骰子</translation>
    </message>
    <message>
        <source>Score: {score} of {most}</source>
        <translation>得分：{score}/{most}</translation>
    </message>
    <message>
        <source>Tallest bars: {now}. Usually: {usual}.</source>
        <translation>最高的柱子：{now}。通常是：{usual}。</translation>
    </message>
    <message>
        <source>The Foal wins this time</source>
        <translation>这次小马驹赢了</translation>
    </message>
    <message>
        <source>The Oracle wins this time</source>
        <translation>这次先知赢了</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>三颗骰子</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>重掷</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>两颗骰子</translation>
    </message>
    <message>
        <source>What is behind a door?</source>
        <translation>门后有什么？</translation>
    </message>
    <message>
        <source>What the open door does to your HP</source>
        <translation>开着的门带来的生命变化</translation>
    </message>
    <message>
        <source>Your chance to win starts at one half. At the very worst it is {chance}.</source>
        <translation>你的胜率一开始是一半，最糟的时候是{chance}。</translation>
    </message>
    <message>
        <source>{name} gives back {letter}.</source>
        <translation>{name}退回了{letter}。</translation>
    </message>
    <message>
        <source>{name} takes {letter}.</source>
        <translation>{name}拿到了{letter}。</translation>
    </message>
    <message>
        <source>Games logged by an older version belong to no visit.</source>
        <translation>旧版本记录的游戏不属于任何一次参观。</translation>
    </message>
    <message>
        <source>No letter to give back</source>
        <translation>没有字母可退</translation>
    </message>
    <message>
        <source>Stage {number} of {stages}</source>
        <translation>关卡 {number}/{stages}</translation>
    </message>
    <message>
        <source>That room was empty. Pick a door!</source>
        <translation>那个房间是空的。选一扇门！</translation>
    </message>
    <message>
        <source>The Oracle plays perfectly. It brought home {gold}.</source>
        <translation>先知从不出错，带回了{gold}。</translation>
    </message>
</context>
</TS>
