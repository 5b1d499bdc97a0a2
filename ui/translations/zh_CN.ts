<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Buff Studio</name>
    <message>
      <source>&amp;Debug</source>
      <translation>调试(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Simulation</source>
      <translation>模拟(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>工具(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>'(' was never closed</source>
      <translation>缺少右括号</translation>
    </message>
    <message>
      <source>(base + adds) × (1 + percents) × multipliers. The newest replace wins.</source>
      <translation>(基础值 + 加值) × (1 + 百分比) × 乘数。覆盖值以最新的为准。</translation>
    </message>
    <message>
      <source>(no id)</source>
      <translation>（无 ID）</translation>
    </message>
    <message>
      <source>({formula}) ms</source>
      <translation>({formula}) 毫秒</translation>
    </message>
    <message>
      <source>({text})</source>
      <translation>({text})</translation>
    </message>
    <message>
      <source>({value})%</source>
      <translation>({value})%</translation>
    </message>
    <message>
      <source>* or ▲: only over the runs that have this figure.</source>
      <translation>* 或 ▲：仅统计有此指标的运行。</translation>
    </message>
    <message>
      <source>0 freezes the game clock.</source>
      <translation>0 表示冻结游戏时钟。</translation>
    </message>
    <message>
      <source>0, or a full pool</source>
      <translation>0，资源则为满值</translation>
    </message>
    <message>
      <source>1 turn</source>
      <translation>1 回合</translation>
    </message>
    <message>
      <source>= {value}</source>
      <translation>= {value}</translation>
    </message>
    <message>
      <source>A \u escape gives half of a character.</source>
      <translation>有一个 \u 转义只表示了半个字符。</translation>
    </message>
    <message>
      <source>A buff may have {limit:,} ancestors.</source>
      <translation>Buff 最多继承 {limit:,} 级。</translation>
    </message>
    <message>
      <source>A buff or a #tag. This buff, if empty.</source>
      <translation>Buff 或 #标签。留空表示本 Buff。</translation>
    </message>
    <message>
      <source>A buff, or a #tag.</source>
      <translation>Buff 或 #标签。</translation>
    </message>
    <message>
      <source>A cap in time does nothing to a duration in turns.</source>
      <translation>时间上限对按回合计的持续时间无效。</translation>
    </message>
    <message>
      <source>A chance above 1 is certain. For {given}%, write {share:g}.</source>
      <translation>概率大于 1 即必定发生。要表示 {given}%，请写 {share:g}。</translation>
    </message>
    <message>
      <source>A change to a stat that lasts as long as the buff.</source>
      <translation>Buff 存续期间对属性的修改。</translation>
    </message>
    <message>
      <source>A character that buffs are tried on.</source>
      <translation>用来测试 Buff 的角色。</translation>
    </message>
    <message>
      <source>A cluster needs Dask: pip install "buffstudio[dask]"</source>
      <translation>使用集群需要 Dask：pip install "buffstudio[dask]"</translation>
    </message>
    <message>
      <source>A colour is written as #rrggbb.</source>
      <translation>颜色应写作 #rrggbb。</translation>
    </message>
    <message>
      <source>A comment column.</source>
      <translation>注释列。</translation>
    </message>
    <message>
      <source>A constant or condition that other formulas use by name.</source>
      <translation>可在其他公式中按名称引用的常量或条件。</translation>
    </message>
    <message>
      <source>A definition file is an object with “format”: {n}.</source>
      <translation>定义文件应是带有“format”: {n} 的对象。</translation>
    </message>
    <message>
      <source>A designer and debugger for game buffs.</source>
      <translation>游戏 Buff 的设计与调试工具。</translation>
    </message>
    <message>
      <source>A disabled row, or a comment.</source>
      <translation>已禁用的行或注释。</translation>
    </message>
    <message>
      <source>A duration is at least 1. Leave it out for a buff that never ends.</source>
      <translation>持续时间至少为 1。永久 Buff 请留空。</translation>
    </message>
    <message>
      <source>A file may have {limit:,} entries.</source>
      <translation>单个文件最多 {limit:,} 项。</translation>
    </message>
    <message>
      <source>A file may have {limit} MB.</source>
      <translation>单个文件最大 {limit} MB。</translation>
    </message>
    <message>
      <source>A formula failed</source>
      <translation>公式出错</translation>
    </message>
    <message>
      <source>A formula may have at most {limit:,} characters, with its named formulas expanded.</source>
      <translation>展开命名公式后，公式最多 {limit:,} 个字符。</translation>
    </message>
    <message>
      <source>A formula may nest at most {limit} levels deep.</source>
      <translation>公式最多嵌套 {limit} 层。</translation>
    </message>
    <message>
      <source>A formula, such as host.health.</source>
      <translation>公式，如 host.health。</translation>
    </message>
    <message>
      <source>A game's address looks like buff://127.0.0.1:PORT/TOKEN.</source>
      <translation>游戏地址形如 buff://127.0.0.1:PORT/TOKEN。</translation>
    </message>
    <message>
      <source>A heading between the rows, or a remark.</source>
      <translation>行间的小标题或备注。</translation>
    </message>
    <message>
      <source>A higher level replaces a lower one</source>
      <translation>高等级替换低等级</translation>
    </message>
    <message>
      <source>A hook failed</source>
      <translation>钩子出错</translation>
    </message>
    <message>
      <source>A host, or anything else, such as an item.</source>
      <translation>宿主，或道具等任意来源。</translation>
    </message>
    <message>
      <source>A link message may have {limit} MB.</source>
      <translation>单条连接消息最大 {limit} MB。</translation>
    </message>
    <message>
      <source>A link stays on one machine. Forward the game's port to 127.0.0.1.</source>
      <translation>连接仅限本机。请把游戏的端口转发到 127.0.0.1。</translation>
    </message>
    <message>
      <source>A name stands twice.</source>
      <translation>有名称重复。</translation>
    </message>
    <message>
      <source>A negative amount counts as 0</source>
      <translation>负数按 0 计</translation>
    </message>
    <message>
      <source>A new project</source>
      <translation>新项目</translation>
    </message>
    <message>
      <source>A number has too many digits.</source>
      <translation>有个数字的位数太多。</translation>
    </message>
    <message>
      <source>A number or a formula, such as source.attack * 0.2.</source>
      <translation>数字或公式，如 source.attack * 0.2。</translation>
    </message>
    <message>
      <source>A number or another attribute.</source>
      <translation>数字或另一个属性。</translation>
    </message>
    <message>
      <source>A number or another attribute. A pool's is 0.</source>
      <translation>数字或另一个属性。资源默认为 0。</translation>
    </message>
    <message>
      <source>A number that every host has.</source>
      <translation>每个宿主都有的数值。</translation>
    </message>
    <message>
      <source>A number, true or false.</source>
      <translation>数字、true 或 false。</translation>
    </message>
    <message>
      <source>A period is in milliseconds: this one ticks every 1 ms.</source>
      <translation>间隔以毫秒计：现在是每 1 毫秒一跳。</translation>
    </message>
    <message>
      <source>A project with errors is not exported. The Problems panel lists them.</source>
      <translation>项目有错误，无法导出。详见“问题”面板。</translation>
    </message>
    <message>
      <source>A project with errors is not exported. The first of {count:,}: {place}: {error}</source>
      <translation>项目有错误，无法导出。共 {count:,} 个，第一个是 {place}：{error}</translation>
    </message>
    <message>
      <source>A recorded or live run has no steps to edit. Choose a scenario.</source>
      <translation>录制或实时的运行没有可编辑的步骤。请选择一个场景。</translation>
    </message>
    <message>
      <source>A recorded run</source>
      <translation>录制的运行</translation>
    </message>
    <message>
      <source>A row of this kind has no use for this column.</source>
      <translation>这类行用不到此列。</translation>
    </message>
    <message>
      <source>A rule for buffs that may not simply sit side by side.</source>
      <translation>规定不能直接共存的 Buff 如何处理。</translation>
    </message>
    <message>
      <source>A runaway was stopped</source>
      <translation>失控的连锁已被中止</translation>
    </message>
    <message>
      <source>A scenario may have {limit:,} steps after repeats.</source>
      <translation>展开重复后，场景最多 {limit:,} 个步骤。</translation>
    </message>
    <message>
      <source>A separate instance</source>
      <translation>独立实例</translation>
    </message>
    <message>
      <source>A skill or a #tag.</source>
      <translation>技能或 #标签。</translation>
    </message>
    <message>
      <source>A skill's cooldown left</source>
      <translation>技能的剩余冷却</translation>
    </message>
    <message>
      <source>A snapshot failed</source>
      <translation>快照出错</translation>
    </message>
    <message>
      <source>A stat takes modifiers. A pool is spent and refilled. Damage acts on health.</source>
      <translation>数值属性受修改器影响；资源可消耗和回复；伤害作用于生命。</translation>
    </message>
    <message>
      <source>A status effect.</source>
      <translation>一种状态效果。</translation>
    </message>
    <message>
      <source>A step with no kind</source>
      <translation>未指定类型的步骤</translation>
    </message>
    <message>
      <source>A study has from 1 to {limit:,} runs in all.</source>
      <translation>一次分析的总运行次数应在 1 到 {limit:,} 之间。</translation>
    </message>
    <message>
      <source>A study keeps {limit:,} values. Ask for fewer runs.</source>
      <translation>一次分析最多保留 {limit:,} 个值。请减少运行次数。</translation>
    </message>
    <message>
      <source>A subscriber failed, and the flush goes on</source>
      <translation>订阅者出错，冲刷继续</translation>
    </message>
    <message>
      <source>A sweep has from 2 to {limit} steps.</source>
      <translation>扫描的取值个数应在 2 到 {limit} 之间。</translation>
    </message>
    <message>
      <source>A tag is words joined by dots, such as debuff.fire, with no #.</source>
      <translation>标签是用点连接的词，如 debuff.fire，不带 #。</translation>
    </message>
    <message>
      <source>A team of its own</source>
      <translation>自成一队</translation>
    </message>
    <message>
      <source>A test pattern</source>
      <translation>测试序列</translation>
    </message>
    <message>
      <source>A time such as 1.5 s, or a formula in milliseconds.</source>
      <translation>时间（如 1.5 s），或以毫秒计的公式。</translation>
    </message>
    <message>
      <source>A timer failed</source>
      <translation>定时器出错</translation>
    </message>
    <message>
      <source>A timer of {length} is set for {buff} on {host}</source>
      <translation>为 {host} 的 {buff} 设置 {length} 的定时器</translation>
    </message>
    <message>
      <source>A total or a remark under the table.</source>
      <translation>表格下方的合计或备注。</translation>
    </message>
    <message>
      <source>A transfer is prepared</source>
      <translation>迁移已准备</translation>
    </message>
    <message>
      <source>A worker failed: {why}</source>
      <translation>工作进程出错：{why}</translation>
    </message>
    <message>
      <source>A worker was stopped, perhaps for lack of memory.</source>
      <translation>有工作进程被终止，可能是内存不足。</translation>
    </message>
    <message>
      <source>A {formula} in braces shows as its number.</source>
      <translation>花括号里的 {formula} 会显示为公式的值。</translation>
    </message>
    <message>
      <source>About Buff Studio</source>
      <translation>关于 Buff Studio</translation>
    </message>
    <message>
      <source>Absorb the damage</source>
      <translation>吸收伤害</translation>
    </message>
    <message>
      <source>Absorbs 50 damage, then breaks. Recasting fills it again.</source>
      <translation>吸收 50 点伤害后破碎。重新施放会补满。</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>操作</translation>
    </message>
    <message>
      <source>Acts at once and is gone.</source>
      <translation>立即生效，随即消失。</translation>
    </message>
    <message>
      <source>Actual</source>
      <translation>实际</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>增加</translation>
    </message>
    <message>
      <source>Add a buff to see what each strategy does when it is applied again.</source>
      <translation>添加一个 Buff，即可查看各策略在再次施加时的表现。</translation>
    </message>
    <message>
      <source>Add a buff, blank or from a template</source>
      <translation>添加空白 Buff，或从模板创建</translation>
    </message>
    <message>
      <source>Add a character to try buffs on</source>
      <translation>添加用来测试 Buff 的角色</translation>
    </message>
    <message>
      <source>Add a definition</source>
      <translation>添加定义</translation>
    </message>
    <message>
      <source>Add a fight to play and test</source>
      <translation>添加一场可播放、可测试的战斗</translation>
    </message>
    <message>
      <source>Add a host</source>
      <translation>添加宿主</translation>
    </message>
    <message>
      <source>Add a host in the library, then drag a buff onto its card.</source>
      <translation>先在定义库中添加宿主，再把 Buff 拖到它的卡片上。</translation>
    </message>
    <message>
      <source>Add a mock subscriber</source>
      <translation>添加模拟订阅者</translation>
    </message>
    <message>
      <source>Add a mock subscriber…</source>
      <translation>添加模拟订阅者…</translation>
    </message>
    <message>
      <source>Add a number that every host has</source>
      <translation>添加每个宿主都有的数值</translation>
    </message>
    <message>
      <source>Add a rule at the end</source>
      <translation>在末尾添加规则</translation>
    </message>
    <message>
      <source>Add a rule for just these two, which refuses the new one until you change it</source>
      <translation>只为这两个 Buff 添加规则，默认拒绝新的</translation>
    </message>
    <message>
      <source>Add a rule for this kind</source>
      <translation>为此类型添加规则</translation>
    </message>
    <message>
      <source>Add a scenario first: balance runs it over many seeds.</source>
      <translation>请先添加场景：平衡分析会用多个种子运行它。</translation>
    </message>
    <message>
      <source>Add a stack</source>
      <translation>叠加一层</translation>
    </message>
    <message>
      <source>Add a step</source>
      <translation>添加步骤</translation>
    </message>
    <message>
      <source>Add a step at the playhead</source>
      <translation>在播放头处添加步骤</translation>
    </message>
    <message>
      <source>Add a step to the scenario, at the playhead</source>
      <translation>在播放头处给场景添加步骤</translation>
    </message>
    <message>
      <source>Add a step…</source>
      <translation>添加步骤…</translation>
    </message>
    <message>
      <source>Add a subscriber</source>
      <translation>添加订阅者</translation>
    </message>
    <message>
      <source>Add an expectation</source>
      <translation>添加预期</translation>
    </message>
    <message>
      <source>Add attribute</source>
      <translation>添加属性</translation>
    </message>
    <message>
      <source>Add buff</source>
      <translation>添加 Buff</translation>
    </message>
    <message>
      <source>Add buff or tag</source>
      <translation>添加 Buff 或标签</translation>
    </message>
    <message>
      <source>Add buffs, then click a cell here to say what happens when two of them meet.</source>
      <translation>先添加 Buff，再点击这里的格子，规定两者相遇时如何处理。</translation>
    </message>
    <message>
      <source>Add command</source>
      <translation>添加指令</translation>
    </message>
    <message>
      <source>Add effect</source>
      <translation>添加效果</translation>
    </message>
    <message>
      <source>Add event</source>
      <translation>添加事件</translation>
    </message>
    <message>
      <source>Add host</source>
      <translation>添加宿主</translation>
    </message>
    <message>
      <source>Add instances together</source>
      <translation>合并显示各实例</translation>
    </message>
    <message>
      <source>Add key</source>
      <translation>添加键</translation>
    </message>
    <message>
      <source>Add level</source>
      <translation>添加等级</translation>
    </message>
    <message>
      <source>Add modifier</source>
      <translation>添加修改器</translation>
    </message>
    <message>
      <source>Add or take stacks</source>
      <translation>增减层数</translation>
    </message>
    <message>
      <source>Add or update buffs from an xlsx, CSV or TSV file</source>
      <translation>从 xlsx、CSV 或 TSV 文件添加或更新 Buff</translation>
    </message>
    <message>
      <source>Add percent</source>
      <translation>增加百分比</translation>
    </message>
    <message>
      <source>Add rule</source>
      <translation>添加规则</translation>
    </message>
    <message>
      <source>Add skill</source>
      <translation>添加技能</translation>
    </message>
    <message>
      <source>Add something that hosts cast</source>
      <translation>添加宿主可施放的技能</translation>
    </message>
    <message>
      <source>Add step</source>
      <translation>添加步骤</translation>
    </message>
    <message>
      <source>Add the scenario to the project, where it follows your edits</source>
      <translation>把该场景加入项目，随你的修改更新</translation>
    </message>
    <message>
      <source>Add the subscriber {name}</source>
      <translation>添加订阅者 {name}</translation>
    </message>
    <message>
      <source>Add to {field}</source>
      <translation>添加到{field}</translation>
    </message>
    <message>
      <source>Add trigger</source>
      <translation>添加触发器</translation>
    </message>
    <message>
      <source>Add value</source>
      <translation>添加数值</translation>
    </message>
    <message>
      <source>Add var</source>
      <translation>添加变量</translation>
    </message>
    <message>
      <source>Add “{name}”</source>
      <translation>添加“{name}”</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>Added by the subscriber {name}</source>
      <translation>由订阅者 {name} 添加</translation>
    </message>
    <message>
      <source>Added to the scenario: {step}</source>
      <translation>已加入场景：{step}</translation>
    </message>
    <message>
      <source>Adds a mock subscriber, to show re-entrancy and error isolation.</source>
      <translation>添加模拟订阅者，用于演示重入和错误隔离。</translation>
    </message>
    <message>
      <source>Adds a tag and a mutex rule, so that levels never add up</source>
      <translation>添加标签和互斥规则，使不同等级不会叠加</translation>
    </message>
    <message>
      <source>Adds a tag, such as crit, to the damage or heal under way.</source>
      <translation>给当前的伤害或治疗加上标签，如 crit。</translation>
    </message>
    <message>
      <source>Adds or takes stacks without touching the duration. With none left the buff goes.</source>
      <translation>增减层数，不影响持续时间。层数归零时 Buff 消失。</translation>
    </message>
    <message>
      <source>Adds stacks to a host's matching buffs, or takes them, without touching the duration.</source>
      <translation>增减宿主身上匹配 Buff 的层数，不影响持续时间。</translation>
    </message>
    <message>
      <source>After</source>
      <translation>延迟</translation>
    </message>
    <message>
      <source>After a cast</source>
      <translation>施法完成后</translation>
    </message>
    <message>
      <source>After a cast of {time}</source>
      <translation>施法 {time} 后</translation>
    </message>
    <message>
      <source>After a delay</source>
      <translation>延迟之后</translation>
    </message>
    <message>
      <source>After applying a buff</source>
      <translation>施加 Buff 后</translation>
    </message>
    <message>
      <source>After being healed</source>
      <translation>受到治疗后</translation>
    </message>
    <message>
      <source>After dealing damage</source>
      <translation>造成伤害后</translation>
    </message>
    <message>
      <source>After healing someone</source>
      <translation>造成治疗后</translation>
    </message>
    <message>
      <source>After receiving a buff</source>
      <translation>获得 Buff 后</translation>
    </message>
    <message>
      <source>After taking damage</source>
      <translation>受到伤害后</translation>
    </message>
    <message>
      <source>After the import</source>
      <translation>导入后</translation>
    </message>
    <message>
      <source>After {time}</source>
      <translation>{time} 后</translation>
    </message>
    <message>
      <source>Afterwards</source>
      <translation>之后</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All allies</source>
      <translation>所有友方</translation>
    </message>
    <message>
      <source>All buffs</source>
      <translation>所有 Buff</translation>
    </message>
    <message>
      <source>All columns</source>
      <translation>所有列</translation>
    </message>
    <message>
      <source>All enemies</source>
      <translation>所有敌方</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All hosts</source>
      <translation>所有宿主</translation>
    </message>
    <message>
      <source>All stacks go</source>
      <translation>清空所有层</translation>
    </message>
    <message>
      <source>All, if not set.</source>
      <translation>不填表示全部。</translation>
    </message>
    <message>
      <source>Allies and enemies are the living, so this revives nobody.</source>
      <translation>友方和敌方只包括存活者，因此它不会复活任何人。</translation>
    </message>
    <message>
      <source>Allies are the host's living team, itself included.</source>
      <translation>友方指宿主队伍中的存活者，含宿主自身。</translation>
    </message>
    <message>
      <source>Already there: {buff}</source>
      <translation>已存在：{buff}</translation>
    </message>
    <message>
      <source>Also adds these attributes: {names}.</source>
      <translation>同时会添加这些属性：{names}。</translation>
    </message>
    <message>
      <source>Also those that no buff on show has a value in</source>
      <translation>包括当前所有 Buff 都没有值的列</translation>
    </message>
    <message>
      <source>Also tick when the buff is applied.</source>
      <translation>施加时立即跳一次。</translation>
    </message>
    <message>
      <source>Also with the two swapped.</source>
      <translation>双方对调时同样生效。</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>总是</translation>
    </message>
    <message>
      <source>Always dark</source>
      <translation>始终使用深色</translation>
    </message>
    <message>
      <source>Always light</source>
      <translation>始终使用浅色</translation>
    </message>
    <message>
      <source>Always use {language}</source>
      <translation>始终使用 {language}</translation>
    </message>
    <message>
      <source>Amount</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Amount changed</source>
      <translation>数值改变</translation>
    </message>
    <message>
      <source>An action or a definition</source>
      <translation>操作或定义</translation>
    </message>
    <message>
      <source>An application brings {count} stacks.</source>
      <translation>每次施加叠加 {count} 层。</translation>
    </message>
    <message>
      <source>An application of {short:g} s cuts a running one of {long:g} s short. The strategy “longest” keeps the longer time.</source>
      <translation>施加 {short:g} 秒的会把进行中的 {long:g} 秒缩短。策略“longest”可保留较长的时间。</translation>
    </message>
    <message>
      <source>An arrival is refused</source>
      <translation>迁入被拒绝</translation>
    </message>
    <message>
      <source>An attribute is computed from itself: {cycle}.</source>
      <translation>属性的计算依赖自身：{cycle}。</translation>
    </message>
    <message>
      <source>An earlier row is also “{name}”.</source>
      <translation>前面已有一行也叫“{name}”。</translation>
    </message>
    <message>
      <source>An effect</source>
      <translation>某个效果</translation>
    </message>
    <message>
      <source>An effect failed</source>
      <translation>效果出错</translation>
    </message>
    <message>
      <source>An event must fit all that is set. A formula by itself stops when it turns true.</source>
      <translation>事件须满足所有已设条件。只填公式时，在它变为真时暂停。</translation>
    </message>
    <message>
      <source>An id is one line of text, with no # first or space at an end.</source>
      <translation>ID 只能有一行，不能以 # 开头，首尾不能有空格。</translation>
    </message>
    <message>
      <source>An id, a name or a #tag</source>
      <translation>ID、名称或 #标签</translation>
    </message>
    <message>
      <source>An instant buff is gone at once, and its modifiers with it.</source>
      <translation>瞬时 Buff 会立即消失，其修改器也随之失效。</translation>
    </message>
    <message>
      <source>And by formula</source>
      <translation>另按公式</translation>
    </message>
    <message>
      <source>And the host has</source>
      <translation>且宿主已有</translation>
    </message>
    <message>
      <source>And {count} more.</source>
      <translation>还有 {count} 项。</translation>
    </message>
    <message>
      <source>Another program has changed {files}, where you have unsaved changes too.

If you keep yours, saving replaces that version. If you load it, Undo brings yours back.</source>
      <translation>其他程序修改了 {files}，而你在其中也有未保存的修改。

若保留你的版本，保存时会覆盖磁盘上的版本。若从磁盘载入，可用“撤销”找回你的修改。</translation>
    </message>
    <message>
      <source>Another program has changed {file}.</source>
      <translation>{file} 已被其他程序修改。</translation>
    </message>
    <message>
      <source>Another program has deleted {files}, where you have unsaved changes.

If you keep yours, saving writes it again.</source>
      <translation>其他程序删除了 {files}，而你在其中还有未保存的修改。

若保留你的版本，保存时会重新写入。</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>任意</translation>
    </message>
    <message>
      <source>Any but health.</source>
      <translation>生命以外的任意属性。</translation>
    </message>
    <message>
      <source>Any name that the game sends, such as turn_end.</source>
      <translation>游戏发送的任意名称，如 turn_end。</translation>
    </message>
    <message>
      <source>Any of , ; |</source>
      <translation>, ; | 中的任意一个</translation>
    </message>
    <message>
      <source>Any other fails the test.</source>
      <translation>结果不同则测试失败。</translation>
    </message>
    <message>
      <source>Any record</source>
      <translation>任意记录</translation>
    </message>
    <message>
      <source>Any, if empty.</source>
      <translation>留空表示任意。</translation>
    </message>
    <message>
      <source>Application</source>
      <translation>每次施加</translation>
    </message>
    <message>
      <source>Application refused</source>
      <translation>施加被拒绝</translation>
    </message>
    <message>
      <source>Applications</source>
      <translation>施加次数</translation>
    </message>
    <message>
      <source>Applications to {host}: {count}</source>
      <translation>对 {host} 施加 {count} 次</translation>
    </message>
    <message>
      <source>Applied</source>
      <translation>已施加</translation>
    </message>
    <message>
      <source>Applied on attach, after innate buffs.</source>
      <translation>挂载时施加，排在固有 Buff 之后。</translation>
    </message>
    <message>
      <source>Applied: name or #tag</source>
      <translation>新施加：名称或 #标签</translation>
    </message>
    <message>
      <source>Applies a buff</source>
      <translation>施加 Buff</translation>
    </message>
    <message>
      <source>Applies a buff.</source>
      <translation>施加一个 Buff。</translation>
    </message>
    <message>
      <source>Applies only if</source>
      <translation>施加条件</translation>
    </message>
    <message>
      <source>Applies only if {condition}.</source>
      <translation>施加条件：{condition}。</translation>
    </message>
    <message>
      <source>Apply a buff</source>
      <translation>施加 Buff</translation>
    </message>
    <message>
      <source>Apply a buff to a host at the playhead</source>
      <translation>在播放头处给宿主施加 Buff</translation>
    </message>
    <message>
      <source>Apply buff…</source>
      <translation>施加 Buff…</translation>
    </message>
    <message>
      <source>Apply it now to</source>
      <translation>立即施加给</translation>
    </message>
    <message>
      <source>Apply {buff}</source>
      <translation>施加 {buff}</translation>
    </message>
    <message>
      <source>Apply {buff} again</source>
      <translation>再次施加 {buff}</translation>
    </message>
    <message>
      <source>Apply {buff} to {host}</source>
      <translation>对 {host} 施加 {buff}</translation>
    </message>
    <message>
      <source>Applying it again carries over up to 30% of the duration.</source>
      <translation>再次施加时，最多结转 30% 的持续时间。</translation>
    </message>
    <message>
      <source>Applying it again extends the duration.</source>
      <translation>再次施加会延长持续时间。</translation>
    </message>
    <message>
      <source>Applying it again follows “{strategy}”.</source>
      <translation>再次施加时按“{strategy}”处理。</translation>
    </message>
    <message>
      <source>Applying it again keeps the longer time.</source>
      <translation>再次施加时，持续时间取较长者。</translation>
    </message>
    <message>
      <source>Applying it again replaces it.</source>
      <translation>再次施加会将其替换。</translation>
    </message>
    <message>
      <source>Applying it again resets the duration.</source>
      <translation>再次施加会重置持续时间。</translation>
    </message>
    <message>
      <source>Arrival from another world</source>
      <translation>从另一个世界迁入</translation>
    </message>
    <message>
      <source>As expected: {actual}</source>
      <translation>符合预期：{actual}</translation>
    </message>
    <message>
      <source>As expected: {actual}.</source>
      <translation>符合预期：{actual}。</translation>
    </message>
    <message>
      <source>As in the scenario</source>
      <translation>与场景相同</translation>
    </message>
    <message>
      <source>As in the sheet</source>
      <translation>表中原文</translation>
    </message>
    <message>
      <source>As the game saved it.</source>
      <translation>游戏保存的原始内容。</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>保持原样</translation>
    </message>
    <message>
      <source>At</source>
      <translation>时刻</translation>
    </message>
    <message>
      <source>At expiry, tick for the share of the period that has passed.</source>
      <translation>到期时，按本周期已过去的比例补跳一次。</translation>
    </message>
    <message>
      <source>At its stack limit it cannot be applied again.</source>
      <translation>达到层数上限后无法再施加。</translation>
    </message>
    <message>
      <source>At most</source>
      <translation>最多</translation>
    </message>
    <message>
      <source>At most {limit:,} stacks can have a timer each.</source>
      <translation>独立计时最多支持 {limit:,} 层。</translation>
    </message>
    <message>
      <source>At most {time} can remain.</source>
      <translation>剩余时间最多 {time}。</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>立即</translation>
    </message>
    <message>
      <source>At once and every {time}</source>
      <translation>立即及此后每 {time}</translation>
    </message>
    <message>
      <source>At the playhead, on {host}.</source>
      <translation>播放头处，宿主为 {host}。</translation>
    </message>
    <message>
      <source>At the playhead, restore what was last saved before it</source>
      <translation>在播放头处恢复此前最近一次保存的状态</translation>
    </message>
    <message>
      <source>At {time} s:</source>
      <translation>{time} 秒时：</translation>
    </message>
    <message>
      <source>At {value} the mean is {mean}.</source>
      <translation>取 {value} 时，均值为 {mean}。</translation>
    </message>
    <message>
      <source>Attach a host</source>
      <translation>挂载宿主</translation>
    </message>
    <message>
      <source>Attach host</source>
      <translation>挂载宿主</translation>
    </message>
    <message>
      <source>Attach to a game</source>
      <translation>连接到游戏</translation>
    </message>
    <message>
      <source>Attach to a game…</source>
      <translation>连接到游戏…</translation>
    </message>
    <message>
      <source>Attach {host}</source>
      <translation>挂载 {host}</translation>
    </message>
    <message>
      <source>Attached to {place}</source>
      <translation>已连接到 {place}</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Attribute changed</source>
      <translation>属性改变</translation>
    </message>
    <message>
      <source>Attribute that changes</source>
      <translation>变化的属性</translation>
    </message>
    <message>
      <source>Attributes</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Audit</source>
      <translation>审查</translation>
    </message>
    <message>
      <source>Audit project</source>
      <translation>审查项目</translation>
    </message>
    <message>
      <source>Aura</source>
      <translation>光环</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Balance</source>
      <translation>平衡</translation>
    </message>
    <message>
      <source>Base</source>
      <translation>基础值</translation>
    </message>
    <message>
      <source>Base changed</source>
      <translation>基础值改变</translation>
    </message>
    <message>
      <source>Base values</source>
      <translation>基础值</translation>
    </message>
    <message>
      <source>Base {name} of {host} is now {value}</source>
      <translation>{host} 的 {name} 基础值变为 {value}</translation>
    </message>
    <message>
      <source>Based on</source>
      <translation>继承自</translation>
    </message>
    <message>
      <source>Because it gained {buff}</source>
      <translation>因为获得了 {buff}</translation>
    </message>
    <message>
      <source>Because it lost {buff}</source>
      <translation>因为失去了 {buff}</translation>
    </message>
    <message>
      <source>Because {reason}</source>
      <translation>因为{reason}</translation>
    </message>
    <message>
      <source>Becomes</source>
      <translation>对应字段</translation>
    </message>
    <message>
      <source>Before being healed</source>
      <translation>受到治疗前</translation>
    </message>
    <message>
      <source>Before dealing damage</source>
      <translation>造成伤害前</translation>
    </message>
    <message>
      <source>Before healing someone</source>
      <translation>造成治疗前</translation>
    </message>
    <message>
      <source>Before receiving a buff</source>
      <translation>获得 Buff 前</translation>
    </message>
    <message>
      <source>Before taking damage</source>
      <translation>受到伤害前</translation>
    </message>
    <message>
      <source>Before the latest edits: {passed} passed, {failed} failed.</source>
      <translation>最近修改之前：{passed} 个通过，{failed} 个失败。</translation>
    </message>
    <message>
      <source>Below zero shortens them.</source>
      <translation>负数表示缩短。</translation>
    </message>
    <message>
      <source>Below zero takes away.</source>
      <translation>负数表示扣除。</translation>
    </message>
    <message>
      <source>Below zero takes them away.</source>
      <translation>负数表示减层。</translation>
    </message>
    <message>
      <source>Blank buff</source>
      <translation>空白 Buff</translation>
    </message>
    <message>
      <source>Blocked</source>
      <translation>被阻止</translation>
    </message>
    <message>
      <source>Blocked by</source>
      <translation>禁用于</translation>
    </message>
    <message>
      <source>Blocked by {selector}</source>
      <translation>被 {selector} 阻止</translation>
    </message>
    <message>
      <source>Blocked while the caster has {buffs}.</source>
      <translation>施法者带有 {buffs} 时无法施放。</translation>
    </message>
    <message>
      <source>Both cancel</source>
      <translation>相互抵消</translation>
    </message>
    <message>
      <source>Both ways</source>
      <translation>双向</translation>
    </message>
    <message>
      <source>Breakpoint, hit {hit}: {title}</source>
      <translation>断点，第 {hit} 次命中：{title}</translation>
    </message>
    <message>
      <source>Breakpoints</source>
      <translation>断点</translation>
    </message>
    <message>
      <source>Bring the selected host into the fight</source>
      <translation>让所选宿主加入战斗</translation>
    </message>
    <message>
      <source>Brings a dead host back.</source>
      <translation>复活已死亡的宿主。</translation>
    </message>
    <message>
      <source>Brings a mock host in.</source>
      <translation>让模拟宿主入场。</translation>
    </message>
    <message>
      <source>Broken JSON at column {column}: {reason}.</source>
      <translation>JSON 第 {column} 列有误：{reason}。</translation>
    </message>
    <message>
      <source>Broken JSON: it has no comments. Use “description” or “extra”.</source>
      <translation>JSON 有误：不支持注释。请使用“description”或“extra”。</translation>
    </message>
    <message>
      <source>Broken JSON: no comma may come before a closing bracket.</source>
      <translation>JSON 有误：右括号前不能有逗号。</translation>
    </message>
    <message>
      <source>Broken JSON: take out the ``` lines around it.</source>
      <translation>JSON 有误：请删掉前后的 ``` 行。</translation>
    </message>
    <message>
      <source>Broken JSON: {reason}.</source>
      <translation>JSON 有误：{reason}。</translation>
    </message>
    <message>
      <source>Buff</source>
      <translation>Buff</translation>
    </message>
    <message>
      <source>Buff Studio ended with unsaved changes to “{name}”, last made {time}.</source>
      <translation>Buff Studio 退出时，“{name}”还有未保存的修改，最后修改于 {time}。</translation>
    </message>
    <message>
      <source>Buff Studio ran into a fault of its own. Your project is still open, with all your changes. Please send the details with a bug report.</source>
      <translation>Buff Studio 遇到了内部错误。项目仍然打开，所有修改都还在。请在反馈问题时附上详细信息。</translation>
    </message>
    <message>
      <source>Buff applied</source>
      <translation>Buff 施加</translation>
    </message>
    <message>
      <source>Buff id in</source>
      <translation>Buff ID 位于</translation>
    </message>
    <message>
      <source>Buff or skill</source>
      <translation>Buff 或技能</translation>
    </message>
    <message>
      <source>Buff removed</source>
      <translation>Buff 移除</translation>
    </message>
    <message>
      <source>Buff stacked or refreshed</source>
      <translation>Buff 叠层或刷新</translation>
    </message>
    <message>
      <source>Buff's link</source>
      <translation>Buff 的关联列</translation>
    </message>
    <message>
      <source>Buff, id, host or source</source>
      <translation>Buff、ID、宿主或来源</translation>
    </message>
    <message>
      <source>Buffs</source>
      <translation>Buff</translation>
    </message>
    <message>
      <source>Buffs are tried on mock hosts. Add one, then drag a buff onto it.</source>
      <translation>Buff 要在模拟宿主身上测试。先添加一个，再把 Buff 拖上去。</translation>
    </message>
    <message>
      <source>Buffs coming and going</source>
      <translation>Buff 的获得与失去</translation>
    </message>
    <message>
      <source>Buffs inherit from each other: {cycle}.</source>
      <translation>Buff 循环继承：{cycle}。</translation>
    </message>
    <message>
      <source>Buffs or #tags on the caster.</source>
      <translation>施法者身上的 Buff 或 #标签。</translation>
    </message>
    <message>
      <source>Buffs that modify these fail to apply.</source>
      <translation>修改这些属性的 Buff 会施加失败。</translation>
    </message>
    <message>
      <source>Buffs with a trigger on this signal react.</source>
      <translation>带有此信号触发器的 Buff 会响应。</translation>
    </message>
    <message>
      <source>Built in, and read-only. Copy it to make your own.</source>
      <translation>内置且只读。复制一份即可自定义。</translation>
    </message>
    <message>
      <source>Busy</source>
      <translation>正在施法</translation>
    </message>
    <message>
      <source>By</source>
      <translation>变化量</translation>
    </message>
    <message>
      <source>By host</source>
      <translation>按宿主</translation>
    </message>
    <message>
      <source>By id</source>
      <translation>按 ID</translation>
    </message>
    <message>
      <source>By source</source>
      <translation>按来源</translation>
    </message>
    <message>
      <source>CSV folder</source>
      <translation>CSV 文件夹</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancel both</source>
      <translation>相互抵消</translation>
    </message>
    <message>
      <source>Cancel it</source>
      <translation>取消事件</translation>
    </message>
    <message>
      <source>Cancelled after {passed} passed and {failed} failed.</source>
      <translation>已取消，此前 {passed} 个通过，{failed} 个失败。</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>Cancels out with {other}</source>
      <translation>与 {other} 相互抵消</translation>
    </message>
    <message>
      <source>Cannot run</source>
      <translation>无法运行</translation>
    </message>
    <message>
      <source>Caps the time remaining.</source>
      <translation>剩余时间的上限。</translation>
    </message>
    <message>
      <source>Captured after the vars. Mutex rules compare it.</source>
      <translation>在变量之后取值，供互斥规则比较。</translation>
    </message>
    <message>
      <source>Captured strength</source>
      <translation>记录的强度</translation>
    </message>
    <message>
      <source>Captures {name}: {value}.</source>
      <translation>施加时记录 {name}：{value}。</translation>
    </message>
    <message>
      <source>Carry over up to 30%</source>
      <translation>最多结转 30%</translation>
    </message>
    <message>
      <source>Cast a skill</source>
      <translation>施放技能</translation>
    </message>
    <message>
      <source>Cast of {name} by {host}</source>
      <translation>{host} 施放 {name}</translation>
    </message>
    <message>
      <source>Cast refused</source>
      <translation>施法被拒绝</translation>
    </message>
    <message>
      <source>Cast skill…</source>
      <translation>施放技能…</translation>
    </message>
    <message>
      <source>Cast started</source>
      <translation>开始施法</translation>
    </message>
    <message>
      <source>Cast time</source>
      <translation>施法时间</translation>
    </message>
    <message>
      <source>Caster</source>
      <translation>施加者</translation>
    </message>
    <message>
      <source>Casts of this priority or higher go on.</source>
      <translation>优先级不低于此值的施法不受影响。</translation>
    </message>
    <message>
      <source>Causes, back to the start</source>
      <translation>原因链，追溯到起点</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>单元格</translation>
    </message>
    <message>
      <source>Cells changed: {cells}.</source>
      <translation>修改了 {cells} 个单元格。</translation>
    </message>
    <message>
      <source>Cells changed: {cells}. Buffs added: {added}.</source>
      <translation>修改了 {cells} 个单元格，新增 {added} 个 Buff。</translation>
    </message>
    <message>
      <source>Cells copied: {count}.</source>
      <translation>已复制 {count} 个单元格。</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Change an attribute</source>
      <translation>改变属性</translation>
    </message>
    <message>
      <source>Change cooldowns</source>
      <translation>改变冷却</translation>
    </message>
    <message>
      <source>Change the amount</source>
      <translation>改变数值</translation>
    </message>
    <message>
      <source>Change the selected definition's id, and every reference to it</source>
      <translation>修改所选定义的 ID 及其所有引用</translation>
    </message>
    <message>
      <source>Change the stacks of {buff} on {host} by {by:+}</source>
      <translation>{host} 的 {buff} 层数 {by:+}</translation>
    </message>
    <message>
      <source>Change the stacks of {buff} on {host} by {count}</source>
      <translation>将 {host} 的 {buff} 层数改变 {count}</translation>
    </message>
    <message>
      <source>Change them</source>
      <translation>更新它们</translation>
    </message>
    <message>
      <source>Change {field}</source>
      <translation>修改{field}</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>已修改</translation>
    </message>
    <message>
      <source>Changed on disk</source>
      <translation>磁盘上的文件已改动</translation>
    </message>
    <message>
      <source>Changes a base value or a pool for good.</source>
      <translation>永久改变基础值或资源。</translation>
    </message>
    <message>
      <source>Changes a stat</source>
      <translation>修改属性</translation>
    </message>
    <message>
      <source>Changes the damage or heal under way.</source>
      <translation>改变当前的伤害或治疗。</translation>
    </message>
    <message>
      <source>Changes to stats that last as long as the buff.</source>
      <translation>Buff 存续期间对属性的修改。</translation>
    </message>
    <message>
      <source>Changes {stat} by {value}</source>
      <translation>{stat} 改变 {value}</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Chart (PNG)</source>
      <translation>图表（PNG）</translation>
    </message>
    <message>
      <source>Check the events of the step before</source>
      <translation>检查上一步的事件</translation>
    </message>
    <message>
      <source>Check {formula} on {host}</source>
      <translation>检查 {host} 的 {formula}</translation>
    </message>
    <message>
      <source>Checking stopped here. Mend the other mistakes first.</source>
      <translation>检查在此停止。请先修正其他错误。</translation>
    </message>
    <message>
      <source>Checks a number or a condition.</source>
      <translation>检查一个数值或条件。</translation>
    </message>
    <message>
      <source>Checks exactly what subscribers received during the step before.</source>
      <translation>逐条检查订阅者在上一步收到的事件。</translation>
    </message>
    <message>
      <source>Checks: {count}</source>
      <translation>{count} 项检查</translation>
    </message>
    <message>
      <source>Choose a colour</source>
      <translation>选择颜色</translation>
    </message>
    <message>
      <source>Choose a definition that has a number in it.</source>
      <translation>请选择含有数值的定义。</translation>
    </message>
    <message>
      <source>Choose a file</source>
      <translation>选择文件</translation>
    </message>
    <message>
      <source>Choose a folder</source>
      <translation>选择文件夹</translation>
    </message>
    <message>
      <source>Choose a folder for “{name}”</source>
      <translation>为“{name}”选择文件夹</translation>
    </message>
    <message>
      <source>Choose among them</source>
      <translation>筛选目标</translation>
    </message>
    <message>
      <source>Choose from a list (Down)</source>
      <translation>从列表中选择（↓）</translation>
    </message>
    <message>
      <source>Choose the attributes to draw</source>
      <translation>选择要绘制的属性</translation>
    </message>
    <message>
      <source>Choose the kinds of event to show</source>
      <translation>选择要显示的事件类型</translation>
    </message>
    <message>
      <source>Choose the strategies to draw</source>
      <translation>选择要绘制的策略</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>请选择…</translation>
    </message>
    <message>
      <source>Chosen from the id</source>
      <translation>按 ID 自动选取</translation>
    </message>
    <message>
      <source>Chrome trace JSON (*.json)</source>
      <translation>Chrome trace JSON (*.json)</translation>
    </message>
    <message>
      <source>Cleanse</source>
      <translation>净化</translation>
    </message>
    <message>
      <source>Clear search</source>
      <translation>清除搜索</translation>
    </message>
    <message>
      <source>Click a buff on a host's card, or its bar on the timeline, to look inside it.</source>
      <translation>点击宿主卡片上的 Buff，或它在时间轴上的条，查看内部状态。</translation>
    </message>
    <message>
      <source>Click a cell to see or change what happens there.</source>
      <translation>点击格子查看或修改结果。</translation>
    </message>
    <message>
      <source>Click a stat on a host's card, or any event, to see why it is so.</source>
      <translation>点击宿主卡片上的属性或任意事件，查看来龙去脉。</translation>
    </message>
    <message>
      <source>Click any mark to open its run. ◆ is an outlier.</source>
      <translation>点击任意标记可打开对应的运行。◆ 为离群值。</translation>
    </message>
    <message>
      <source>Click to open seed {seed}</source>
      <translation>点击打开种子 {seed}</translation>
    </message>
    <message>
      <source>Click to see how it is worked out.</source>
      <translation>点击查看计算过程。</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>时钟</translation>
    </message>
    <message>
      <source>Close Buff Studio</source>
      <translation>关闭 Buff Studio</translation>
    </message>
    <message>
      <source>Close trace</source>
      <translation>关闭战斗记录</translation>
    </message>
    <message>
      <source>Collapse</source>
      <translation>折叠</translation>
    </message>
    <message>
      <source>Collapse or expand all hosts</source>
      <translation>折叠或展开所有宿主</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Column {number} of the pasted text has no title.</source>
      <translation>粘贴内容的第 {number} 列没有标题。</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Comma: 1,5</source>
      <translation>逗号：1,5</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>Command palette</source>
      <translation>命令面板</translation>
    </message>
    <message>
      <source>Command palette…</source>
      <translation>命令面板…</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <source>Comparing with the project…</source>
      <translation>正在与项目比较…</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Condition failed</source>
      <translation>条件不满足</translation>
    </message>
    <message>
      <source>Conflict</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>Conflicts with “{rule}”, which comes first when {incoming} meets {existing}.</source>
      <translation>与“{rule}”冲突：{incoming} 遇到 {existing} 时该规则优先。</translation>
    </message>
    <message>
      <source>Connecting to {place}…</source>
      <translation>正在连接 {place}…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Continue backwards</source>
      <translation>反向继续</translation>
    </message>
    <message>
      <source>Cooldown</source>
      <translation>冷却</translation>
    </message>
    <message>
      <source>Cooldown of {name} for {host}</source>
      <translation>{host} 的 {name} 冷却</translation>
    </message>
    <message>
      <source>Cooldown of {time}</source>
      <translation>冷却 {time}</translation>
    </message>
    <message>
      <source>Cools down for {time}.</source>
      <translation>冷却 {time}。</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy all as text</source>
      <translation>全部复制为文本</translation>
    </message>
    <message>
      <source>Copy as text</source>
      <translation>复制为文本</translation>
    </message>
    <message>
      <source>Copy some cells, and select where they are to go.</source>
      <translation>请先复制单元格，再选择粘贴位置。</translation>
    </message>
    <message>
      <source>Copy the figures as a table</source>
      <translation>将指标复制为表格</translation>
    </message>
    <message>
      <source>Copy the selected cells so that they paste back to the same buffs in any order</source>
      <translation>复制所选单元格，无论顺序如何都能粘贴回对应的 Buff</translation>
    </message>
    <message>
      <source>Copy the selected definition</source>
      <translation>复制所选定义</translation>
    </message>
    <message>
      <source>Copy the selected lines as text, or else all</source>
      <translation>将所选行复制为文本；未选则复制全部</translation>
    </message>
    <message>
      <source>Copy the top selected cell of each column into those below it (Ctrl+D)</source>
      <translation>把每列所选的首个单元格复制到下方（Ctrl+D）</translation>
    </message>
    <message>
      <source>Copy to edit</source>
      <translation>复制并编辑</translation>
    </message>
    <message>
      <source>Copy with titles and ids</source>
      <translation>连同标题和 ID 复制</translation>
    </message>
    <message>
      <source>Copying events…</source>
      <translation>正在复制事件…</translation>
    </message>
    <message>
      <source>Counted from the application.</source>
      <translation>从施加时算起。</translation>
    </message>
    <message>
      <source>Counted from the oldest record that is kept.</source>
      <translation>从保留的最早记录算起。</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>创建</translation>
    </message>
    <message>
      <source>Created, {count} of them in advance</source>
      <translation>已创建，其中预热 {count} 个</translation>
    </message>
    <message>
      <source>Credit</source>
      <translation>归属</translation>
    </message>
    <message>
      <source>Curves</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Cut to the maximum</source>
      <translation>截断到上限</translation>
    </message>
    <message>
      <source>Damage</source>
      <translation>伤害</translation>
    </message>
    <message>
      <source>Damage and healing need an attribute of kind “health”.</source>
      <translation>伤害和治疗需要一个类型为“生命”（health）的属性。</translation>
    </message>
    <message>
      <source>Damage dealt</source>
      <translation>造成伤害</translation>
    </message>
    <message>
      <source>Damage each tick</source>
      <translation>每跳伤害</translation>
    </message>
    <message>
      <source>Damage from {start} s to {end} s: {parts}</source>
      <translation>{start} 秒至 {end} 秒的伤害：{parts}</translation>
    </message>
    <message>
      <source>Damage or healing begins</source>
      <translation>伤害或治疗开始</translation>
    </message>
    <message>
      <source>Damage or healing lands</source>
      <translation>伤害或治疗生效</translation>
    </message>
    <message>
      <source>Damage over time</source>
      <translation>持续伤害</translation>
    </message>
    <message>
      <source>Damage taken</source>
      <translation>承受伤害</translation>
    </message>
    <message>
      <source>Damage, healing and death</source>
      <translation>伤害、治疗与死亡</translation>
    </message>
    <message>
      <source>Damages or heals a host.</source>
      <translation>对宿主造成伤害或治疗。</translation>
    </message>
    <message>
      <source>Dark theme</source>
      <translation>深色主题</translation>
    </message>
    <message>
      <source>Dashed: the pinned run</source>
      <translation>虚线：固定的运行</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>已死亡</translation>
    </message>
    <message>
      <source>Deal damage</source>
      <translation>造成伤害</translation>
    </message>
    <message>
      <source>Deal damage to a host</source>
      <translation>对宿主造成伤害</translation>
    </message>
    <message>
      <source>Deals damage</source>
      <translation>造成伤害</translation>
    </message>
    <message>
      <source>Death</source>
      <translation>死亡</translation>
    </message>
    <message>
      <source>Deaths</source>
      <translation>死亡次数</translation>
    </message>
    <message>
      <source>Debug</source>
      <translation>调试</translation>
    </message>
    <message>
      <source>Decided by {rule}</source>
      <translation>由 {rule} 决定</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点符号</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>定义</translation>
    </message>
    <message>
      <source>Definition files</source>
      <translation>定义文件</translation>
    </message>
    <message>
      <source>Definition not found</source>
      <translation>找不到定义</translation>
    </message>
    <message>
      <source>Definitions imported from {name}: {n:,}</source>
      <translation>已从 {name} 导入 {n:,} 个定义</translation>
    </message>
    <message>
      <source>Delay of {name} on {host}</source>
      <translation>{host} 的 {name} 延迟</translation>
    </message>
    <message>
      <source>Delay over</source>
      <translation>延迟结束</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete all breakpoints</source>
      <translation>删除所有断点</translation>
    </message>
    <message>
      <source>Delete anyway</source>
      <translation>仍然删除</translation>
    </message>
    <message>
      <source>Delete definition</source>
      <translation>删除定义</translation>
    </message>
    <message>
      <source>Delete every breakpoint</source>
      <translation>删除全部断点</translation>
    </message>
    <message>
      <source>Delete step</source>
      <translation>删除步骤</translation>
    </message>
    <message>
      <source>Delete steps</source>
      <translation>删除步骤</translation>
    </message>
    <message>
      <source>Delete the selected breakpoint</source>
      <translation>删除所选断点</translation>
    </message>
    <message>
      <source>Delete the selected definition, after showing what depends on it</source>
      <translation>先显示哪些内容依赖它，再删除所选定义</translation>
    </message>
    <message>
      <source>Delete this rule</source>
      <translation>删除此规则</translation>
    </message>
    <message>
      <source>Deleted {names}. Undo brings it back.</source>
      <translation>已删除 {names}。可用“撤销”找回。</translation>
    </message>
    <message>
      <source>Delivered</source>
      <translation>已派发</translation>
    </message>
    <message>
      <source>Delivered to {subscriber}: {event}</source>
      <translation>派发给 {subscriber}：{event}</translation>
    </message>
    <message>
      <source>Deliveries</source>
      <translation>派发</translation>
    </message>
    <message>
      <source>Delivery</source>
      <translation>派发</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>设计</translation>
    </message>
    <message>
      <source>Detach</source>
      <translation>断开</translation>
    </message>
    <message>
      <source>Detach a host</source>
      <translation>卸载宿主</translation>
    </message>
    <message>
      <source>Detach host</source>
      <translation>卸载宿主</translation>
    </message>
    <message>
      <source>Detach {host}</source>
      <translation>卸载 {host}</translation>
    </message>
    <message>
      <source>Dies</source>
      <translation>死亡率</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差异</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Dismiss finding</source>
      <translation>忽略问题</translation>
    </message>
    <message>
      <source>Dismiss the selected finding in the project's files, or bring it back</source>
      <translation>在项目文件中忽略所选问题，或将其恢复</translation>
    </message>
    <message>
      <source>Do not sweep this field</source>
      <translation>不扫描此字段</translation>
    </message>
    <message>
      <source>Does</source>
      <translation>作用</translation>
    </message>
    <message>
      <source>Don't save</source>
      <translation>不保存</translation>
    </message>
    <message>
      <source>Double-click to show {place}</source>
      <translation>双击查看 {place}</translation>
    </message>
    <message>
      <source>Drag a buff onto a host’s card to see it here.</source>
      <translation>把 Buff 拖到宿主卡片上，即可在此查看。</translation>
    </message>
    <message>
      <source>Drag sideways to change the number (Up, Down)</source>
      <translation>左右拖动以调整数值（↑、↓）</translation>
    </message>
    <message>
      <source>Drag to move the playhead. Hold Shift and drag to measure.</source>
      <translation>拖动可移动播放头。按住 Shift 拖动可统计。</translation>
    </message>
    <message>
      <source>Drag to move this panel. The View menu closes it.</source>
      <translation>拖动可移动此面板。可在“视图”菜单中关闭。</translation>
    </message>
    <message>
      <source>Drag to reorder, or click for more</source>
      <translation>拖动排序，点击查看更多操作</translation>
    </message>
    <message>
      <source>Dropped because the pool was full</source>
      <translation>因池满而丢弃</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>创建副本</translation>
    </message>
    <message>
      <source>Duplicate in {field}</source>
      <translation>在{field}中创建副本</translation>
    </message>
    <message>
      <source>Duplicate step</source>
      <translation>复制步骤</translation>
    </message>
    <message>
      <source>Duplicate steps</source>
      <translation>复制步骤</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>持续时间</translation>
    </message>
    <message>
      <source>Duration in turns</source>
      <translation>持续回合</translation>
    </message>
    <message>
      <source>Each application extends {buff}, with no cap: after {time} it has {left} left. Give it a longest duration.</source>
      <translation>每次施加都会延长 {buff}，且没有上限：{time} 后还剩 {left}。请设置持续时间上限。</translation>
    </message>
    <message>
      <source>Each application is an instance of its own.</source>
      <translation>每次施加都是独立的实例。</translation>
    </message>
    <message>
      <source>Each as “applied hero burn APPLIED” or “host_changed hero”.</source>
      <translation>每条形如“applied hero burn APPLIED”或“host_changed hero”。</translation>
    </message>
    <message>
      <source>Each caster has an instance of its own.</source>
      <translation>每个施加者各有独立的实例。</translation>
    </message>
    <message>
      <source>Each hit has a 25% chance of extra damage, at most once a second.</source>
      <translation>每次命中有 25% 概率造成额外伤害，每秒最多一次。</translation>
    </message>
    <message>
      <source>Each stack has its own timer</source>
      <translation>每层独立计时</translation>
    </message>
    <message>
      <source>Each stack has its own timer.</source>
      <translation>每层独立计时。</translation>
    </message>
    <message>
      <source>Each tick, or else once</source>
      <translation>每跳一次，无间隔则仅一次</translation>
    </message>
    <message>
      <source>Edit breakpoint</source>
      <translation>编辑断点</translation>
    </message>
    <message>
      <source>Edit its definitions</source>
      <translation>编辑其定义</translation>
    </message>
    <message>
      <source>Edit mapping</source>
      <translation>编辑映射</translation>
    </message>
    <message>
      <source>Edit the selected breakpoint</source>
      <translation>编辑所选断点</translation>
    </message>
    <message>
      <source>Editor</source>
      <translation>编辑器</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>Effect apply failed</source>
      <translation>效果应用失败</translation>
    </message>
    <message>
      <source>Effect skipped</source>
      <translation>效果被跳过</translation>
    </message>
    <message>
      <source>Effect {number} is skipped: {reason}</source>
      <translation>跳过效果 {number}：{reason}</translation>
    </message>
    <message>
      <source>Effect {number}: {kind} → {host}</source>
      <translation>效果 {number}：{kind} → {host}</translation>
    </message>
    <message>
      <source>Effect's key</source>
      <translation>效果的主键列</translation>
    </message>
    <message>
      <source>Effects</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>Effects sheet</source>
      <translation>效果表</translation>
    </message>
    <message>
      <source>Endless if</source>
      <translation>表示永久的值</translation>
    </message>
    <message>
      <source>Ends as soon as it has acted: a potion, a cleanse.</source>
      <translation>生效后立即结束，如药水、净化。</translation>
    </message>
    <message>
      <source>Ends when the last buff that applied it does.</source>
      <translation>最后一个施加它的 Buff 结束时，随之结束。</translation>
    </message>
    <message>
      <source>Equal ratios</source>
      <translation>等比</translation>
    </message>
    <message>
      <source>Equal ratios need two numbers on the same side of zero.</source>
      <translation>等比序列需要两个同号的非零数。</translation>
    </message>
    <message>
      <source>Equal steps</source>
      <translation>等差</translation>
    </message>
    <message>
      <source>Equals</source>
      <translation>等于</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Event</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Event cancelled</source>
      <translation>事件取消</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Events are delivered when the outermost operation ends.</source>
      <translation>事件在最外层操作结束时派发。</translation>
    </message>
    <message>
      <source>Every</source>
      <translation>间隔</translation>
    </message>
    <message>
      <source>Every cell was understood.</source>
      <translation>所有单元格均已识别。</translation>
    </message>
    <message>
      <source>Every host</source>
      <translation>每个宿主</translation>
    </message>
    <message>
      <source>Every host has it from the start.</source>
      <translation>所有宿主一开始就有。</translation>
    </message>
    <message>
      <source>Every host has it from the start: armour rules, crits.</source>
      <translation>所有宿主一开始就有，如护甲规则、暴击。</translation>
    </message>
    <message>
      <source>Every host in order, if empty.</source>
      <translation>留空则依次发给每个宿主。</translation>
    </message>
    <message>
      <source>Every run (CSV)</source>
      <translation>每次运行（CSV）</translation>
    </message>
    <message>
      <source>Every scenario is a test. “Expect this” and “Keep as a test” give it checks.</source>
      <translation>每个场景都是一个测试。用“设为预期”和“保留为测试”给它添加检查。</translation>
    </message>
    <message>
      <source>Every {time}</source>
      <translation>每 {time}</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Expand</source>
      <translation>展开</translation>
    </message>
    <message>
      <source>Expect a value</source>
      <translation>预期数值</translation>
    </message>
    <message>
      <source>Expect at the playhead</source>
      <translation>在播放头处设为预期</translation>
    </message>
    <message>
      <source>Expect events</source>
      <translation>预期事件</translation>
    </message>
    <message>
      <source>Expect no {buff} on {host}</source>
      <translation>预期 {host} 没有 {buff}</translation>
    </message>
    <message>
      <source>Expect the result {code}</source>
      <translation>预期结果为 {code}</translation>
    </message>
    <message>
      <source>Expect this step’s {count} event(s)</source>
      <translation>预期此步骤的 {count} 个事件</translation>
    </message>
    <message>
      <source>Expect this…</source>
      <translation>设为预期…</translation>
    </message>
    <message>
      <source>Expect {buff} on {host} to have no time limit</source>
      <translation>预期 {host} 的 {buff} 没有时限</translation>
    </message>
    <message>
      <source>Expect {buff} on {host} to have {count} turn(s) left</source>
      <translation>预期 {host} 的 {buff} 剩余 {count} 回合</translation>
    </message>
    <message>
      <source>Expect {buff} on {host} to have {time} left</source>
      <translation>预期 {host} 的 {buff} 剩余 {time}</translation>
    </message>
    <message>
      <source>Expect {buff} ×{count} on {host}</source>
      <translation>预期 {host} 带有 {buff} ×{count}</translation>
    </message>
    <message>
      <source>Expect {host} to be alive</source>
      <translation>预期 {host} 存活</translation>
    </message>
    <message>
      <source>Expect {host} to be dead</source>
      <translation>预期 {host} 已死亡</translation>
    </message>
    <message>
      <source>Expect {host}’s {attribute} to be {value}</source>
      <translation>预期 {host} 的 {attribute} 为 {value}</translation>
    </message>
    <message>
      <source>Expectation</source>
      <translation>预期</translation>
    </message>
    <message>
      <source>Expectations</source>
      <translation>预期</translation>
    </message>
    <message>
      <source>Expectations added: {added}. Changed to match: {updated}.</source>
      <translation>新增 {added} 条预期，更新 {updated} 条。</translation>
    </message>
    <message>
      <source>Expectations that this run fails: {count}. They will be changed to what it did.</source>
      <translation>本次运行有 {count} 条预期未通过，它们将被改为实际结果。</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>预期</translation>
    </message>
    <message>
      <source>Expected result</source>
      <translation>预期结果</translation>
    </message>
    <message>
      <source>Expected {expected}, but got {actual}</source>
      <translation>预期 {expected}，实际为 {actual}</translation>
    </message>
    <message>
      <source>Expected {expected}, got {actual}.</source>
      <translation>预期 {expected}，实际为 {actual}。</translation>
    </message>
    <message>
      <source>Expecting ',' delimiter</source>
      <translation>缺少逗号</translation>
    </message>
    <message>
      <source>Expecting ':' delimiter</source>
      <translation>缺少冒号</translation>
    </message>
    <message>
      <source>Expecting property name enclosed in double quotes</source>
      <translation>键名应加双引号</translation>
    </message>
    <message>
      <source>Expecting value</source>
      <translation>缺少值</translation>
    </message>
    <message>
      <source>Expects nothing</source>
      <translation>没有预期</translation>
    </message>
    <message>
      <source>Expiry of {name} on {host}</source>
      <translation>{host} 的 {name} 到期</translation>
    </message>
    <message>
      <source>Explain the selected event or stat</source>
      <translation>解释所选的事件或属性</translation>
    </message>
    <message>
      <source>Explodes after three seconds, unless it is removed first.</source>
      <translation>3 秒后爆炸，除非提前被移除。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export again</source>
      <translation>再次导出</translation>
    </message>
    <message>
      <source>Export balance results</source>
      <translation>导出平衡结果</translation>
    </message>
    <message>
      <source>Export balance results…</source>
      <translation>导出平衡结果…</translation>
    </message>
    <message>
      <source>Export trace for Perfetto</source>
      <translation>导出 Perfetto 记录</translation>
    </message>
    <message>
      <source>Export trace for Perfetto…</source>
      <translation>导出 Perfetto 记录…</translation>
    </message>
    <message>
      <source>Exported to {paths}</source>
      <translation>已导出到 {paths}</translation>
    </message>
    <message>
      <source>Exporting {name}…</source>
      <translation>正在导出 {name}…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extend</source>
      <translation>延长</translation>
    </message>
    <message>
      <source>Extend by</source>
      <translation>延长量</translation>
    </message>
    <message>
      <source>Extra</source>
      <translation>附加数据</translation>
    </message>
    <message>
      <source>Extra data</source>
      <translation>结尾有多余内容</translation>
    </message>
    <message>
      <source>Failed: {count}</source>
      <translation>{count} 项失败</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>加快</translation>
    </message>
    <message>
      <source>Field to change</source>
      <translation>要调整的字段</translation>
    </message>
    <message>
      <source>Field. Brackets mark one number in a formula.</source>
      <translation>字段。方括号标出公式中的某个数。</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>File or time</source>
      <translation>文件或时间</translation>
    </message>
    <message>
      <source>Fill</source>
      <translation>填充</translation>
    </message>
    <message>
      <source>Fill a series</source>
      <translation>填充序列</translation>
    </message>
    <message>
      <source>Fill a series: {column}</source>
      <translation>填充序列：{column}</translation>
    </message>
    <message>
      <source>Fill a series…</source>
      <translation>填充序列…</translation>
    </message>
    <message>
      <source>Fill down</source>
      <translation>向下填充</translation>
    </message>
    <message>
      <source>Fill the selected cells of a column with values from a first to a last</source>
      <translation>用从首值到末值的序列填充一列中所选的单元格</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Filter by id, name, tag or value</source>
      <translation>按 ID、名称、标签或值筛选</translation>
    </message>
    <message>
      <source>Find a definition by its id, name or tag</source>
      <translation>按 ID、名称或标签查找定义</translation>
    </message>
    <message>
      <source>Find a figure</source>
      <translation>查找指标</translation>
    </message>
    <message>
      <source>Find definitions by id, name or tag</source>
      <translation>按 ID、名称或标签查找定义</translation>
    </message>
    <message>
      <source>Find the value of a field at which a figure meets a target</source>
      <translation>求出使某项指标达到目标的字段值</translation>
    </message>
    <message>
      <source>Find usages…</source>
      <translation>查找引用…</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Finding is intended</source>
      <translation>此问题是有意为之</translation>
    </message>
    <message>
      <source>Finding usages…</source>
      <translation>正在查找引用…</translation>
    </message>
    <message>
      <source>Findings appear here when the audit is done.</source>
      <translation>审查完成后，问题会显示在这里。</translation>
    </message>
    <message>
      <source>Findings: {open:,}. Intended: {intended:,}.</source>
      <translation>问题 {open:,} 个，有意为之 {intended:,} 个。</translation>
    </message>
    <message>
      <source>Finish the run</source>
      <translation>完成运行</translation>
    </message>
    <message>
      <source>First</source>
      <translation>首值</translation>
    </message>
    <message>
      <source>First difference</source>
      <translation>首个差异</translation>
    </message>
    <message>
      <source>First row of data</source>
      <translation>数据起始行</translation>
    </message>
    <message>
      <source>Fit timeline</source>
      <translation>适配时间轴</translation>
    </message>
    <message>
      <source>Fix the errors in the Problems panel, and the audit will run.</source>
      <translation>修复“问题”面板中的错误后，审查会自动运行。</translation>
    </message>
    <message>
      <source>Fix the project's errors first. {error}</source>
      <translation>请先修复项目中的错误。{error}</translation>
    </message>
    <message>
      <source>Flush</source>
      <translation>冲刷</translation>
    </message>
    <message>
      <source>Fold every operation to one line</source>
      <translation>把每个操作折叠为一行</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>跟随</translation>
    </message>
    <message>
      <source>Follow playhead</source>
      <translation>跟随播放头</translation>
    </message>
    <message>
      <source>Follows whatever it reads. To freeze it, use a var.</source>
      <translation>随所读数值实时变化。要固定下来，请用变量。</translation>
    </message>
    <message>
      <source>For a percentage of the stat, the kind of change is percent.</source>
      <translation>要按属性的百分比修改，修改方式应为百分比。</translation>
    </message>
    <message>
      <source>Forget the pinned run</source>
      <translation>丢弃固定的运行</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Formulas</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Formulas cannot spell “{name}”: use letters, digits and _.</source>
      <translation>公式中无法写出“{name}”：请使用文字、数字和 _。</translation>
    </message>
    <message>
      <source>Formulas have only numbers, arithmetic, comparisons and names.</source>
      <translation>公式只能包含数字、算术、比较和名称。</translation>
    </message>
    <message>
      <source>Formulas read it as host.ID.</source>
      <translation>公式中写作 host.ID。</translation>
    </message>
    <message>
      <source>Formulas read the present count as stacks.</source>
      <translation>公式中用 stacks 读取当前层数。</translation>
    </message>
    <message>
      <source>Formulas use it by this bare name.</source>
      <translation>公式中直接用这个名称引用。</translation>
    </message>
    <message>
      <source>Free, of at most {cap:,}</source>
      <translation>空闲，最多 {cap:,}</translation>
    </message>
    <message>
      <source>From</source>
      <translation>来自</translation>
    </message>
    <message>
      <source>From a plugin.</source>
      <translation>来自插件。</translation>
    </message>
    <message>
      <source>From another column</source>
      <translation>取自另一列</translation>
    </message>
    <message>
      <source>From hit number</source>
      <translation>从第几次命中起</translation>
    </message>
    <message>
      <source>From now on, whenever idle, casts the first skill that is ready.</source>
      <translation>此后每逢空闲，就施放第一个就绪的技能。</translation>
    </message>
    <message>
      <source>From the numbers</source>
      <translation>根据数字判断</translation>
    </message>
    <message>
      <source>From the playhead on, react to events with a command or an error</source>
      <translation>从播放头起，用指令或错误来响应事件</translation>
    </message>
    <message>
      <source>From {source}</source>
      <translation>来自 {source}</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>Game time</source>
      <translation>游戏时间</translation>
    </message>
    <message>
      <source>Game time follows the time scale.</source>
      <translation>游戏时间受时间缩放影响。</translation>
    </message>
    <message>
      <source>Gates, in order</source>
      <translation>依次经过的检查</translation>
    </message>
    <message>
      <source>Get back changes from a studio that was ended without saving</source>
      <translation>找回程序意外退出时未保存的修改</translation>
    </message>
    <message>
      <source>Give a duration in time or in turns, not both.</source>
      <translation>持续时间和持续回合只能填一个。</translation>
    </message>
    <message>
      <source>Give the buff the chosen strategy</source>
      <translation>让该 Buff 采用所选策略</translation>
    </message>
    <message>
      <source>Give the game this project's definitions, all or nothing.</source>
      <translation>把本项目的定义推送给游戏，要么全部生效，要么都不生效。</translation>
    </message>
    <message>
      <source>Give two numbers, or two texts that differ only in the numbers in them.</source>
      <translation>请给出两个数字，或两段仅数字不同的文本。</translation>
    </message>
    <message>
      <source>Give “Times” as well.</source>
      <translation>需同时填写“次数”。</translation>
    </message>
    <message>
      <source>Gives health, through healing triggers.</source>
      <translation>回复生命，会经过治疗触发器。</translation>
    </message>
    <message>
      <source>Gives the whole team 15% more attack for as long as it lasts. Adds two buffs.</source>
      <translation>持续期间全队攻击提高 15%。会添加两个 Buff。</translation>
    </message>
    <message>
      <source>Go back one record</source>
      <translation>后退一条记录</translation>
    </message>
    <message>
      <source>Go back to a project that was open lately</source>
      <translation>回到最近打开过的项目</translation>
    </message>
    <message>
      <source>Go back to the last breakpoint</source>
      <translation>回到上一个断点</translation>
    </message>
    <message>
      <source>Go back to the last moment at which something happened</source>
      <translation>回到上一个有事件的时刻</translation>
    </message>
    <message>
      <source>Go back to the last record of the selected buff, stat or host</source>
      <translation>回到所选 Buff、属性或宿主的上一条记录</translation>
    </message>
    <message>
      <source>Go back to the project's own run</source>
      <translation>回到项目自身的运行</translation>
    </message>
    <message>
      <source>Go back to the record before, at this level</source>
      <translation>回到同一层级的上一条记录</translation>
    </message>
    <message>
      <source>Go back to the start of this operation</source>
      <translation>回到此操作的开头</translation>
    </message>
    <message>
      <source>Go back to when a subscriber last got an event</source>
      <translation>回到订阅者上次收到事件时</translation>
    </message>
    <message>
      <source>Go back to when a subscriber last made a call, or failed</source>
      <translation>回到订阅者上一次发起调用或出错的时刻</translation>
    </message>
    <message>
      <source>Go back to when a timer last fired</source>
      <translation>回到定时器上次触发时</translation>
    </message>
    <message>
      <source>Go here and explain</source>
      <translation>跳到这里并解释</translation>
    </message>
    <message>
      <source>Go on one record, into whatever this one causes</source>
      <translation>前进一条记录，进入它引发的内容</translation>
    </message>
    <message>
      <source>Go on past all that this record causes</source>
      <translation>跳过此记录引发的所有内容</translation>
    </message>
    <message>
      <source>Go on past the end of this operation</source>
      <translation>前进到此操作结束之后</translation>
    </message>
    <message>
      <source>Go on to the next breakpoint</source>
      <translation>前进到下一个断点</translation>
    </message>
    <message>
      <source>Go on to the next moment at which something happens</source>
      <translation>前进到下一个有事件的时刻</translation>
    </message>
    <message>
      <source>Go on to the next record of the selected buff, stat or host</source>
      <translation>前进到所选 Buff、属性或宿主的下一条记录</translation>
    </message>
    <message>
      <source>Go on until a subscriber gets an event</source>
      <translation>前进到订阅者收到事件</translation>
    </message>
    <message>
      <source>Go on until a subscriber makes a call of its own, or fails</source>
      <translation>继续，直到某个订阅者自己发起调用或出错</translation>
    </message>
    <message>
      <source>Go on until a timer fires</source>
      <translation>前进到定时器触发</translation>
    </message>
    <message>
      <source>Go to definition</source>
      <translation>跳转到定义</translation>
    </message>
    <message>
      <source>Go to definition…</source>
      <translation>跳转到定义…</translation>
    </message>
    <message>
      <source>Go to end</source>
      <translation>跳到结尾</translation>
    </message>
    <message>
      <source>Go to start</source>
      <translation>跳到开头</translation>
    </message>
    <message>
      <source>Goal seek</source>
      <translation>目标求解</translation>
    </message>
    <message>
      <source>Goal seek…</source>
      <translation>目标求解…</translation>
    </message>
    <message>
      <source>Grows by</source>
      <translation>增长方式</translation>
    </message>
    <message>
      <source>Have a host cast a skill</source>
      <translation>让宿主施放技能</translation>
    </message>
    <message>
      <source>Have the scenario check the selected value, as it is at the playhead</source>
      <translation>让场景检查所选的值，以播放头处的值为准</translation>
    </message>
    <message>
      <source>Have the scenario expect this run's results, stacks, deaths and final values</source>
      <translation>把本次运行的结果、层数、死亡和最终数值设为场景的预期</translation>
    </message>
    <message>
      <source>Have {source} cast {skill} at {host}</source>
      <translation>让 {source} 对 {host} 施放 {skill}</translation>
    </message>
    <message>
      <source>Have {source} keep casting {skills} at {host}</source>
      <translation>让 {source} 对 {host} 循环施放 {skills}</translation>
    </message>
    <message>
      <source>Header row</source>
      <translation>表头行</translation>
    </message>
    <message>
      <source>Heal</source>
      <translation>治疗</translation>
    </message>
    <message>
      <source>Heal a host</source>
      <translation>治疗宿主</translation>
    </message>
    <message>
      <source>Heal over time</source>
      <translation>持续治疗</translation>
    </message>
    <message>
      <source>Heal {host} by {amount}</source>
      <translation>为 {host} 回复 {amount} 点生命</translation>
    </message>
    <message>
      <source>Healing</source>
      <translation>治疗</translation>
    </message>
    <message>
      <source>Healing done</source>
      <translation>造成治疗</translation>
    </message>
    <message>
      <source>Healing each tick</source>
      <translation>每跳治疗</translation>
    </message>
    <message>
      <source>Healing given</source>
      <translation>造成治疗</translation>
    </message>
    <message>
      <source>Healing received</source>
      <translation>承受治疗</translation>
    </message>
    <message>
      <source>Heals</source>
      <translation>治疗</translation>
    </message>
    <message>
      <source>Heals every second for six seconds.</source>
      <translation>每秒治疗一次，持续 6 秒。</translation>
    </message>
    <message>
      <source>Heals its host for 20% of the damage that the host deals.</source>
      <translation>宿主造成伤害时，按伤害的 20% 回复生命。</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>生命</translation>
    </message>
    <message>
      <source>Health gained</source>
      <translation>回复的生命</translation>
    </message>
    <message>
      <source>Health is changed by damage and healing.</source>
      <translation>生命要通过伤害和治疗来改变。</translation>
    </message>
    <message>
      <source>Health lost</source>
      <translation>损失的生命</translation>
    </message>
    <message>
      <source>Heal…</source>
      <translation>治疗…</translation>
    </message>
    <message>
      <source>Hide curve</source>
      <translation>隐藏曲线</translation>
    </message>
    <message>
      <source>Hide unused options</source>
      <translation>隐藏未使用的选项</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>最高</translation>
    </message>
    <message>
      <source>Highest value</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>直方图</translation>
    </message>
    <message>
      <source>Hit {host} for {amount}</source>
      <translation>对 {host} 造成 {amount} 点伤害</translation>
    </message>
    <message>
      <source>Hits so far</source>
      <translation>已命中</translation>
    </message>
    <message>
      <source>Hit…</source>
      <translation>攻击…</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>宿主</translation>
    </message>
    <message>
      <source>Host and caster</source>
      <translation>宿主和施加者</translation>
    </message>
    <message>
      <source>Host attached</source>
      <translation>宿主挂载</translation>
    </message>
    <message>
      <source>Host changed</source>
      <translation>宿主变更</translation>
    </message>
    <message>
      <source>Host dead</source>
      <translation>宿主已死亡</translation>
    </message>
    <message>
      <source>Host detached</source>
      <translation>宿主卸载</translation>
    </message>
    <message>
      <source>Host not found</source>
      <translation>找不到宿主</translation>
    </message>
    <message>
      <source>Host's starting values</source>
      <translation>宿主初始值</translation>
    </message>
    <message>
      <source>Hosts</source>
      <translation>宿主</translation>
    </message>
    <message>
      <source>Hosts at the start</source>
      <translation>初始宿主</translation>
    </message>
    <message>
      <source>Hosts of one team are allies.</source>
      <translation>同队的宿主互为友方。</translation>
    </message>
    <message>
      <source>Hours</source>
      <translation>小时</translation>
    </message>
    <message>
      <source>How fast the game clock runs; 0 freezes it. A change becomes a step.</source>
      <translation>游戏时钟的快慢，0 为冻结。修改会成为一个步骤。</translation>
    </message>
    <message>
      <source>How fast the game itself runs.</source>
      <translation>游戏本身的运行速度。</translation>
    </message>
    <message>
      <source>How fast you watch. It changes nothing in the run.</source>
      <translation>观看的速度，不影响运行结果。</translation>
    </message>
    <message>
      <source>How long each message travels.</source>
      <translation>每条消息的传输时间。</translation>
    </message>
    <message>
      <source>How many buffs match</source>
      <translation>匹配 Buff 的个数</translation>
    </message>
    <message>
      <source>How many of them receive it.</source>
      <translation>最多选取几个目标。</translation>
    </message>
    <message>
      <source>How many seeds, from the scenario's own on</source>
      <translation>种子个数，从场景自身的种子起</translation>
    </message>
    <message>
      <source>How many stacks one application brings.</source>
      <translation>每次施加带来的层数。</translation>
    </message>
    <message>
      <source>How many times, for one application.</source>
      <translation>每次施加可触发的次数。</translation>
    </message>
    <message>
      <source>How many values</source>
      <translation>取值个数</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>If</source>
      <translation>如果</translation>
    </message>
    <message>
      <source>If empty: kept when innate or unremovable, otherwise removed.</source>
      <translation>留空时：固有或不可移除的保留，其余移除。</translation>
    </message>
    <message>
      <source>If the effects are rows of another sheet, choose it above.</source>
      <translation>如果效果写在另一个工作表中，请在上方选择。</translation>
    </message>
    <message>
      <source>Immunity</source>
      <translation>免疫</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import CSV folder…</source>
      <translation>导入 CSV 文件夹…</translation>
    </message>
    <message>
      <source>Import a folder whose CSV or TSV files are the sheets of one workbook</source>
      <translation>把文件夹中的 CSV 或 TSV 文件当作同一工作簿的各个工作表导入</translation>
    </message>
    <message>
      <source>Import into</source>
      <translation>导入到</translation>
    </message>
    <message>
      <source>Import spreadsheet…</source>
      <translation>导入配置表…</translation>
    </message>
    <message>
      <source>Import {name}</source>
      <translation>导入 {name}</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>正在导入…</translation>
    </message>
    <message>
      <source>In</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>In all, counting the first.</source>
      <translation>总次数，含第一次。</translation>
    </message>
    <message>
      <source>In firing order</source>
      <translation>按触发顺序</translation>
    </message>
    <message>
      <source>In firing order; the game clock is frozen</source>
      <translation>按触发顺序；游戏时钟已冻结</translation>
    </message>
    <message>
      <source>In order of preference. None stops the rotation.</source>
      <translation>按优先顺序排列。留空则停止循环。</translation>
    </message>
    <message>
      <source>In place of a time.</source>
      <translation>用来代替持续时间。</translation>
    </message>
    <message>
      <source>In place of the buff's own values.</source>
      <translation>代替 Buff 自身的值。</translation>
    </message>
    <message>
      <source>In place of the defaults.</source>
      <translation>代替默认值。</translation>
    </message>
    <message>
      <source>In the formula “{name}”: {message}</source>
      <translation>公式“{name}”中：{message}</translation>
    </message>
    <message>
      <source>In the project</source>
      <translation>项目中的值</translation>
    </message>
    <message>
      <source>In the sheet</source>
      <translation>表中的值</translation>
    </message>
    <message>
      <source>In the way: the host's own tag #{tag}</source>
      <translation>阻挡者：宿主自身的标签 #{tag}</translation>
    </message>
    <message>
      <source>In the way: {buff}</source>
      <translation>阻挡者：{buff}</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>Indices</source>
      <translation>索引</translation>
    </message>
    <message>
      <source>Inherited from {buff}. Click to go there.</source>
      <translation>继承自 {buff}。点击前往。</translation>
    </message>
    <message>
      <source>Inherited from {buff}: {value}</source>
      <translation>继承自 {buff}：{value}</translation>
    </message>
    <message>
      <source>Inherits all but that buff's id and name.</source>
      <translation>继承该 Buff 除 ID 和名称以外的所有内容。</translation>
    </message>
    <message>
      <source>Innate</source>
      <translation>固有</translation>
    </message>
    <message>
      <source>Inspect</source>
      <translation>检视</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>检视器</translation>
    </message>
    <message>
      <source>Instance records now</source>
      <translation>当前实例记录</translation>
    </message>
    <message>
      <source>Instances restored: {count}; errors: {errors}</source>
      <translation>恢复了 {count} 个实例，{errors} 个错误</translation>
    </message>
    <message>
      <source>Instances saved</source>
      <translation>已保存的实例</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>瞬时</translation>
    </message>
    <message>
      <source>Intended</source>
      <translation>有意为之</translation>
    </message>
    <message>
      <source>Interrupt a cast</source>
      <translation>打断施法</translation>
    </message>
    <message>
      <source>Interrupts a cast of lower priority.</source>
      <translation>打断优先级更低的施法。</translation>
    </message>
    <message>
      <source>Invalid request</source>
      <translation>请求无效</translation>
    </message>
    <message>
      <source>Invalid strategy parameters</source>
      <translation>策略参数无效</translation>
    </message>
    <message>
      <source>Is removed</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>It cannot be applied again while it lasts.</source>
      <translation>持续期间无法再次施加。</translation>
    </message>
    <message>
      <source>It cannot be cleansed.</source>
      <translation>无法被净化。</translation>
    </message>
    <message>
      <source>It could not be written: {reason}.</source>
      <translation>无法写入：{reason}。</translation>
    </message>
    <message>
      <source>It differs {failure}.</source>
      <translation>存在差异：{failure}。</translation>
    </message>
    <message>
      <source>It does not fire: {reason}</source>
      <translation>未触发：{reason}</translation>
    </message>
    <message>
      <source>It has an error at {place}: {message}</source>
      <translation>{place} 处有错误：{message}</translation>
    </message>
    <message>
      <source>It has more cells than the header. Is a “{mark}” in a value missing its quotes?</source>
      <translation>单元格比表头多。是不是含“{mark}”的值漏了引号？</translation>
    </message>
    <message>
      <source>It has no id.</source>
      <translation>没有 ID。</translation>
    </message>
    <message>
      <source>It is about {incoming} meeting {existing}</source>
      <translation>该规则针对 {incoming} 遇到 {existing}</translation>
    </message>
    <message>
      <source>It is already running, and a running trigger is not entered again</source>
      <translation>它正在运行，而运行中的触发器不会重入</translation>
    </message>
    <message>
      <source>It is left out of the run until its errors are fixed.</source>
      <translation>修复错误之前，它不参与运行。</translation>
    </message>
    <message>
      <source>It leaves {host} otherwise than the game did.</source>
      <translation>{host} 的最终状态与游戏中不同。</translation>
    </message>
    <message>
      <source>It listens from here on. F6 goes to the next delivery, Shift+F6 to its reaction.</source>
      <translation>它从这里开始监听。F6 跳到下一次派发，Shift+F6 跳到它的响应。</translation>
    </message>
    <message>
      <source>It never lands</source>
      <translation>最终未生效</translation>
    </message>
    <message>
      <source>It outlasts death.</source>
      <translation>死亡后保留。</translation>
    </message>
    <message>
      <source>Its damage and healing carry them.</source>
      <translation>它造成的伤害和治疗会带上这些标签。</translation>
    </message>
    <message>
      <source>Its host takes 25% more damage.</source>
      <translation>宿主受到的伤害提高 25%。</translation>
    </message>
    <message>
      <source>Its id</source>
      <translation>其 ID</translation>
    </message>
    <message>
      <source>Its last effect</source>
      <translation>它的最后一个效果</translation>
    </message>
    <message>
      <source>Its next application after the playhead will fail.</source>
      <translation>它在播放头之后的下一次施加会失败。</translation>
    </message>
    <message>
      <source>Its steps are edited in the Steps panel and on the timeline.</source>
      <translation>它的步骤在“步骤”面板和时间轴上编辑。</translation>
    </message>
    <message>
      <source>Its strength is {held}, against {new}</source>
      <translation>其强度为 {held}，新的为 {new}</translation>
    </message>
    <message>
      <source>Its timer</source>
      <translation>它的定时器</translation>
    </message>
    <message>
      <source>JSON Schema</source>
      <translation>JSON Schema</translation>
    </message>
    <message>
      <source>JSON for the game</source>
      <translation>游戏用 JSON</translation>
    </message>
    <message>
      <source>JSON may be nested {limit} levels deep.</source>
      <translation>JSON 最多可嵌套 {limit} 层。</translation>
    </message>
    <message>
      <source>Keep as a test</source>
      <translation>保留为测试</translation>
    </message>
    <message>
      <source>Keep finding's scenario</source>
      <translation>保留问题的场景</translation>
    </message>
    <message>
      <source>Keep fractions</source>
      <translation>保留小数</translation>
    </message>
    <message>
      <source>Keep mine</source>
      <translation>保留我的</translation>
    </message>
    <message>
      <source>Keep scenario</source>
      <translation>保留场景</translation>
    </message>
    <message>
      <source>Keep the finding's scenario</source>
      <translation>保留问题的场景</translation>
    </message>
    <message>
      <source>Keep the longer</source>
      <translation>取较长者</translation>
    </message>
    <message>
      <source>Keep the playhead in view</source>
      <translation>让播放头保持可见</translation>
    </message>
    <message>
      <source>Keep the playhead in view during playback</source>
      <translation>播放时让播放头保持可见</translation>
    </message>
    <message>
      <source>Keep the stronger</source>
      <translation>保留较强者</translation>
    </message>
    <message>
      <source>Keep the time left</source>
      <translation>保持剩余时间</translation>
    </message>
    <message>
      <source>Keep this run as a ghost on the timeline, and list what your edits change</source>
      <translation>把本次运行作为虚影留在时间轴上，并列出修改带来的变化</translation>
    </message>
    <message>
      <source>Keep what has been worked out so far, and go no further</source>
      <translation>保留已算出的部分，不再继续</translation>
    </message>
    <message>
      <source>Keeps out {other}</source>
      <translation>阻挡 {other}</translation>
    </message>
    <message>
      <source>Kept in extra</source>
      <translation>保存在附加数据中</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Kind of effect</source>
      <translation>效果类型</translation>
    </message>
    <message>
      <source>Kinds of audit finding, and keys with warnings, that are meant here.</source>
      <translation>此处属于有意设计的审查问题类型，以及带警告的键。</translation>
    </message>
    <message>
      <source>Lacks</source>
      <translation>缺少属性</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言 (Language)</translation>
    </message>
    <message>
      <source>Last</source>
      <translation>末值</translation>
    </message>
    <message>
      <source>Last tick of {buff} on {host}, at {share}%</source>
      <translation>{host} 的 {buff} 末跳，按 {share}% 计</translation>
    </message>
    <message>
      <source>Last values</source>
      <translation>最后的值</translation>
    </message>
    <message>
      <source>Lasts 1 turn.</source>
      <translation>持续 1 回合。</translation>
    </message>
    <message>
      <source>Lasts five seconds and does nothing yet.</source>
      <translation>持续 5 秒，暂无任何效果。</translation>
    </message>
    <message>
      <source>Lasts until it is removed.</source>
      <translation>持续到被移除。</translation>
    </message>
    <message>
      <source>Lasts {count} turns.</source>
      <translation>持续 {count} 回合。</translation>
    </message>
    <message>
      <source>Lasts {time} of real time.</source>
      <translation>持续 {time}（真实时间）。</translation>
    </message>
    <message>
      <source>Lasts {time}.</source>
      <translation>持续 {time}。</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>网络延迟</translation>
    </message>
    <message>
      <source>Latest changes</source>
      <translation>最近的变化</translation>
    </message>
    <message>
      <source>Leave the game, and go back to the project's scenario.</source>
      <translation>断开游戏，回到项目的场景。</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>时长</translation>
    </message>
    <message>
      <source>Length of the run</source>
      <translation>运行时长</translation>
    </message>
    <message>
      <source>Lengthens or shortens running cooldowns.</source>
      <translation>延长或缩短进行中的冷却。</translation>
    </message>
    <message>
      <source>Lets a text editor complete and check definition files.</source>
      <translation>供文本编辑器补全和检查定义文件。</translation>
    </message>
    <message>
      <source>Level (joined to the id)</source>
      <translation>等级（拼接到 ID）</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>等级数</translation>
    </message>
    <message>
      <source>Library</source>
      <translation>定义库</translation>
    </message>
    <message>
      <source>Lifesteal</source>
      <translation>吸血</translation>
    </message>
    <message>
      <source>Lifetime</source>
      <translation>生命周期</translation>
    </message>
    <message>
      <source>Light or dark, as the desktop is</source>
      <translation>随桌面使用浅色或深色</translation>
    </message>
    <message>
      <source>Light theme</source>
      <translation>浅色主题</translation>
    </message>
    <message>
      <source>Limited by the health left</source>
      <translation>受剩余生命限制</translation>
    </message>
    <message>
      <source>Limited by the health missing</source>
      <translation>受已损失生命限制</translation>
    </message>
    <message>
      <source>Lines copied: {count:,}</source>
      <translation>已复制 {count:,} 行</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>关联</translation>
    </message>
    <message>
      <source>Linked</source>
      <translation>关联</translation>
    </message>
    <message>
      <source>Linked to {buff}</source>
      <translation>关联到 {buff}</translation>
    </message>
    <message>
      <source>List every action that has a key</source>
      <translation>列出所有带快捷键的操作</translation>
    </message>
    <message>
      <source>List every place that refers to the selected definition</source>
      <translation>列出所有引用所选定义的位置</translation>
    </message>
    <message>
      <source>List problems</source>
      <translation>列出问题</translation>
    </message>
    <message>
      <source>List the errors and warnings of the project and of the run</source>
      <translation>列出项目和本次运行的错误与警告</translation>
    </message>
    <message>
      <source>List what a formula may use here (Ctrl+Space)</source>
      <translation>列出此处公式可用的名称（Ctrl+Space）</translation>
    </message>
    <message>
      <source>Live game</source>
      <translation>实时游戏</translation>
    </message>
    <message>
      <source>Live link</source>
      <translation>实时连接</translation>
    </message>
    <message>
      <source>Load from disk</source>
      <translation>从磁盘载入</translation>
    </message>
    <message>
      <source>Load mapping</source>
      <translation>载入映射</translation>
    </message>
    <message>
      <source>Load mapping…</source>
      <translation>载入映射…</translation>
    </message>
    <message>
      <source>Load the game</source>
      <translation>读档</translation>
    </message>
    <message>
      <source>Load the last snapshot here</source>
      <translation>在此载入上一个快照</translation>
    </message>
    <message>
      <source>Load the slot {slot}</source>
      <translation>读取存档位 {slot}</translation>
    </message>
    <message>
      <source>Longest duration</source>
      <translation>持续时间上限</translation>
    </message>
    <message>
      <source>Look at a saved run. It needs no project</source>
      <translation>查看已保存的运行，无需项目</translation>
    </message>
    <message>
      <source>Look for design faults, by reading the definitions and by trying them out</source>
      <translation>通过分析定义和实际试跑，查找设计缺陷</translation>
    </message>
    <message>
      <source>Lost message</source>
      <translation>消息丢失</translation>
    </message>
    <message>
      <source>Lost {place}. Trying again…</source>
      <translation>与 {place} 的连接已断开，正在重试…</translation>
    </message>
    <message>
      <source>Lower runs first. If empty: 0, or 100 for a shield, which pays last.</source>
      <translation>小的先执行。留空为 0；护盾为 100，最后结算。</translation>
    </message>
    <message>
      <source>Lower the playback speed</source>
      <translation>降低播放速度</translation>
    </message>
    <message>
      <source>Lowers {stat} by {value}</source>
      <translation>{stat} 降低 {value}</translation>
    </message>
    <message>
      <source>Lowest</source>
      <translation>最低</translation>
    </message>
    <message>
      <source>Lowest first</source>
      <translation>升序依据</translation>
    </message>
    <message>
      <source>Lowest value</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Luban folder</source>
      <translation>Luban 文件夹</translation>
    </message>
    <message>
      <source>Lv {number}</source>
      <translation>{number} 级</translation>
    </message>
    <message>
      <source>Make a buff's effect or timer fail, and watch the rollback</source>
      <translation>让 Buff 的效果或定时器失败，观察回滚</translation>
    </message>
    <message>
      <source>Make a strategy of your own that starts out like this one</source>
      <translation>以此为基础创建自己的策略</translation>
    </message>
    <message>
      <source>Make a table of levels</source>
      <translation>改为等级表</translation>
    </message>
    <message>
      <source>Make an application fail</source>
      <translation>让施加失败</translation>
    </message>
    <message>
      <source>Make an application fail…</source>
      <translation>让施加失败…</translation>
    </message>
    <message>
      <source>Make levels</source>
      <translation>生成等级</translation>
    </message>
    <message>
      <source>Make levels of the selected buff, which inherit all but one rising value</source>
      <translation>为所选 Buff 生成多个等级，除一个递增的数值外全部继承</translation>
    </message>
    <message>
      <source>Make levels of {name}</source>
      <translation>为 {name} 生成等级</translation>
    </message>
    <message>
      <source>Make levels of “{name}”</source>
      <translation>为“{name}”生成等级</translation>
    </message>
    <message>
      <source>Make levels…</source>
      <translation>生成等级…</translation>
    </message>
    <message>
      <source>Make the change again</source>
      <translation>重做被撤销的修改</translation>
    </message>
    <message>
      <source>Make the next effect of {buff} fail</source>
      <translation>让 {buff} 的下一个效果失败</translation>
    </message>
    <message>
      <source>Make the next timer of {buff} fail</source>
      <translation>让 {buff} 的下一个定时器失败</translation>
    </message>
    <message>
      <source>Make {buff} fail</source>
      <translation>让 {buff} 失败</translation>
    </message>
    <message>
      <source>Makes a buff's next application fail, to show the rollback.</source>
      <translation>让 Buff 的下一次施加失败，用于演示回滚。</translation>
    </message>
    <message>
      <source>Mappings</source>
      <translation>映射</translation>
    </message>
    <message>
      <source>Mark as intended</source>
      <translation>标记为有意为之</translation>
    </message>
    <message>
      <source>Marks the host as {tags}.</source>
      <translation>使宿主带有标签 {tags}。</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Mean dashed, 95% interval shaded</source>
      <translation>虚线为均值，阴影为 95% 置信区间</translation>
    </message>
    <message>
      <source>Mean stacks</source>
      <translation>平均层数</translation>
    </message>
    <message>
      <source>Mean {mean} over {runs:,} runs</source>
      <translation>{runs:,} 次运行的均值为 {mean}</translation>
    </message>
    <message>
      <source>Mean; 5% to 95% of runs shaded</source>
      <translation>均值；阴影为 5% 至 95% 分位</translation>
    </message>
    <message>
      <source>Means</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Measure time in view</source>
      <translation>统计可见时段</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Milliseconds</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>Minutes</source>
      <translation>分钟</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>不匹配</translation>
    </message>
    <message>
      <source>Modifier: kind of change</source>
      <translation>修改器：修改方式</translation>
    </message>
    <message>
      <source>Modifier: stat</source>
      <translation>修改器：属性</translation>
    </message>
    <message>
      <source>Modifier: value</source>
      <translation>修改器：值</translation>
    </message>
    <message>
      <source>Modifiers</source>
      <translation>修改器</translation>
    </message>
    <message>
      <source>Most in use at once</source>
      <translation>同时使用峰值</translation>
    </message>
    <message>
      <source>Most stacks</source>
      <translation>最高层数</translation>
    </message>
    <message>
      <source>Move a host to or from another world</source>
      <translation>跨世界迁移宿主</translation>
    </message>
    <message>
      <source>Move a step</source>
      <translation>移动步骤</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move the playhead here</source>
      <translation>将播放头移到这里</translation>
    </message>
    <message>
      <source>Move the playhead to the scenario's end</source>
      <translation>把播放头移到场景结尾</translation>
    </message>
    <message>
      <source>Move the playhead to the start</source>
      <translation>把播放头移到开头</translation>
    </message>
    <message>
      <source>Move to or from another world</source>
      <translation>跨世界迁移</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Moves a host to a second world, where its time runs on unseen; or back, if it is there.</source>
      <translation>把宿主迁到另一个世界，时间在那里照常流逝；若已在那里则迁回。</translation>
    </message>
    <message>
      <source>Multiplies {stat} by {value}</source>
      <translation>{stat} 乘以 {value}</translation>
    </message>
    <message>
      <source>Multiply</source>
      <translation>乘算</translation>
    </message>
    <message>
      <source>Multiply by</source>
      <translation>乘以</translation>
    </message>
    <message>
      <source>Mutex</source>
      <translation>互斥</translation>
    </message>
    <message>
      <source>Mutex cancelled</source>
      <translation>互斥抵消</translation>
    </message>
    <message>
      <source>Mutex rejected</source>
      <translation>互斥拒绝</translation>
    </message>
    <message>
      <source>Mutex removal</source>
      <translation>互斥移除</translation>
    </message>
    <message>
      <source>Mutex removals</source>
      <translation>互斥移除</translation>
    </message>
    <message>
      <source>Mutex rules</source>
      <translation>互斥规则</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name a constant or a condition</source>
      <translation>给常量或条件命名</translation>
    </message>
    <message>
      <source>Named formulas use each other: {cycle}.</source>
      <translation>命名公式循环引用：{cycle}。</translation>
    </message>
    <message>
      <source>Narrows the receivers of an effect.</source>
      <translation>筛选效果的目标。</translation>
    </message>
    <message>
      <source>Narrows who receives it.</source>
      <translation>筛选作用目标。</translation>
    </message>
    <message>
      <source>Never applies</source>
      <translation>永不生效</translation>
    </message>
    <message>
      <source>Never applies here: no buff matches {selector}.</source>
      <translation>在本项目中永不生效：没有 Buff 匹配 {selector}。</translation>
    </message>
    <message>
      <source>Never applies: a buff that meets itself follows its re-apply strategy.</source>
      <translation>永不生效：Buff 遇到自身时按叠加策略处理。</translation>
    </message>
    <message>
      <source>Never applies: an instant buff does not stay.</source>
      <translation>永不生效：瞬时 Buff 不会留存。</translation>
    </message>
    <message>
      <source>Never decides: “{rule}” always does so first.</source>
      <translation>永远轮不到它：总是由“{rule}”先决定。</translation>
    </message>
    <message>
      <source>Never present</source>
      <translation>不会存在</translation>
    </message>
    <message>
      <source>New amount</source>
      <translation>新数值</translation>
    </message>
    <message>
      <source>New attribute</source>
      <translation>新建属性</translation>
    </message>
    <message>
      <source>New breakpoint</source>
      <translation>新建断点</translation>
    </message>
    <message>
      <source>New breakpoint…</source>
      <translation>新建断点…</translation>
    </message>
    <message>
      <source>New buff</source>
      <translation>新建 Buff</translation>
    </message>
    <message>
      <source>New buff…</source>
      <translation>新建 Buff…</translation>
    </message>
    <message>
      <source>New formula</source>
      <translation>新建公式</translation>
    </message>
    <message>
      <source>New host</source>
      <translation>新建宿主</translation>
    </message>
    <message>
      <source>New mutex rule</source>
      <translation>新建互斥规则</translation>
    </message>
    <message>
      <source>New one refused</source>
      <translation>拒绝新的</translation>
    </message>
    <message>
      <source>New one suppressed</source>
      <translation>压制新的</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>新建项目</translation>
    </message>
    <message>
      <source>New scenario</source>
      <translation>新建场景</translation>
    </message>
    <message>
      <source>New skill</source>
      <translation>新建技能</translation>
    </message>
    <message>
      <source>New strategy</source>
      <translation>新建策略</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next delivery</source>
      <translation>下一次派发</translation>
    </message>
    <message>
      <source>Next event</source>
      <translation>下一事件</translation>
    </message>
    <message>
      <source>Next event of the selection</source>
      <translation>所选对象的下一事件</translation>
    </message>
    <message>
      <source>Next reaction</source>
      <translation>下一次响应</translation>
    </message>
    <message>
      <source>Next timer</source>
      <translation>下一个定时器</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No attribute is called “{name}”.</source>
      <translation>没有名为“{name}”的属性。</translation>
    </message>
    <message>
      <source>No breakpoints. Select an event and press F9 to stop on others like it.</source>
      <translation>没有断点。选中一个事件并按 F9，即可在同类事件处暂停。</translation>
    </message>
    <message>
      <source>No buff is called “{name}”.</source>
      <translation>没有名为“{name}”的 Buff。</translation>
    </message>
    <message>
      <source>No buff is re-applied by {names}.</source>
      <translation>没有 Buff 使用策略 {names}。</translation>
    </message>
    <message>
      <source>No buff matches the filter.</source>
      <translation>没有符合筛选条件的 Buff。</translation>
    </message>
    <message>
      <source>No buff matches the filters.</source>
      <translation>没有符合筛选条件的 Buff。</translation>
    </message>
    <message>
      <source>No buff or skill deals damage from {start} s to {end} s.</source>
      <translation>{start} 秒至 {end} 秒没有 Buff 或技能造成伤害。</translation>
    </message>
    <message>
      <source>No buff or skill is called “{name}”.</source>
      <translation>没有名为“{name}”的 Buff 或技能。</translation>
    </message>
    <message>
      <source>No buff uses this effect, so it is left out.</source>
      <translation>没有 Buff 使用此效果，已跳过。</translation>
    </message>
    <message>
      <source>No buffs yet. Add one in the library, or paste rows under column titles here.</source>
      <translation>还没有 Buff。在定义库中添加，或把带标题的行粘贴到这里。</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>无上限</translation>
    </message>
    <message>
      <source>No cluster answers at {address}: {why}</source>
      <translation>{address} 上没有集群响应：{why}</translation>
    </message>
    <message>
      <source>No column is called “{name}”.</source>
      <translation>没有名为“{name}”的列。</translation>
    </message>
    <message>
      <source>No design faults found. The audit follows your edits.</source>
      <translation>未发现设计缺陷。审查会随你的修改更新。</translation>
    </message>
    <message>
      <source>No encoding is called “{name}”.</source>
      <translation>没有名为“{name}”的编码。</translation>
    </message>
    <message>
      <source>No event fits the filter.</source>
      <translation>没有符合筛选条件的事件。</translation>
    </message>
    <message>
      <source>No formula is called “{name}”.</source>
      <translation>没有名为“{name}”的公式。</translation>
    </message>
    <message>
      <source>No formula uses {names}.</source>
      <translation>没有公式用到 {names}。</translation>
    </message>
    <message>
      <source>No function is called “{name}”.</source>
      <translation>没有名为“{name}”的函数。</translation>
    </message>
    <message>
      <source>No game answers at {place}.</source>
      <translation>{place} 上没有游戏响应。</translation>
    </message>
    <message>
      <source>No host is called “{name}”.</source>
      <translation>没有名为“{name}”的宿主。</translation>
    </message>
    <message>
      <source>No instance at the playhead fits. Apply a buff, or clear the search.</source>
      <translation>播放头处没有匹配的实例。请施加 Buff 或清除搜索。</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>No other buff</source>
      <translation>不继承</translation>
    </message>
    <message>
      <source>No problems. Errors and warnings appear here as you edit and play.</source>
      <translation>没有问题。编辑和播放时出现的错误与警告会显示在这里。</translation>
    </message>
    <message>
      <source>No recovery copy could be kept: {reason}.</source>
      <translation>无法保留恢复副本：{reason}。</translation>
    </message>
    <message>
      <source>No repeat</source>
      <translation>不重复</translation>
    </message>
    <message>
      <source>No row is its owner, “{name}”.</source>
      <translation>找不到它所属的行“{name}”。</translation>
    </message>
    <message>
      <source>No rule</source>
      <translation>无规则</translation>
    </message>
    <message>
      <source>No rule decides: {new} lands beside {old}.</source>
      <translation>没有规则限制：{new} 与 {old} 共存。</translation>
    </message>
    <message>
      <source>No rule says what this kind of effect does.</source>
      <translation>没有规则说明这类效果的作用。</translation>
    </message>
    <message>
      <source>No skill is called “{name}”.</source>
      <translation>没有名为“{name}”的技能。</translation>
    </message>
    <message>
      <source>No skill, trigger, host or scenario uses {names}.</source>
      <translation>没有技能、触发器、宿主或场景用到 {names}。</translation>
    </message>
    <message>
      <source>No snapshot before the playhead. Save one here, play on, then load it.</source>
      <translation>播放头之前没有快照。在此保存一个，继续播放后再载入。</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <source>No steps yet. Add one, or drag a buff from the library onto a host.</source>
      <translation>还没有步骤。添加一个，或把 Buff 从定义库拖到宿主上。</translation>
    </message>
    <message>
      <source>No strategy is called “{name}”.</source>
      <translation>没有名为“{name}”的策略。</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>文件或文件夹不存在</translation>
    </message>
    <message>
      <source>No tags at all</source>
      <translation>不带任何标签</translation>
    </message>
    <message>
      <source>No timer is running at the playhead. Apply a timed buff, or cast a skill.</source>
      <translation>播放头处没有运行中的定时器。请施加限时 Buff 或施放技能。</translation>
    </message>
    <message>
      <source>No value in this range gives that figure. Try a wider one.</source>
      <translation>此范围内没有值能得出该指标。请扩大范围。</translation>
    </message>
    <message>
      <source>No value in this range gives {target}. The nearest is {value}, for a mean of {mean}.</source>
      <translation>此范围内没有值能达到 {target}。最接近的是 {value}，均值为 {mean}。</translation>
    </message>
    <message>
      <source>No var called “{name}” is declared before this.</source>
      <translation>此前没有声明名为“{name}”的变量。</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nobody: wait for its next application</source>
      <translation>不施加：等它下一次被施加</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of these buffs has a strength, so the newest always wins.</source>
      <translation>这些 Buff 都没有设置强度，因此总是最新的胜出。</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>None; 0 for a pool</source>
      <translation>无；资源为 0</translation>
    </message>
    <message>
      <source>Not attached</source>
      <translation>未挂载</translation>
    </message>
    <message>
      <source>Not in this sheet</source>
      <translation>此表中没有</translation>
    </message>
    <message>
      <source>Not mapped</source>
      <translation>未映射</translation>
    </message>
    <message>
      <source>Not reached</source>
      <translation>未执行到</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>未设置</translation>
    </message>
    <message>
      <source>Not stated</source>
      <translation>未注明</translation>
    </message>
    <message>
      <source>Not turn-based</source>
      <translation>非回合制</translation>
    </message>
    <message>
      <source>Not understood</source>
      <translation>无法识别</translation>
    </message>
    <message>
      <source>Not understood: {count:,}</source>
      <translation>无法识别：{count:,}</translation>
    </message>
    <message>
      <source>Not yet audited as it is now.</source>
      <translation>当前内容尚未审查。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nothing happens in it that can be measured.</source>
      <translation>其中没有可统计的内容。</translation>
    </message>
    <message>
      <source>Nothing has been saved before the playhead.</source>
      <translation>播放头之前没有保存过快照。</translation>
    </message>
    <message>
      <source>Nothing has happened yet. Apply a buff to a host.</source>
      <translation>还没有任何事件。给宿主施加一个 Buff 吧。</translation>
    </message>
    <message>
      <source>Nothing has happened yet. Apply a buff, then step through it with F11.</source>
      <translation>还没有任何事件。先施加一个 Buff，再按 F11 单步查看。</translation>
    </message>
    <message>
      <source>Nothing holds {buff} on {host} any more</source>
      <translation>{host} 的 {buff} 不再有任何关联来源</translation>
    </message>
    <message>
      <source>Nothing in the project carries the tag “{name}”.</source>
      <translation>项目中没有任何内容带有标签“{name}”。</translation>
    </message>
    <message>
      <source>Nothing in this buff reads vars.{name}.</source>
      <translation>本 Buff 没有用到 vars.{name}。</translation>
    </message>
    <message>
      <source>Nothing is called “{name}”.</source>
      <translation>找不到名称“{name}”。</translation>
    </message>
    <message>
      <source>Nothing is queued while nobody listens.</source>
      <translation>没有订阅者时，事件不会入队。</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>没有匹配项。</translation>
    </message>
    <message>
      <source>Nothing reads its stacks, so {limit} do the same as one. Multiply an amount by “stacks”.</source>
      <translation>层数没有被用到，{limit} 层和 1 层效果相同。请把数值乘以“stacks”。</translation>
    </message>
    <message>
      <source>Nothing reads or changes {names}.</source>
      <translation>{names} 从未被读取或修改。</translation>
    </message>
    <message>
      <source>Nothing refers to “{name}” by its id.</source>
      <translation>没有任何地方通过 ID 引用“{name}”。</translation>
    </message>
    <message>
      <source>Nothing says what this is a percentage of. Write a number.</source>
      <translation>无法判断这是什么的百分比。请写数字。</translation>
    </message>
    <message>
      <source>Nothing says whether this is seconds or milliseconds.</source>
      <translation>无法判断单位是秒还是毫秒。</translation>
    </message>
    <message>
      <source>Nothing says which stat this changes.</source>
      <translation>没有说明修改的是哪个属性。</translation>
    </message>
    <message>
      <source>Nothing waits.</source>
      <translation>没有等待中的事件。</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>未作任何修改。</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>Now: {event}</source>
      <translation>当前：{event}</translation>
    </message>
    <message>
      <source>Numbers captured in order on application. Formulas read vars.NAME.</source>
      <translation>施加时依次取值并固定。公式中写作 vars.NAME。</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>对象</translation>
    </message>
    <message>
      <source>Of a stat's final value, or of each change to a pool.</source>
      <translation>作用于数值属性的最终值，或资源的每次变化量。</translation>
    </message>
    <message>
      <source>Of buffs</source>
      <translation>目标 Buff</translation>
    </message>
    <message>
      <source>Of this and {other}, only the strongest acts</source>
      <translation>与 {other} 之间只有最强的生效</translation>
    </message>
    <message>
      <source>Of those, incoming or waiting to go back</source>
      <translation>其中正在施加或等待归还</translation>
    </message>
    <message>
      <source>Old one removed</source>
      <translation>移除旧的</translation>
    </message>
    <message>
      <source>Old one suppressed</source>
      <translation>压制旧的</translation>
    </message>
    <message>
      <source>Oldest first. All, if empty.</source>
      <translation>从最早的开始。留空表示全部。</translation>
    </message>
    <message>
      <source>On a kill</source>
      <translation>击杀时</translation>
    </message>
    <message>
      <source>On a signal</source>
      <translation>收到信号时</translation>
    </message>
    <message>
      <source>On cooldown</source>
      <translation>冷却中</translation>
    </message>
    <message>
      <source>On death</source>
      <translation>死亡时</translation>
    </message>
    <message>
      <source>On event</source>
      <translation>监听事件</translation>
    </message>
    <message>
      <source>On every multiple of</source>
      <translation>每隔几次命中</translation>
    </message>
    <message>
      <source>On every tick</source>
      <translation>每跳</translation>
    </message>
    <message>
      <source>On from {start} s</source>
      <translation>自 {start} 秒起生效</translation>
    </message>
    <message>
      <source>On from {start} s to {end} s</source>
      <translation>{start} 秒至 {end} 秒生效</translation>
    </message>
    <message>
      <source>On host</source>
      <translation>所在宿主</translation>
    </message>
    <message>
      <source>On re-apply</source>
      <translation>重复施加时</translation>
    </message>
    <message>
      <source>On the real clock.</source>
      <translation>按真实时钟计。</translation>
    </message>
    <message>
      <source>On the signal {name}</source>
      <translation>收到信号 {name} 时</translation>
    </message>
    <message>
      <source>On timelines.</source>
      <translation>用于时间轴。</translation>
    </message>
    <message>
      <source>On timeout</source>
      <translation>到期时</translation>
    </message>
    <message>
      <source>Once</source>
      <translation>一次</translation>
    </message>
    <message>
      <source>One file, with inheritance resolved and every default written out.</source>
      <translation>单个文件，已展开继承并写明所有默认值。</translation>
    </message>
    <message>
      <source>One instance per</source>
      <translation>实例区分方式</translation>
    </message>
    <message>
      <source>One row of a strategy.</source>
      <translation>策略中的一条规则。</translation>
    </message>
    <message>
      <source>One stack goes, timer restarts</source>
      <translation>掉一层并重新计时</translation>
    </message>
    <message>
      <source>Only a scenario that runs without errors can be kept as a test.</source>
      <translation>只有运行无误的场景才能保留为测试。</translation>
    </message>
    <message>
      <source>Only between buffs from one caster.</source>
      <translation>仅限同一施加者的 Buff 之间。</translation>
    </message>
    <message>
      <source>Only buffs in rules</source>
      <translation>仅规则涉及的 Buff</translation>
    </message>
    <message>
      <source>Only if</source>
      <translation>仅当</translation>
    </message>
    <message>
      <source>Only in the project, and kept</source>
      <translation>仅项目中有，将保留</translation>
    </message>
    <message>
      <source>Only match number</source>
      <translation>仅第几次匹配</translation>
    </message>
    <message>
      <source>Only on hit number</source>
      <translation>仅第几次命中</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a copy of a bundled example</source>
      <translation>打开内置示例的副本</translation>
    </message>
    <message>
      <source>Open a project that is one definition file</source>
      <translation>打开单个定义文件构成的项目</translation>
    </message>
    <message>
      <source>Open a run on the timeline, or click one on the chart</source>
      <translation>在时间轴上打开一次运行，也可在图表上点击</translation>
    </message>
    <message>
      <source>Open all the definition files in a folder as one project</source>
      <translation>把文件夹中的所有定义文件作为一个项目打开</translation>
    </message>
    <message>
      <source>Open example</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>Open example…</source>
      <translation>打开示例…</translation>
    </message>
    <message>
      <source>Open file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open folder…</source>
      <translation>打开文件夹…</translation>
    </message>
    <message>
      <source>Open in text editor</source>
      <translation>用文本编辑器打开</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Open recent…</source>
      <translation>最近打开…</translation>
    </message>
    <message>
      <source>Open run</source>
      <translation>打开运行</translation>
    </message>
    <message>
      <source>Open the game's definitions as a new project.</source>
      <translation>把游戏的定义作为新项目打开。</translation>
    </message>
    <message>
      <source>Open the {panel} panel, or close it if it is in view</source>
      <translation>打开“{panel}”面板；若已显示则关闭</translation>
    </message>
    <message>
      <source>Open trace</source>
      <translation>打开战斗记录</translation>
    </message>
    <message>
      <source>Open trace…</source>
      <translation>打开战斗记录…</translation>
    </message>
    <message>
      <source>Opening {name}</source>
      <translation>正在打开 {name}</translation>
    </message>
    <message>
      <source>Operation stack</source>
      <translation>操作栈</translation>
    </message>
    <message>
      <source>Order matters</source>
      <translation>结果依赖顺序</translation>
    </message>
    <message>
      <source>Order of attachment</source>
      <translation>挂载顺序</translation>
    </message>
    <message>
      <source>Otherwise nothing runs.</source>
      <translation>不满足则不执行。</translation>
    </message>
    <message>
      <source>Otherwise the application is refused.</source>
      <translation>不满足则拒绝施加。</translation>
    </message>
    <message>
      <source>Otherwise this effect is skipped.</source>
      <translation>不满足则跳过此效果。</translation>
    </message>
    <message>
      <source>Over the {runs:,} runs that have it: least {least}, median {median}, most {most}.</source>
      <translation>在有此指标的 {runs:,} 次运行中：最小 {least}，中位数 {median}，最大 {most}。</translation>
    </message>
    <message>
      <source>Paid from</source>
      <translation>扣除自</translation>
    </message>
    <message>
      <source>Pandemic carries over up to 30% of the new duration.</source>
      <translation>结转（Pandemic）最多保留新持续时间的 30%。</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Partial last tick</source>
      <translation>末跳按比例</translation>
    </message>
    <message>
      <source>Partial tick</source>
      <translation>不完整的跳</translation>
    </message>
    <message>
      <source>Partial tick, × {share}</source>
      <translation>不完整的跳，× {share}</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Pause game</source>
      <translation>暂停游戏</translation>
    </message>
    <message>
      <source>Pays the damage under way out of a var. An empty var removes the buff.</source>
      <translation>用变量抵扣当前伤害。变量耗尽时移除 Buff。</translation>
    </message>
    <message>
      <source>Percent</source>
      <translation>百分比</translation>
    </message>
    <message>
      <source>Permanent uptime</source>
      <translation>永久覆盖</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>Pin row to the top</source>
      <translation>置顶此行</translation>
    </message>
    <message>
      <source>Pin this run</source>
      <translation>固定本次运行</translation>
    </message>
    <message>
      <source>Pin this run, then change a number: what it does to the fight is listed here.</source>
      <translation>先固定本次运行，再改个数值：它对战斗的影响会列在这里。</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Pinned: {event}</source>
      <translation>固定：{event}</translation>
    </message>
    <message>
      <source>Pinned: {name}. Figures that differ: {count}.</source>
      <translation>已固定：{name}。有 {count} 项指标不同。</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Places that depend on {names}: {count}. They will be listed as problems to repair.</source>
      <translation>有 {count} 处依赖 {names}。它们会被列为待修复的问题。</translation>
    </message>
    <message>
      <source>Play from the playhead, or pause</source>
      <translation>从播放头开始播放，或暂停</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Play the scenario that shows the selected finding</source>
      <translation>播放能复现所选问题的场景</translation>
    </message>
    <message>
      <source>Playback waits while the breakpoints' hits are counted.</source>
      <translation>正在统计断点命中次数，播放稍后继续。</translation>
    </message>
    <message>
      <source>Plugins require each other: {cycle}.</source>
      <translation>插件循环依赖：{cycle}。</translation>
    </message>
    <message>
      <source>Point: 1.5</source>
      <translation>点：1.5</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>对象池</translation>
    </message>
    <message>
      <source>Pool, such as mana</source>
      <translation>资源，如法力</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>已存在</translation>
    </message>
    <message>
      <source>Present stacks</source>
      <translation>当前层数</translation>
    </message>
    <message>
      <source>Present →</source>
      <translation>已存在 →</translation>
    </message>
    <message>
      <source>Press Space to play, or drag a buff from the library onto a host’s card.</source>
      <translation>按空格键播放，或把 Buff 从定义库拖到宿主卡片上。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Previous delivery</source>
      <translation>上一次派发</translation>
    </message>
    <message>
      <source>Previous event</source>
      <translation>上一事件</translation>
    </message>
    <message>
      <source>Previous event of the selection</source>
      <translation>所选对象的上一事件</translation>
    </message>
    <message>
      <source>Previous reaction</source>
      <translation>上一次响应</translation>
    </message>
    <message>
      <source>Previous timer</source>
      <translation>上一个定时器</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>优先级</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Proc</source>
      <translation>概率触发</translation>
    </message>
    <message>
      <source>Proof against cleanses and mutex rules.</source>
      <translation>不受净化和互斥规则影响。</translation>
    </message>
    <message>
      <source>Push</source>
      <translation>推送</translation>
    </message>
    <message>
      <source>Push definitions</source>
      <translation>推送定义</translation>
    </message>
    <message>
      <source>Put a tag in quotes, as in host.has('#debuff').</source>
      <translation>标签要加引号，如 host.has('#debuff')。</translation>
    </message>
    <message>
      <source>Put before it</source>
      <translation>前缀</translation>
    </message>
    <message>
      <source>Put this layout's panels back where they began</source>
      <translation>把此布局的面板放回初始位置</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Quoted text belongs in a query, as in host.has('burn').</source>
      <translation>带引号的文本只能用于查询，如 host.has('burn')。</translation>
    </message>
    <message>
      <source>Raise the playback speed</source>
      <translation>提高播放速度</translation>
    </message>
    <message>
      <source>Raised to the minimum</source>
      <translation>提升到下限</translation>
    </message>
    <message>
      <source>Raises attack by 10% a stack, up to three stacks.</source>
      <translation>每层提高 10% 攻击，最多 3 层。</translation>
    </message>
    <message>
      <source>Raises {stat} by {value}</source>
      <translation>{stat} 提高 {value}</translation>
    </message>
    <message>
      <source>Random number</source>
      <translation>随机数</translation>
    </message>
    <message>
      <source>Random number: {value}</source>
      <translation>随机数：{value}</translation>
    </message>
    <message>
      <source>Randomness is not allowed here. Capture it in a var.</source>
      <translation>这里不能使用随机数，请先存入变量。</translation>
    </message>
    <message>
      <source>Re-applied</source>
      <translation>重复施加</translation>
    </message>
    <message>
      <source>Reacts at most</source>
      <translation>最多响应</translation>
    </message>
    <message>
      <source>Read anew for each tick.</source>
      <translation>每跳重新计算。</translation>
    </message>
    <message>
      <source>Read as {name}. If names look wrong, save it as “CSV UTF-8”.</source>
      <translation>已按 {name} 读取。如果名称显示不对，请另存为“CSV UTF-8”。</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>文件系统只读</translation>
    </message>
    <message>
      <source>Read-only, so not for saving: {files}</source>
      <translation>只读，无法保存：{files}</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>正在读取 {name}…</translation>
    </message>
    <message>
      <source>Reading… {share:.0%}</source>
      <translation>正在读取… {share:.0%}</translation>
    </message>
    <message>
      <source>Real</source>
      <translation>真实</translation>
    </message>
    <message>
      <source>Real time</source>
      <translation>真实时间</translation>
    </message>
    <message>
      <source>Rebuilt</source>
      <translation>已重建</translation>
    </message>
    <message>
      <source>Recapture</source>
      <translation>重新取值</translation>
    </message>
    <message>
      <source>Record {seq:,} · real {real} · game {game}</source>
      <translation>记录 {seq:,} · 真实 {real} · 游戏 {game}</translation>
    </message>
    <message>
      <source>Recorded trace</source>
      <translation>战斗记录</translation>
    </message>
    <message>
      <source>Records: {count:,}</source>
      <translation>{count:,} 条记录</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Recover unsaved work</source>
      <translation>恢复未保存的工作</translation>
    </message>
    <message>
      <source>Recover unsaved work…</source>
      <translation>恢复未保存的工作…</translation>
    </message>
    <message>
      <source>Recover work</source>
      <translation>恢复工作</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo: {change}</source>
      <translation>重做：{change}</translation>
    </message>
    <message>
      <source>Redone: {change}</source>
      <translation>已重做：{change}</translation>
    </message>
    <message>
      <source>Reentry rejected</source>
      <translation>重入被拒绝</translation>
    </message>
    <message>
      <source>References that change with it: {count}</source>
      <translation>将同步修改 {count} 处引用</translation>
    </message>
    <message>
      <source>Refresh adds no stack.</source>
      <translation>刷新不增加层数。</translation>
    </message>
    <message>
      <source>Refresh, with no new stack</source>
      <translation>刷新，不叠层</translation>
    </message>
    <message>
      <source>Refreshed</source>
      <translation>已刷新</translation>
    </message>
    <message>
      <source>Refusals</source>
      <translation>拒绝次数</translation>
    </message>
    <message>
      <source>Refusals and rollbacks</source>
      <translation>拒绝与回滚</translation>
    </message>
    <message>
      <source>Refuse the new one</source>
      <translation>拒绝新的</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>被拒绝</translation>
    </message>
    <message>
      <source>Refused while the buff is there.</source>
      <translation>Buff 存在期间拒绝再次施加。</translation>
    </message>
    <message>
      <source>Refused while the host has {other}</source>
      <translation>宿主带有 {other} 时被拒绝</translation>
    </message>
    <message>
      <source>Refused: {reason}</source>
      <translation>被拒绝：{reason}</translation>
    </message>
    <message>
      <source>Refuses every buff tagged debuff while it lasts. Adds a mutex rule.</source>
      <translation>持续期间拒绝所有带 debuff 标签的 Buff。会添加一条互斥规则。</translation>
    </message>
    <message>
      <source>Rejecting also sees the host's own tags: immunity.</source>
      <translation>拒绝时也会检查宿主自身的标签，即免疫。</translation>
    </message>
    <message>
      <source>Release the system</source>
      <translation>释放系统</translation>
    </message>
    <message>
      <source>Reload from disk</source>
      <translation>从磁盘重新载入</translation>
    </message>
    <message>
      <source>Reloaded what has changed on disk: {files}</source>
      <translation>已重新载入磁盘上改动的文件：{files}</translation>
    </message>
    <message>
      <source>Removal begins</source>
      <translation>开始移除</translation>
    </message>
    <message>
      <source>Removal reason</source>
      <translation>移除原因</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove a buff</source>
      <translation>移除 Buff</translation>
    </message>
    <message>
      <source>Remove a buff, or all with a #tag, from a host</source>
      <translation>移除宿主的某个 Buff，或带某 #标签的所有 Buff</translation>
    </message>
    <message>
      <source>Remove a source's buffs</source>
      <translation>按来源移除 Buff</translation>
    </message>
    <message>
      <source>Remove all that came from {source}</source>
      <translation>移除来自 {source} 的所有 Buff</translation>
    </message>
    <message>
      <source>Remove buffs</source>
      <translation>移除 Buff</translation>
    </message>
    <message>
      <source>Remove buff…</source>
      <translation>移除 Buff…</translation>
    </message>
    <message>
      <source>Remove from {field}</source>
      <translation>从{field}中移除</translation>
    </message>
    <message>
      <source>Remove the old one</source>
      <translation>移除旧的</translation>
    </message>
    <message>
      <source>Remove this level</source>
      <translation>移除此等级</translation>
    </message>
    <message>
      <source>Remove {buff}</source>
      <translation>移除 {buff}</translation>
    </message>
    <message>
      <source>Remove {buff} from {host}</source>
      <translation>移除 {host} 的 {buff}</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>Removed by {other}</source>
      <translation>会被 {other} 移除</translation>
    </message>
    <message>
      <source>Removes a host's matching buffs.</source>
      <translation>移除宿主身上匹配的 Buff。</translation>
    </message>
    <message>
      <source>Removes buffs, newest first.</source>
      <translation>移除 Buff，从最新的开始。</translation>
    </message>
    <message>
      <source>Removes every buff tagged debuff, at once.</source>
      <translation>立即移除所有带 debuff 标签的 Buff。</translation>
    </message>
    <message>
      <source>Removes every buff that came from one source.</source>
      <translation>移除来自某一来源的所有 Buff。</translation>
    </message>
    <message>
      <source>Removes the old instance and makes a new one.</source>
      <translation>移除旧实例，创建新实例。</translation>
    </message>
    <message>
      <source>Removes {other}</source>
      <translation>移除 {other}</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename to “{name}”</source>
      <translation>重命名为“{name}”</translation>
    </message>
    <message>
      <source>Rename “{name}”</source>
      <translation>重命名“{name}”</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Reorder {field}</source>
      <translation>调整{field}的顺序</translation>
    </message>
    <message>
      <source>Repair it in a text editor. The studio reloads it when you save there.</source>
      <translation>请用文本编辑器修复。保存后会自动重新载入。</translation>
    </message>
    <message>
      <source>Repair the project's file first. The Problems panel shows where.</source>
      <translation>请先修复项目文件。位置见“问题”面板。</translation>
    </message>
    <message>
      <source>Repair this buff’s errors first.</source>
      <translation>请先修复此 Buff 的错误。</translation>
    </message>
    <message>
      <source>Repair {file} first: it may hold the same ids.</source>
      <translation>请先修复 {file}：其中可能有相同的 ID。</translation>
    </message>
    <message>
      <source>Repeat every</source>
      <translation>重复间隔</translation>
    </message>
    <message>
      <source>Repeat this project's last exports</source>
      <translation>重复本项目上一次的导出</translation>
    </message>
    <message>
      <source>Repeated messages</source>
      <translation>消息重复</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replaced</source>
      <translation>已替换</translation>
    </message>
    <message>
      <source>Replaced by {buff}</source>
      <translation>被 {buff} 覆盖</translation>
    </message>
    <message>
      <source>Replaced by {other}, unless that is weaker</source>
      <translation>会被 {other} 替换，除非对方更弱</translation>
    </message>
    <message>
      <source>Replaces {other}, unless that is stronger</source>
      <translation>替换 {other}，除非对方更强</translation>
    </message>
    <message>
      <source>Reset cells</source>
      <translation>重置单元格</translation>
    </message>
    <message>
      <source>Reset layout</source>
      <translation>重置布局</translation>
    </message>
    <message>
      <source>Reset to inherited or default</source>
      <translation>重置为继承值或默认值</translation>
    </message>
    <message>
      <source>Reset to the default</source>
      <translation>恢复默认值</translation>
    </message>
    <message>
      <source>Restart ticks</source>
      <translation>重置跳周期</translation>
    </message>
    <message>
      <source>Restore a snapshot</source>
      <translation>恢复快照</translation>
    </message>
    <message>
      <source>Restore finding</source>
      <translation>恢复问题</translation>
    </message>
    <message>
      <source>Restores a snapshot that a game took.</source>
      <translation>恢复游戏生成的快照。</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Result code</source>
      <translation>结果码</translation>
    </message>
    <message>
      <source>Reused</source>
      <translation>复用</translation>
    </message>
    <message>
      <source>Revival</source>
      <translation>复活</translation>
    </message>
    <message>
      <source>Revive</source>
      <translation>复活</translation>
    </message>
    <message>
      <source>Rollback</source>
      <translation>回滚</translation>
    </message>
    <message>
      <source>Rolled back on {host}; effects undone: {count}</source>
      <translation>{host} 已回滚，撤销了 {count} 个效果</translation>
    </message>
    <message>
      <source>Round down</source>
      <translation>向下取整</translation>
    </message>
    <message>
      <source>Round to nearest</source>
      <translation>四舍五入</translation>
    </message>
    <message>
      <source>Round to whole numbers</source>
      <translation>取整</translation>
    </message>
    <message>
      <source>Rounded</source>
      <translation>取整</translation>
    </message>
    <message>
      <source>Rounded down</source>
      <translation>向下取整</translation>
    </message>
    <message>
      <source>Rounded up</source>
      <translation>向上取整</translation>
    </message>
    <message>
      <source>Rounded, halves up</source>
      <translation>四舍五入</translation>
    </message>
    <message>
      <source>Rounding</source>
      <translation>取整</translation>
    </message>
    <message>
      <source>Row {row} has this id too.</source>
      <translation>第 {row} 行也用了这个 ID。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rows of data: {count:,}</source>
      <translation>共 {count:,} 行数据</translation>
    </message>
    <message>
      <source>Rows of the effects sheet</source>
      <translation>效果表中的行</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rule for this pair</source>
      <translation>为这一对添加规则</translation>
    </message>
    <message>
      <source>Rule: {rule}</source>
      <translation>规则：{rule}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules for re-application. The first that holds decides; if none does, it is rejected.</source>
      <translation>重复施加的规则。由第一条满足的规则决定；都不满足则拒绝。</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run a scenario over many seeds to see how much its figures vary. Sweep a field to see what that field does to them.</source>
      <translation>用多个种子运行场景，查看各项指标的波动。扫描某个字段，查看它对指标的影响。</translation>
    </message>
    <message>
      <source>Run all tests</source>
      <translation>运行所有测试</translation>
    </message>
    <message>
      <source>Run any action, or go to any definition, by typing its name</source>
      <translation>输入名称，即可执行任意操作或跳转到任意定义</translation>
    </message>
    <message>
      <source>Run balance study</source>
      <translation>运行平衡分析</translation>
    </message>
    <message>
      <source>Run earlier</source>
      <translation>提前执行</translation>
    </message>
    <message>
      <source>Run every scenario and check what it expects</source>
      <translation>运行每个场景并检查其预期</translation>
    </message>
    <message>
      <source>Run later</source>
      <translation>推后执行</translation>
    </message>
    <message>
      <source>Run the game on to its next timer.</source>
      <translation>让游戏运行到下一个定时器。</translation>
    </message>
    <message>
      <source>Run the scenario over many seeds, and over the values of any swept field</source>
      <translation>用多个种子运行场景，并遍历所扫描字段的各个取值</translation>
    </message>
    <message>
      <source>Running the scenario</source>
      <translation>正在运行场景</translation>
    </message>
    <message>
      <source>Running: {done:.1f} of {all:.1f} s</source>
      <translation>运行中：{done:.1f} / {all:.1f} 秒</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>运行中…</translation>
    </message>
    <message>
      <source>Running… {passed} passed, {failed} failed.</source>
      <translation>运行中…{passed} 个通过，{failed} 个失败。</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行次数</translation>
    </message>
    <message>
      <source>Runs again and again.</source>
      <translation>周期性执行。</translation>
    </message>
    <message>
      <source>Runs at most</source>
      <translation>最多触发</translation>
    </message>
    <message>
      <source>Runs of trigger {number} of {buff} on {host}: {count}</source>
      <translation>{host} 的 {buff} 的触发器 {number} 已触发 {count} 次</translation>
    </message>
    <message>
      <source>Runs once, some time after the buff is applied.</source>
      <translation>Buff 施加一段时间后执行一次。</translation>
    </message>
    <message>
      <source>Runs so far</source>
      <translation>已触发次数</translation>
    </message>
    <message>
      <source>Runs when its condition turns true, or is true on application.</source>
      <translation>条件变为真，或施加时已为真，则执行。</translation>
    </message>
    <message>
      <source>Runs when something happens to the buff or its host.</source>
      <translation>Buff 或宿主发生某事时执行。</translation>
    </message>
    <message>
      <source>Runs when the game sends a signal to the host.</source>
      <translation>游戏向宿主发送信号时执行。</translation>
    </message>
    <message>
      <source>Runs with a problem: {count:,}. The first has seed {seed}, {problem}</source>
      <translation>有 {count:,} 次运行出现问题。首次的种子为 {seed}，{problem}</translation>
    </message>
    <message>
      <source>Same as the id</source>
      <translation>与 ID 相同</translation>
    </message>
    <message>
      <source>Same caster</source>
      <translation>同一施加者</translation>
    </message>
    <message>
      <source>Same source</source>
      <translation>同一来源</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save a snapshot here</source>
      <translation>在此保存快照</translation>
    </message>
    <message>
      <source>Save as scenario</source>
      <translation>另存为场景</translation>
    </message>
    <message>
      <source>Save as scenario…</source>
      <translation>另存为场景…</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save mapping</source>
      <translation>保存映射</translation>
    </message>
    <message>
      <source>Save mapping…</source>
      <translation>保存映射…</translation>
    </message>
    <message>
      <source>Save project as</source>
      <translation>项目另存为</translation>
    </message>
    <message>
      <source>Save report</source>
      <translation>保存报告</translation>
    </message>
    <message>
      <source>Save report…</source>
      <translation>保存报告…</translation>
    </message>
    <message>
      <source>Save the changes to “{name}”?</source>
      <translation>要保存对“{name}”的修改吗？</translation>
    </message>
    <message>
      <source>Save the game</source>
      <translation>存档</translation>
    </message>
    <message>
      <source>Save the statistics or the runs as CSV, or the chart as PNG</source>
      <translation>将统计或各次运行存为 CSV，或将图表存为 PNG</translation>
    </message>
    <message>
      <source>Save the whole fight at the playhead</source>
      <translation>保存播放头处的整场战斗</translation>
    </message>
    <message>
      <source>Save this run, with its definitions, for anyone to open</source>
      <translation>连同定义保存本次运行，任何人都能打开</translation>
    </message>
    <message>
      <source>Save to the slot {slot}</source>
      <translation>保存到存档位 {slot}</translation>
    </message>
    <message>
      <source>Save trace</source>
      <translation>保存战斗记录</translation>
    </message>
    <message>
      <source>Save trace…</source>
      <translation>保存战斗记录…</translation>
    </message>
    <message>
      <source>Saved as {path}.</source>
      <translation>已另存为 {path}。</translation>
    </message>
    <message>
      <source>Saved {name}, but the replay is not exact. {why}</source>
      <translation>已保存 {name}，但回放不完全一致。{why}</translation>
    </message>
    <message>
      <source>Saved {name}, which replays the same.</source>
      <translation>已保存 {name}，回放结果一致。</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>已保存 {name}。</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>已保存 {path}</translation>
    </message>
    <message>
      <source>Saves and restores, newest first</source>
      <translation>保存与恢复，最新的在前</translation>
    </message>
    <message>
      <source>Saves the whole simulation, or loads it again.</source>
      <translation>保存整个模拟，或重新载入。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Say of what, as in host.{name}('burn').</source>
      <translation>请指明对象，如 host.{name}('burn')。</translation>
    </message>
    <message>
      <source>Say what a second application does</source>
      <translation>规定再次施加时如何处理</translation>
    </message>
    <message>
      <source>Say what happens when two buffs meet</source>
      <translation>规定两个 Buff 相遇时如何处理</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>倍率</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Scenario and check</source>
      <translation>场景与检查</translation>
    </message>
    <message>
      <source>Scenario step</source>
      <translation>场景步骤</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Schema and data, from which Luban makes loaders for C#, Lua and more.</source>
      <translation>结构定义和数据，Luban 可据此生成 C#、Lua 等语言的加载代码。</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search events</source>
      <translation>搜索事件</translation>
    </message>
    <message>
      <source>Search ids, names, #tags</source>
      <translation>搜索 ID、名称、#标签</translation>
    </message>
    <message>
      <source>Search the library</source>
      <translation>搜索定义库</translation>
    </message>
    <message>
      <source>Searching the trace…</source>
      <translation>正在搜索战斗记录…</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>Seconds at the playhead. The game clock follows the time scale.</source>
      <translation>播放头处的秒数。游戏时钟受时间缩放影响。</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Seed {seed}</source>
      <translation>种子 {seed}</translation>
    </message>
    <message>
      <source>Seed {seed}, with the study's values until your next edit</source>
      <translation>种子 {seed}，下次修改前沿用本次分析的取值</translation>
    </message>
    <message>
      <source>Seek</source>
      <translation>求解</translation>
    </message>
    <message>
      <source>Sees each candidate as target.</source>
      <translation>用 target 指代每个候选目标。</translation>
    </message>
    <message>
      <source>Sees the existing instance, and incoming.</source>
      <translation>可读取已有实例和 incoming。</translation>
    </message>
    <message>
      <source>Select a host, a buff on it, an attribute or a step first.</source>
      <translation>请先选择宿主、其身上的 Buff、属性或步骤。</translation>
    </message>
    <message>
      <source>Select something in the library or on the timeline to edit it here.</source>
      <translation>在定义库或时间轴中选中一项，即可在此编辑。</translation>
    </message>
    <message>
      <source>Select two or more cells of one column first.</source>
      <translation>请先在同一列中选择至少两个单元格。</translation>
    </message>
    <message>
      <source>Send a signal</source>
      <translation>发送信号</translation>
    </message>
    <message>
      <source>Send a signal, such as turn_end, to one host or all</source>
      <translation>向一个或所有宿主发送信号，如 turn_end</translation>
    </message>
    <message>
      <source>Send signal…</source>
      <translation>发送信号…</translation>
    </message>
    <message>
      <source>Send {name} to every host</source>
      <translation>向所有宿主发送 {name}</translation>
    </message>
    <message>
      <source>Send {name} to {host}</source>
      <translation>向 {host} 发送 {name}</translation>
    </message>
    <message>
      <source>Sends 30% of the damage taken back to whoever dealt it.</source>
      <translation>将所受伤害的 30% 反弹给攻击者。</translation>
    </message>
    <message>
      <source>Sends a signal, such as turn_end.</source>
      <translation>发送信号，如 turn_end。</translation>
    </message>
    <message>
      <source>Sends a signal.</source>
      <translation>发送一个信号。</translation>
    </message>
    <message>
      <source>Sent to the game: {step}</source>
      <translation>已发送到游戏：{step}</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Set a host's base value or pool</source>
      <translation>设置宿主的基础值或资源</translation>
    </message>
    <message>
      <source>Set a var</source>
      <translation>设置变量</translation>
    </message>
    <message>
      <source>Set an attribute</source>
      <translation>设置属性</translation>
    </message>
    <message>
      <source>Set attribute…</source>
      <translation>设置属性…</translation>
    </message>
    <message>
      <source>Set here. Click to inherit from {buff}.</source>
      <translation>在此处设置。点击改为继承 {buff}。</translation>
    </message>
    <message>
      <source>Set the time scale</source>
      <translation>设置时间缩放</translation>
    </message>
    <message>
      <source>Set the time scale to {scale}</source>
      <translation>将时间缩放设为 {scale}</translation>
    </message>
    <message>
      <source>Set to</source>
      <translation>设为</translation>
    </message>
    <message>
      <source>Set to {value}</source>
      <translation>设为 {value}</translation>
    </message>
    <message>
      <source>Set {name} of {host} to {value}</source>
      <translation>将 {host} 的 {name} 设为 {value}</translation>
    </message>
    <message>
      <source>Sets a base value or a pool. Health above its minimum revives.</source>
      <translation>设置基础值或资源。生命高于下限即复活。</translation>
    </message>
    <message>
      <source>Sets how fast the game clock runs.</source>
      <translation>设置游戏时钟的快慢。</translation>
    </message>
    <message>
      <source>Sets one of this buff's vars.</source>
      <translation>设置本 Buff 的一个变量。</translation>
    </message>
    <message>
      <source>Sets {stat} to {value}</source>
      <translation>将 {stat} 设为 {value}</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Sheets to edit and import again, with drop-downs and help.</source>
      <translation>可编辑后再导入的工作表，带下拉选项和说明。</translation>
    </message>
    <message>
      <source>Shield</source>
      <translation>护盾</translation>
    </message>
    <message>
      <source>Shields</source>
      <translation>提供护盾</translation>
    </message>
    <message>
      <source>Show all events</source>
      <translation>显示所有事件</translation>
    </message>
    <message>
      <source>Show each host on one line, or all their rows again</source>
      <translation>每个宿主只显示一行，或重新显示所有行</translation>
    </message>
    <message>
      <source>Show each instance</source>
      <translation>分别显示各实例</translation>
    </message>
    <message>
      <source>Show finding on timeline</source>
      <translation>在时间轴上查看问题</translation>
    </message>
    <message>
      <source>Show intended</source>
      <translation>显示已忽略的</translation>
    </message>
    <message>
      <source>Show less time, around the playhead</source>
      <translation>以播放头为中心，显示更短的时间</translation>
    </message>
    <message>
      <source>Show more ({count:,} left)</source>
      <translation>显示更多（还有 {count:,} 项）</translation>
    </message>
    <message>
      <source>Show more time, around the playhead</source>
      <translation>以播放头为中心，显示更长的时间</translation>
    </message>
    <message>
      <source>Show on timeline</source>
      <translation>在时间轴上查看</translation>
    </message>
    <message>
      <source>Show only stats that differ from their base</source>
      <translation>只显示与基础值不同的属性</translation>
    </message>
    <message>
      <source>Show only the events that have some words in them</source>
      <translation>只显示包含指定文字的事件</translation>
    </message>
    <message>
      <source>Show the field</source>
      <translation>查看字段</translation>
    </message>
    <message>
      <source>Show the game's newest moment.</source>
      <translation>显示游戏的最新时刻。</translation>
    </message>
    <message>
      <source>Show the rules of {name}</source>
      <translation>显示 {name} 的规则</translation>
    </message>
    <message>
      <source>Show the version</source>
      <translation>显示版本</translation>
    </message>
    <message>
      <source>Show the whole run</source>
      <translation>显示整次运行</translation>
    </message>
    <message>
      <source>Show uptime, mean stacks and damage. Hold Shift and drag for any other stretch</source>
      <translation>显示覆盖率、平均层数和伤害。按住 Shift 拖动可统计任意时段</translation>
    </message>
    <message>
      <source>Show what happens when one caster applies both</source>
      <translation>显示两者来自同一施加者时的结果</translation>
    </message>
    <message>
      <source>Showing {name}. File ▸ Close trace goes back to the project.</source>
      <translation>正在显示 {name}。用“文件 ▸ 关闭战斗记录”回到项目。</translation>
    </message>
    <message>
      <source>Signal</source>
      <translation>信号</translation>
    </message>
    <message>
      <source>Since {time} s: {line}</source>
      <translation>自 {time} 秒起：{line}</translation>
    </message>
    <message>
      <source>Skill</source>
      <translation>技能</translation>
    </message>
    <message>
      <source>Skill blocked</source>
      <translation>技能被禁用</translation>
    </message>
    <message>
      <source>Skill phase</source>
      <translation>技能阶段</translation>
    </message>
    <message>
      <source>Skill timer</source>
      <translation>技能定时器</translation>
    </message>
    <message>
      <source>Skills</source>
      <translation>技能</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>存档位</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>减速</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>减慢</translation>
    </message>
    <message>
      <source>Snapshot</source>
      <translation>快照</translation>
    </message>
    <message>
      <source>Snapshot restored</source>
      <translation>快照恢复</translation>
    </message>
    <message>
      <source>Snapshots</source>
      <translation>快照</translation>
    </message>
    <message>
      <source>So far</source>
      <translation>累计</translation>
    </message>
    <message>
      <source>Something a host casts. In its formulas `source` is the caster and `host` the target.</source>
      <translation>宿主施放的技能。其公式中 source 是施法者，host 是目标。</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>出错了</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>配置表</translation>
    </message>
    <message>
      <source>Stack changed</source>
      <translation>层数变化</translation>
    </message>
    <message>
      <source>Stack limit</source>
      <translation>层数上限</translation>
    </message>
    <message>
      <source>Stack limit reached</source>
      <translation>已达层数上限</translation>
    </message>
    <message>
      <source>Stacked</source>
      <translation>已叠层</translation>
    </message>
    <message>
      <source>Stacking</source>
      <translation>叠层</translation>
    </message>
    <message>
      <source>Stacks</source>
      <translation>层数</translation>
    </message>
    <message>
      <source>Stacks above the limit of {limit} are dropped.</source>
      <translation>超过上限 {limit} 的层数会被丢弃。</translation>
    </message>
    <message>
      <source>Stacks added or taken</source>
      <translation>层数增减</translation>
    </message>
    <message>
      <source>Stacks and resets the duration; refused at the limit.</source>
      <translation>叠层并重置持续时间；达到上限后拒绝。</translation>
    </message>
    <message>
      <source>Stacks five times. Each stack deals a share of the caster's attack every second.</source>
      <translation>可叠 5 层。每层每秒按施加者攻击的一定比例造成伤害。</translation>
    </message>
    <message>
      <source>Stacks gained</source>
      <translation>每次叠加层数</translation>
    </message>
    <message>
      <source>Stacks of matching buffs</source>
      <translation>匹配 Buff 的层数</translation>
    </message>
    <message>
      <source>Stacks run out one after another.</source>
      <translation>层数逐层到期。</translation>
    </message>
    <message>
      <source>Stacks up to the limit and adds the new duration.</source>
      <translation>叠层至上限，并累加持续时间。</translation>
    </message>
    <message>
      <source>Stacks up to the limit and carries over up to 30%.</source>
      <translation>叠层至上限，最多结转 30% 的时间。</translation>
    </message>
    <message>
      <source>Stacks up to the limit and keeps the longer time.</source>
      <translation>叠层至上限，持续时间取较长者。</translation>
    </message>
    <message>
      <source>Stacks up to the limit and resets the duration.</source>
      <translation>叠层至上限，并重置持续时间。</translation>
    </message>
    <message>
      <source>Stacks up to {limit} times.</source>
      <translation>最多叠加 {limit} 层。</translation>
    </message>
    <message>
      <source>Start a rotation</source>
      <translation>开始技能循环</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>重新计时</translation>
    </message>
    <message>
      <source>Start an empty project</source>
      <translation>创建空项目</translation>
    </message>
    <message>
      <source>Start the tick period again.</source>
      <translation>重新开始跳周期。</translation>
    </message>
    <message>
      <source>Starts a cast.</source>
      <translation>开始一次施法。</translation>
    </message>
    <message>
      <source>Starts at</source>
      <translation>初始值</translation>
    </message>
    <message>
      <source>Starts when the cast ends.</source>
      <translation>施法结束时开始。</translation>
    </message>
    <message>
      <source>Starts with</source>
      <translation>初始 Buff</translation>
    </message>
    <message>
      <source>Starved tick</source>
      <translation>永远不跳</translation>
    </message>
    <message>
      <source>Stat</source>
      <translation>数值属性</translation>
    </message>
    <message>
      <source>Stat boost</source>
      <translation>属性增益</translation>
    </message>
    <message>
      <source>Stat code</source>
      <translation>属性代码</translation>
    </message>
    <message>
      <source>Stat code in</source>
      <translation>属性代码位于</translation>
    </message>
    <message>
      <source>Stat, such as attack</source>
      <translation>数值属性，如攻击</translation>
    </message>
    <message>
      <source>Statistics (CSV)</source>
      <translation>统计（CSV）</translation>
    </message>
    <message>
      <source>Stays</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>单步后退</translation>
    </message>
    <message>
      <source>Step back out</source>
      <translation>反向跳出</translation>
    </message>
    <message>
      <source>Step back over</source>
      <translation>反向跳过</translation>
    </message>
    <message>
      <source>Step game</source>
      <translation>单步游戏</translation>
    </message>
    <message>
      <source>Step into</source>
      <translation>单步进入</translation>
    </message>
    <message>
      <source>Step out</source>
      <translation>单步跳出</translation>
    </message>
    <message>
      <source>Step over</source>
      <translation>单步跳过</translation>
    </message>
    <message>
      <source>Step {number}</source>
      <translation>步骤 {number}</translation>
    </message>
    <message>
      <source>Step {number}, time {time}: {what}</source>
      <translation>步骤 {number}，第 {time} 次：{what}</translation>
    </message>
    <message>
      <source>Step {number}: {what}</source>
      <translation>步骤 {number}：{what}</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Steps and hosts</source>
      <translation>步骤与宿主</translation>
    </message>
    <message>
      <source>Steps on a timeline. Those at one instant run in file order.</source>
      <translation>时间轴上的步骤。同一时刻的步骤按文件顺序执行。</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>尚未发生</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop measuring</source>
      <translation>停止统计</translation>
    </message>
    <message>
      <source>Stop on</source>
      <translation>暂停于</translation>
    </message>
    <message>
      <source>Stop on a kind of event, a result, a change or a formula</source>
      <translation>按事件类型、结果、变化或公式暂停</translation>
    </message>
    <message>
      <source>Stop on events like the selected one, or no longer</source>
      <translation>在同类事件处暂停，或取消暂停</translation>
    </message>
    <message>
      <source>Stop running the tests</source>
      <translation>停止运行测试</translation>
    </message>
    <message>
      <source>Stop the game's clock, if the game allows it.</source>
      <translation>在游戏允许时停止其时钟。</translation>
    </message>
    <message>
      <source>Stop the rotation of {source}</source>
      <translation>停止 {source} 的技能循环</translation>
    </message>
    <message>
      <source>Stop the run</source>
      <translation>停止运行</translation>
    </message>
    <message>
      <source>Stopped at {done:.1f} s</source>
      <translation>已停在 {done:.1f} 秒</translation>
    </message>
    <message>
      <source>Stops movement and breaks a cast. Skills name its tag under “Blocked by”.</source>
      <translation>无法移动并打断施法。在技能的“禁用于”中填入它的标签即可禁用技能。</translation>
    </message>
    <message>
      <source>Stops the damage, heal or application under way.</source>
      <translation>取消当前的伤害、治疗或施加。</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>强度</translation>
    </message>
    <message>
      <source>Stronger stays</source>
      <translation>强者保留</translation>
    </message>
    <message>
      <source>Stun</source>
      <translation>眩晕</translation>
    </message>
    <message>
      <source>Subscriber {name} has stopped listening</source>
      <translation>订阅者 {name} 停止监听</translation>
    </message>
    <message>
      <source>Subscriber {name} is listening</source>
      <translation>订阅者 {name} 开始监听</translation>
    </message>
    <message>
      <source>Subscribers</source>
      <translation>订阅者</translation>
    </message>
    <message>
      <source>Subscription</source>
      <translation>订阅</translation>
    </message>
    <message>
      <source>Such as 0; 9999999. For none, -1</source>
      <translation>如 0; 9999999。没有则填 -1</translation>
    </message>
    <message>
      <source>Such as debuff.poison</source>
      <translation>如 debuff.poison</translation>
    </message>
    <message>
      <source>Such as elite.boss, for immunities.</source>
      <translation>如 elite.boss，用于免疫。</translation>
    </message>
    <message>
      <source>Such as host.health &lt; 30.</source>
      <translation>如 host.health &lt; 30。</translation>
    </message>
    <message>
      <source>Such as source.attack</source>
      <translation>如 source.attack</translation>
    </message>
    <message>
      <source>Such as {value}</source>
      <translation>如 {value}</translation>
    </message>
    <message>
      <source>Superseded</source>
      <translation>已被取代</translation>
    </message>
    <message>
      <source>Suppress the old one</source>
      <translation>压制旧的</translation>
    </message>
    <message>
      <source>Suppress the weaker</source>
      <translation>压制较弱者</translation>
    </message>
    <message>
      <source>Suppressed by {buff}</source>
      <translation>被 {buff} 压制</translation>
    </message>
    <message>
      <source>Suppressed by {other}</source>
      <translation>会被 {other} 压制</translation>
    </message>
    <message>
      <source>Suppresses {other}</source>
      <translation>压制 {other}</translation>
    </message>
    <message>
      <source>Suppression</source>
      <translation>压制</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>扫描</translation>
    </message>
    <message>
      <source>Sweep one field, or two different ones.</source>
      <translation>请扫描一个字段，或两个不同的字段。</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>System not running</source>
      <translation>系统未运行</translation>
    </message>
    <message>
      <source>System theme</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tag</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Tag the hit</source>
      <translation>给本次命中加标签</translation>
    </message>
    <message>
      <source>Tags</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Take back the last change</source>
      <translation>撤销上一次修改</translation>
    </message>
    <message>
      <source>Take the new source, vars and strength: a recast shield is full.</source>
      <translation>采用新的来源、变量和强度：重新施放的护盾会补满。</translation>
    </message>
    <message>
      <source>Take the selected host out, with its buffs</source>
      <translation>让所选宿主连同其 Buff 离场</translation>
    </message>
    <message>
      <source>Takes 30% off speed. A second application never shortens it.</source>
      <translation>速度降低 30%。再次施加不会缩短时间。</translation>
    </message>
    <message>
      <source>Takes a host out, with its buffs.</source>
      <translation>让宿主连同其 Buff 离场。</translation>
    </message>
    <message>
      <source>Takes health, through shields and other damage triggers.</source>
      <translation>扣除生命，会经过护盾等伤害触发器。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Target mean</source>
      <translation>目标均值</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>队伍</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Test vectors</source>
      <translation>测试向量</translation>
    </message>
    <message>
      <source>Tests</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>That failed again: {error}</source>
      <translation>再次失败：{error}</translation>
    </message>
    <message>
      <source>That strategy reads vars.{name}, which this buff lacks.</source>
      <translation>该策略要读取 vars.{name}，但本 Buff 没有这个变量。</translation>
    </message>
    <message>
      <source>The address that the game printed:</source>
      <translation>游戏输出的地址：</translation>
    </message>
    <message>
      <source>The amount is now {amount}</source>
      <translation>数值变为 {amount}</translation>
    </message>
    <message>
      <source>The amount so far is event.amount.</source>
      <translation>当前数值为 event.amount。</translation>
    </message>
    <message>
      <source>The buff ends before its first tick, unless it is re-applied.</source>
      <translation>除非再次施加，否则 Buff 会在首跳前结束。</translation>
    </message>
    <message>
      <source>The buff ends before this delay does, unless it is re-applied.</source>
      <translation>除非再次施加，否则 Buff 会在延迟到达前结束。</translation>
    </message>
    <message>
      <source>The buff's or skill's own</source>
      <translation>沿用 Buff 或技能的</translation>
    </message>
    <message>
      <source>The buff's or skill's own, if not set.</source>
      <translation>不填则沿用 Buff 或技能自身的。</translation>
    </message>
    <message>
      <source>The buff's own</source>
      <translation>沿用 Buff 的</translation>
    </message>
    <message>
      <source>The buff's own, if empty.</source>
      <translation>留空则沿用 Buff 自身的。</translation>
    </message>
    <message>
      <source>The caster</source>
      <translation>施加者</translation>
    </message>
    <message>
      <source>The cell holds an error.</source>
      <translation>单元格含有错误值。</translation>
    </message>
    <message>
      <source>The chain goes on: ask about its last line.</source>
      <translation>原因链还没完：可继续追问最后一行。</translation>
    </message>
    <message>
      <source>The cluster at {address} has no workers.</source>
      <translation>{address} 上的集群没有工作进程。</translation>
    </message>
    <message>
      <source>The command {name}</source>
      <translation>指令 {name}</translation>
    </message>
    <message>
      <source>The condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>The default: {value}</source>
      <translation>默认值：{value}</translation>
    </message>
    <message>
      <source>The definition</source>
      <translation>定义</translation>
    </message>
    <message>
      <source>The delay of {buff} on {host} is over</source>
      <translation>{host} 的 {buff} 延迟结束</translation>
    </message>
    <message>
      <source>The difference that is forgiven.</source>
      <translation>允许的误差。</translation>
    </message>
    <message>
      <source>The effects</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>The encoding of {name} is not clear.</source>
      <translation>无法确定 {name} 的编码。</translation>
    </message>
    <message>
      <source>The event has no tags</source>
      <translation>事件没有标签</translation>
    </message>
    <message>
      <source>The event is {labels}</source>
      <translation>事件标签为 {labels}</translation>
    </message>
    <message>
      <source>The event under way is cancelled</source>
      <translation>当前事件被取消</translation>
    </message>
    <message>
      <source>The figures of {group} are: {names}.</source>
      <translation>{group} 的指标有：{names}。</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
      <source>The file cannot be written: {reason}.</source>
      <translation>无法写入文件：{reason}。</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>文件为空。</translation>
    </message>
    <message>
      <source>The first whose condition holds decides.</source>
      <translation>由第一条满足条件的规则决定。</translation>
    </message>
    <message>
      <source>The first {count} steps on {host}</source>
      <translation>{host} 的前 {count} 个步骤</translation>
    </message>
    <message>
      <source>The formula is empty.</source>
      <translation>公式为空。</translation>
    </message>
    <message>
      <source>The game answered {code}.</source>
      <translation>游戏返回了 {code}。</translation>
    </message>
    <message>
      <source>The game has ended</source>
      <translation>游戏已结束</translation>
    </message>
    <message>
      <source>The game has the new definitions.</source>
      <translation>游戏已采用新的定义。</translation>
    </message>
    <message>
      <source>The game is not connected.</source>
      <translation>未连接到游戏。</translation>
    </message>
    <message>
      <source>The game refused the link. {reason}</source>
      <translation>游戏拒绝了连接。{reason}</translation>
    </message>
    <message>
      <source>The game refused them, and is unchanged.</source>
      <translation>游戏拒绝了这些定义，未作改变。</translation>
    </message>
    <message>
      <source>The game sent what this version cannot read: {reason}.</source>
      <translation>游戏发来了当前版本无法读取的内容：{reason}。</translation>
    </message>
    <message>
      <source>The game speaks protocol {n}.</source>
      <translation>游戏使用的协议版本是 {n}。</translation>
    </message>
    <message>
      <source>The game takes new definitions</source>
      <translation>游戏采用新的定义</translation>
    </message>
    <message>
      <source>The game took them. Some live buffs could not be kept.</source>
      <translation>游戏已采用，但部分现有 Buff 未能保留。</translation>
    </message>
    <message>
      <source>The game will lose what this project lacks: {names}.</source>
      <translation>游戏将失去本项目中没有的内容：{names}。</translation>
    </message>
    <message>
      <source>The game's own data, exported untouched.</source>
      <translation>游戏自己的数据，原样导出。</translation>
    </message>
    <message>
      <source>The game's timer</source>
      <translation>游戏的定时器</translation>
    </message>
    <message>
      <source>The game's timer {name} fires</source>
      <translation>游戏的定时器 {name} 触发</translation>
    </message>
    <message>
      <source>The header again.</source>
      <translation>重复的表头。</translation>
    </message>
    <message>
      <source>The hit, buff or skill under way</source>
      <translation>当前的命中、Buff 或技能</translation>
    </message>
    <message>
      <source>The host</source>
      <translation>宿主</translation>
    </message>
    <message>
      <source>The host both sets and lacks “{name}”.</source>
      <translation>宿主既设置了“{name}”，又声明缺少它。</translation>
    </message>
    <message>
      <source>The host does not have it at this point.</source>
      <translation>此时宿主没有该属性。</translation>
    </message>
    <message>
      <source>The host has them while the buff is active.</source>
      <translation>Buff 生效期间，宿主带有这些标签。</translation>
    </message>
    <message>
      <source>The host is detached, and keeps its last values.</source>
      <translation>宿主已卸载，保留最后的数值。</translation>
    </message>
    <message>
      <source>The id “{name}” is already taken.</source>
      <translation>ID“{name}”已被占用。</translation>
    </message>
    <message>
      <source>The id “{name}” is already used by entry {number} of {file}.</source>
      <translation>ID“{name}”已被 {file} 的第 {number} 项使用。</translation>
    </message>
    <message>
      <source>The key “{key}” stands twice in one object.</source>
      <translation>键“{key}”在同一对象中出现了两次。</translation>
    </message>
    <message>
      <source>The language changes when Buff Studio next starts.</source>
      <translation>下次启动 Buff Studio 时切换语言。</translation>
    </message>
    <message>
      <source>The largest of several</source>
      <translation>取最大值</translation>
    </message>
    <message>
      <source>The layout for authoring</source>
      <translation>用于编辑的布局</translation>
    </message>
    <message>
      <source>The layout with the debugger's panels</source>
      <translation>带调试面板的布局</translation>
    </message>
    <message>
      <source>The least time between two runs.</source>
      <translation>两次触发的最短间隔。</translation>
    </message>
    <message>
      <source>The longest time left</source>
      <translation>最长的剩余时间</translation>
    </message>
    <message>
      <source>The mapping needs a sheet of effects. Import the whole folder.</source>
      <translation>此映射需要效果表。请导入整个文件夹。</translation>
    </message>
    <message>
      <source>The mapping's table of stats lacks this one.</source>
      <translation>映射的属性对照表中没有这一项。</translation>
    </message>
    <message>
      <source>The minimum is above the maximum.</source>
      <translation>下限大于上限。</translation>
    </message>
    <message>
      <source>The most turns left</source>
      <translation>最多的剩余回合</translation>
    </message>
    <message>
      <source>The new application</source>
      <translation>新的这次施加</translation>
    </message>
    <message>
      <source>The new duration</source>
      <translation>新的持续时间</translation>
    </message>
    <message>
      <source>The new duration, if empty.</source>
      <translation>留空则为新的持续时间。</translation>
    </message>
    <message>
      <source>The newest go first.</source>
      <translation>最新的先移除。</translation>
    </message>
    <message>
      <source>The open project, {name}</source>
      <translation>当前项目 {name}</translation>
    </message>
    <message>
      <source>The other party</source>
      <translation>对方</translation>
    </message>
    <message>
      <source>The other party of the event</source>
      <translation>事件的另一方</translation>
    </message>
    <message>
      <source>The pet, trap or skill that delivered it.</source>
      <translation>实际施加它的宠物、陷阱或技能。</translation>
    </message>
    <message>
      <source>The plugin “{name}” failed to load: {error}.</source>
      <translation>插件“{name}”加载失败：{error}。</translation>
    </message>
    <message>
      <source>The plugin “{name}” is not installed.</source>
      <translation>插件“{name}”未安装。</translation>
    </message>
    <message>
      <source>The project cannot be opened</source>
      <translation>无法打开项目</translation>
    </message>
    <message>
      <source>The project cannot be read</source>
      <translation>无法读取项目</translation>
    </message>
    <message>
      <source>The project changed meanwhile. Try again.</source>
      <translation>项目在此期间已改变。请重试。</translation>
    </message>
    <message>
      <source>The project has changed since: run again.</source>
      <translation>项目此后已改变：请重新运行。</translation>
    </message>
    <message>
      <source>The project has errors, so nothing was pushed.</source>
      <translation>项目有错误，未推送任何内容。</translation>
    </message>
    <message>
      <source>The re-apply strategy</source>
      <translation>叠加策略</translation>
    </message>
    <message>
      <source>The recorded value, {value}, is from the middle of a change.</source>
      <translation>记录的值 {value} 是变化过程中的中间值。</translation>
    </message>
    <message>
      <source>The request</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>The rest</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>The result depends on which of the two comes first: see the Audit panel.</source>
      <translation>结果取决于两者谁先施加：请查看“审查”面板。</translation>
    </message>
    <message>
      <source>The rule {rule} removes {buff} from {host}</source>
      <translation>规则 {rule} 移除 {host} 的 {buff}</translation>
    </message>
    <message>
      <source>The run changed before it could be kept. Try again.</source>
      <translation>保留之前运行结果已改变。请重试。</translation>
    </message>
    <message>
      <source>The run has not reached the scenario’s end.</source>
      <translation>尚未运行到场景结尾。</translation>
    </message>
    <message>
      <source>The same</source>
      <translation>同上</translation>
    </message>
    <message>
      <source>The same seed gives the same random numbers.</source>
      <translation>种子相同，随机数就相同。</translation>
    </message>
    <message>
      <source>The same sheets, a file each.</source>
      <translation>同样的工作表，每表一个文件。</translation>
    </message>
    <message>
      <source>The same with every seed.</source>
      <translation>所有种子的结果都相同。</translation>
    </message>
    <message>
      <source>The scenario</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>The scenario expects all of this already.</source>
      <translation>场景已包含所有这些预期。</translation>
    </message>
    <message>
      <source>The scenario has errors and cannot run. The Problems panel lists them.</source>
      <translation>场景有错误，无法运行。详见“问题”面板。</translation>
    </message>
    <message>
      <source>The scenario never applies it, so this is a test pattern.</source>
      <translation>场景中从未施加它，因此这里用的是测试序列。</translation>
    </message>
    <message>
      <source>The scenario on the timeline</source>
      <translation>时间轴上的场景</translation>
    </message>
    <message>
      <source>The scenario “{name}” makes more than the {limit:,} records that are kept.</source>
      <translation>场景“{name}”产生的记录超过了 {limit:,} 条的保留上限。</translation>
    </message>
    <message>
      <source>The short “{short}” removes the longer “{long}”, and frees its host early.</source>
      <translation>较短的“{short}”会移除较长的“{long}”，让宿主提前解除控制。</translation>
    </message>
    <message>
      <source>The signal that counts as a turn.</source>
      <translation>算作一回合的信号。</translation>
    </message>
    <message>
      <source>The smallest of several</source>
      <translation>取最小值</translation>
    </message>
    <message>
      <source>The source of a buff that you drop on a card.</source>
      <translation>拖到卡片上的 Buff 以谁为来源。</translation>
    </message>
    <message>
      <source>The spreadsheet has rounded this id. Format its column as text.</source>
      <translation>此 ID 已被表格软件舍入。请把该列的格式设为文本。</translation>
    </message>
    <message>
      <source>The stack limit</source>
      <translation>层数上限</translation>
    </message>
    <message>
      <source>The start of this game's trace has been dropped. Attach again.</source>
      <translation>游戏记录的开头已被丢弃。请重新连接。</translation>
    </message>
    <message>
      <source>The stat that it changes.</source>
      <translation>要修改的属性。</translation>
    </message>
    <message>
      <source>The step was added, but the scenario does not run until its errors are mended.</source>
      <translation>步骤已添加，但修复错误之前场景不会运行。</translation>
    </message>
    <message>
      <source>The target needs to be a number.</source>
      <translation>目标应为数字。</translation>
    </message>
    <message>
      <source>The time scale is now {scale}</source>
      <translation>时间缩放变为 {scale}</translation>
    </message>
    <message>
      <source>The timer</source>
      <translation>定时器</translation>
    </message>
    <message>
      <source>The token is wrong.</source>
      <translation>令牌不正确。</translation>
    </message>
    <message>
      <source>The transfer is committed</source>
      <translation>迁移已提交</translation>
    </message>
    <message>
      <source>The transfer is rolled back</source>
      <translation>迁移已回滚</translation>
    </message>
    <message>
      <source>The triggers of {buffs} come full circle, and stop only because a running trigger is not entered again.</source>
      <translation>{buffs} 的触发器形成闭环，只因运行中的触发器不会重入才停下。</translation>
    </message>
    <message>
      <source>The triggers of {buffs} set each other off until the chain is cut.</source>
      <translation>{buffs} 的触发器互相触发，直到连锁被强制切断。</translation>
    </message>
    <message>
      <source>The true mean is within this, with 95% confidence</source>
      <translation>真实均值在此范围内，置信度 95%</translation>
    </message>
    <message>
      <source>The values that the table is for</source>
      <translation>表格对应的取值</translation>
    </message>
    <message>
      <source>The var that holds what is left of the shield.</source>
      <translation>保存护盾剩余量的变量。</translation>
    </message>
    <message>
      <source>The whole run. Drag to move the view.</source>
      <translation>整次运行。拖动可移动视图。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Then</source>
      <translation>则</translation>
    </message>
    <message>
      <source>Then raise an error</source>
      <translation>随后抛出错误</translation>
    </message>
    <message>
      <source>Then raises an error</source>
      <translation>随后抛出错误</translation>
    </message>
    <message>
      <source>There are {count} columns to paste, but room for {room}.</source>
      <translation>要粘贴 {count} 列，但只容得下 {room} 列。</translation>
    </message>
    <message>
      <source>There are {count} rows to paste, but room for {room}. To add buffs, paste them with a row of column titles that has Id in it.</source>
      <translation>要粘贴 {count} 行，但只容得下 {room} 行。要新增 Buff，请连同含 ID 的标题行一起粘贴。</translation>
    </message>
    <message>
      <source>There is no effect “{name}”.</source>
      <translation>没有效果“{name}”。</translation>
    </message>
    <message>
      <source>There is no field “{x}”.</source>
      <translation>没有字段“{x}”。</translation>
    </message>
    <message>
      <source>There is no key “{key}” here.</source>
      <translation>这里没有“{key}”这个键。</translation>
    </message>
    <message>
      <source>There is no other party here, so this effect does nothing.</source>
      <translation>这里没有“对方”，此效果不起作用。</translation>
    </message>
    <message>
      <source>There is no scenario “{name}”.</source>
      <translation>没有场景“{name}”。</translation>
    </message>
    <message>
      <source>There is no sheet “{name}”.</source>
      <translation>没有工作表“{name}”。</translation>
    </message>
    <message>
      <source>There is no such file or folder.</source>
      <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
      <source>There is no unsaved work to recover.</source>
      <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
      <source>There is no {what} “{name}”.</source>
      <translation>没有 {what}“{name}”。</translation>
    </message>
    <message>
      <source>There is no “{name}” among the {group}.</source>
      <translation>{group} 中没有“{name}”。</translation>
    </message>
    <message>
      <source>There is no “{name}”.</source>
      <translation>“{name}”不存在。</translation>
    </message>
    <message>
      <source>There is nothing earlier to stop on.</source>
      <translation>之前没有可暂停的位置。</translation>
    </message>
    <message>
      <source>There is nothing later to stop on.</source>
      <translation>之后没有可暂停的位置。</translation>
    </message>
    <message>
      <source>These are the first {count}. Type to narrow them.</source>
      <translation>仅显示前 {count} 项。继续输入可缩小范围。</translation>
    </message>
    <message>
      <source>These sheets have a newer format. Update Buff Studio.</source>
      <translation>这些工作表的格式较新。请升级 Buff Studio。</translation>
    </message>
    <message>
      <source>They run at once; their times are ignored.</source>
      <translation>立即执行，忽略各自的时刻。</translation>
    </message>
    <message>
      <source>They run in order when the cast ends.</source>
      <translation>施法结束时依次执行。</translation>
    </message>
    <message>
      <source>They run in order.</source>
      <translation>依次执行。</translation>
    </message>
    <message>
      <source>This JSON is not of the kind that the field holds.</source>
      <translation>这段 JSON 的类型与该字段不符。</translation>
    </message>
    <message>
      <source>This acts on the buff that it is in, and a skill is not a buff.</source>
      <translation>它作用于所在的 Buff，而技能不是 Buff。</translation>
    </message>
    <message>
      <source>This argument is empty.</source>
      <translation>此参数为空。</translation>
    </message>
    <message>
      <source>This buff</source>
      <translation>本 Buff</translation>
    </message>
    <message>
      <source>This buff has errors. The Problems panel shows where.</source>
      <translation>此 Buff 有错误。位置见“问题”面板。</translation>
    </message>
    <message>
      <source>This buff has no such trigger. Add it in the editor first.</source>
      <translation>此 Buff 没有该触发器。请先在编辑器中添加。</translation>
    </message>
    <message>
      <source>This buff has no var called “{name}”.</source>
      <translation>本 Buff 没有名为“{name}”的变量。</translation>
    </message>
    <message>
      <source>This buff's captured numbers</source>
      <translation>本 Buff 记录的变量</translation>
    </message>
    <message>
      <source>This column has no meaning here, so it is only kept in extra.</source>
      <translation>此列没有对应的字段，仅保留在 extra 中。</translation>
    </message>
    <message>
      <source>This column has no place in the definitions, and is left out.</source>
      <translation>此列在定义中没有对应位置，已跳过。</translation>
    </message>
    <message>
      <source>This column is kept in extra.</source>
      <translation>此列保存在附加数据（extra）中。</translation>
    </message>
    <message>
      <source>This could mean any of: {choices}.</source>
      <translation>这可能指以下任意一项：{choices}。</translation>
    </message>
    <message>
      <source>This effect's arguments are empty.</source>
      <translation>此效果的参数为空。</translation>
    </message>
    <message>
      <source>This file has format {version}; this version reads up to {known}. Update Buff Studio.</source>
      <translation>文件的格式版本为 {version}，当前最高支持 {known}。请升级 Buff Studio。</translation>
    </message>
    <message>
      <source>This folder has no *{suffix} file.</source>
      <translation>此文件夹中没有 *{suffix} 文件。</translation>
    </message>
    <message>
      <source>This formula has no saved result. Open and save the file in Excel.</source>
      <translation>此公式没有已保存的结果。请用 Excel 打开并保存该文件。</translation>
    </message>
    <message>
      <source>This formula holds a character that cannot be read.</source>
      <translation>公式中有无法识别的字符。</translation>
    </message>
    <message>
      <source>This is intended</source>
      <translation>这是有意为之</translation>
    </message>
    <message>
      <source>This is not UTF-8 text. Save the file as UTF-8.</source>
      <translation>这不是 UTF-8 文本。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
      <source>This is not a formula: {reason}.</source>
      <translation>这不是有效的公式：{reason}。</translation>
    </message>
    <message>
      <source>This is not a table: {reason}.</source>
      <translation>这不是表格：{reason}。</translation>
    </message>
    <message>
      <source>This is {low} or {high}, by the decimal mark.</source>
      <translation>视小数点符号而定，这可能是 {low} 或 {high}。</translation>
    </message>
    <message>
      <source>This is {value:g}% of the stat. For {percent:g}%, write {percent:g}.</source>
      <translation>这是该属性的 {value:g}%。要表示 {percent:g}%，请写 {percent:g}。</translation>
    </message>
    <message>
      <source>This lasts {ms} milliseconds, less than a frame. Were seconds meant?</source>
      <translation>只持续 {ms} 毫秒，不到一帧。是不是想写秒？</translation>
    </message>
    <message>
      <source>This may hold {limit:,} values.</source>
      <translation>这里最多可包含 {limit:,} 个值。</translation>
    </message>
    <message>
      <source>This may not be empty.</source>
      <translation>这里不能为空。</translation>
    </message>
    <message>
      <source>This needs a tick interval, and the row has none.</source>
      <translation>需要跳间隔，但这一行没有。</translation>
    </message>
    <message>
      <source>This needs a value.</source>
      <translation>这里需要填写。</translation>
    </message>
    <message>
      <source>This needs to be a list of names, in quotes.</source>
      <translation>这里应为名称列表，名称要加引号。</translation>
    </message>
    <message>
      <source>This needs to be a list, in [ ].</source>
      <translation>这里应为列表，用 [ ] 括起。</translation>
    </message>
    <message>
      <source>This needs to be a number, or text in quotes.</source>
      <translation>这里应为数字，或带引号的文本。</translation>
    </message>
    <message>
      <source>This needs to be a number, without quotes.</source>
      <translation>这里应为数字，不加引号。</translation>
    </message>
    <message>
      <source>This needs to be a number.</source>
      <translation>这里应为数字。</translation>
    </message>
    <message>
      <source>This needs to be a whole number, without quotes.</source>
      <translation>这里应为整数，不加引号。</translation>
    </message>
    <message>
      <source>This needs to be a whole number.</source>
      <translation>这里应为整数。</translation>
    </message>
    <message>
      <source>This needs to be an object with “{key}”.</source>
      <translation>这里应为带有“{key}”的对象。</translation>
    </message>
    <message>
      <source>This needs to be an object, in {{ }}.</source>
      <translation>这里应为对象，用 {{ }} 括起。</translation>
    </message>
    <message>
      <source>This needs to be at least {limit:,}.</source>
      <translation>不能小于 {limit:,}。</translation>
    </message>
    <message>
      <source>This needs to be at most {limit:,}.</source>
      <translation>不能大于 {limit:,}。</translation>
    </message>
    <message>
      <source>This needs to be one of: {choices}.</source>
      <translation>这里应为以下之一：{choices}。</translation>
    </message>
    <message>
      <source>This needs to be text, in quotes.</source>
      <translation>这里应为文本，要加引号。</translation>
    </message>
    <message>
      <source>This needs to be true or false, without quotes.</source>
      <translation>这里应为 true 或 false，不加引号。</translation>
    </message>
    <message>
      <source>This needs to be true or false, yes or no, 1 or 0, 是 or 否.</source>
      <translation>这里应为 true 或 false、yes 或 no、1 或 0、是或否。</translation>
    </message>
    <message>
      <source>This number is too large.</source>
      <translation>这个数太大了。</translation>
    </message>
    <message>
      <source>This project has no attributes</source>
      <translation>本项目没有属性</translation>
    </message>
    <message>
      <source>This project has no buffs yet.</source>
      <translation>本项目还没有 Buff。</translation>
    </message>
    <message>
      <source>This project has no scenarios.</source>
      <translation>本项目没有场景。</translation>
    </message>
    <message>
      <source>This rule has errors, so it does nothing. The Problems panel shows where.</source>
      <translation>此规则有错误，不起作用。位置见“问题”面板。</translation>
    </message>
    <message>
      <source>This run is the same as the pinned one. Change a number.</source>
      <translation>本次运行与固定的相同。改个数值试试。</translation>
    </message>
    <message>
      <source>This sheet is not imported.</source>
      <translation>此工作表不会导入。</translation>
    </message>
    <message>
      <source>This tick's number, from 1</source>
      <translation>当前是第几跳，从 1 起</translation>
    </message>
    <message>
      <source>This time is too long.</source>
      <translation>这个时间太长了。</translation>
    </message>
    <message>
      <source>Thorns</source>
      <translation>反伤</translation>
    </message>
    <message>
      <source>Those where</source>
      <translation>筛选条件</translation>
    </message>
    <message>
      <source>Tick</source>
      <translation>跳</translation>
    </message>
    <message>
      <source>Tick at once</source>
      <translation>立即首跳</translation>
    </message>
    <message>
      <source>Tick every</source>
      <translation>跳间隔</translation>
    </message>
    <message>
      <source>Tick of {name} on {host}</source>
      <translation>{host} 的 {name} 下一跳</translation>
    </message>
    <message>
      <source>Tick {number} of {buff} on {host}</source>
      <translation>{host} 的 {buff} 第 {number} 跳</translation>
    </message>
    <message>
      <source>Ticks, triggers and effects</source>
      <translation>跳、触发器与效果</translation>
    </message>
    <message>
      <source>Ties go by order of attachment.</source>
      <translation>相同时按挂载顺序。</translation>
    </message>
    <message>
      <source>Time bomb</source>
      <translation>定时炸弹</translation>
    </message>
    <message>
      <source>Time is up for {buff} on {host}: stacks {by:+}</source>
      <translation>{host} 的 {buff} 时间到：层数 {by:+}</translation>
    </message>
    <message>
      <source>Time is up for {skill} of {host}</source>
      <translation>{host} 的 {skill} 时间到</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>剩余时间</translation>
    </message>
    <message>
      <source>Time left, in milliseconds</source>
      <translation>剩余时间（毫秒）</translation>
    </message>
    <message>
      <source>Time of death</source>
      <translation>死亡时间</translation>
    </message>
    <message>
      <source>Time remaining cannot be followed here. Use a tick instead.</source>
      <translation>这里无法跟踪剩余时间，请改用每跳触发。</translation>
    </message>
    <message>
      <source>Time scale</source>
      <translation>时间缩放</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Timeout</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>Timer schedule failed</source>
      <translation>定时器设置失败</translation>
    </message>
    <message>
      <source>Timer set</source>
      <translation>设置定时器</translation>
    </message>
    <message>
      <source>Timers</source>
      <translation>定时器</translation>
    </message>
    <message>
      <source>Timers, counters and random numbers</source>
      <translation>定时器、计数与随机数</translation>
    </message>
    <message>
      <source>Times</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Times are whole milliseconds. For seconds write 1.5 s.</source>
      <translation>时间须为整数毫秒。要表示秒，请写 1.5 s。</translation>
    </message>
    <message>
      <source>To</source>
      <translation>作用于</translation>
    </message>
    <message>
      <source>To repeat a step, give both “every_ms” and “times”.</source>
      <translation>要重复步骤，请同时填写重复间隔（every_ms）和次数（times）。</translation>
    </message>
    <message>
      <source>To {subscriber}</source>
      <translation>发给 {subscriber}</translation>
    </message>
    <message>
      <source>To {value}: {cause}</source>
      <translation>变为 {value}：{cause}</translation>
    </message>
    <message>
      <source>Toggle breakpoint</source>
      <translation>切换断点</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Traces (*{suffix})</source>
      <translation>战斗记录 (*{suffix})</translation>
    </message>
    <message>
      <source>Traces (*{suffix});;All files (*)</source>
      <translation>战斗记录 (*{suffix});;所有文件 (*)</translation>
    </message>
    <message>
      <source>Trigger</source>
      <translation>触发器</translation>
    </message>
    <message>
      <source>Trigger counted</source>
      <translation>触发计数</translation>
    </message>
    <message>
      <source>Trigger did not fire</source>
      <translation>触发器未触发</translation>
    </message>
    <message>
      <source>Trigger loop</source>
      <translation>触发循环</translation>
    </message>
    <message>
      <source>Trigger {number}</source>
      <translation>触发器 {number}</translation>
    </message>
    <message>
      <source>Triggers</source>
      <translation>触发器</translation>
    </message>
    <message>
      <source>Triggers before receiving a buff</source>
      <translation>“获得 Buff 前”触发器</translation>
    </message>
    <message>
      <source>Try a field over a range</source>
      <translation>在一定范围内尝试某个字段</translation>
    </message>
    <message>
      <source>Try this rule earlier</source>
      <translation>提前尝试此规则</translation>
    </message>
    <message>
      <source>Try this rule later</source>
      <translation>推后尝试此规则</translation>
    </message>
    <message>
      <source>Turn signal</source>
      <translation>回合信号</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>第 {number} 回合</translation>
    </message>
    <message>
      <source>Turns</source>
      <translation>回合</translation>
    </message>
    <message>
      <source>Turns left</source>
      <translation>剩余回合</translation>
    </message>
    <message>
      <source>Two of the pasted columns have the same title.</source>
      <translation>粘贴的内容中有两列标题相同。</translation>
    </message>
    <message>
      <source>Two plugins have the id “{name}”.</source>
      <translation>有两个插件的 ID 都是“{name}”。</translation>
    </message>
    <message>
      <source>Type to change all selected cells of a column. Italics are inherited.</source>
      <translation>直接输入可修改一列中所有选中的单元格。斜体为继承值。</translation>
    </message>
    <message>
      <source>Unbounded duration</source>
      <translation>时长无上限</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo: {change}</source>
      <translation>撤销：{change}</translation>
    </message>
    <message>
      <source>Undone: {change}</source>
      <translation>已撤销：{change}</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unknown application strategy</source>
      <translation>未知的叠加策略</translation>
    </message>
    <message>
      <source>Unless the host sets its own. If empty: 0, or a pool's maximum.</source>
      <translation>宿主可另行设置。留空为 0，资源则为上限。</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消固定</translation>
    </message>
    <message>
      <source>Unpin row</source>
      <translation>取消置顶</translation>
    </message>
    <message>
      <source>Unreachable stacks</source>
      <translation>叠不满层</translation>
    </message>
    <message>
      <source>Unremovable</source>
      <translation>不可移除</translation>
    </message>
    <message>
      <source>Unsaved changes</source>
      <translation>未保存的修改</translation>
    </message>
    <message>
      <source>Until removed</source>
      <translation>直到被移除</translation>
    </message>
    <message>
      <source>Until the last step</source>
      <translation>到最后一步</translation>
    </message>
    <message>
      <source>Until the last step, if empty.</source>
      <translation>留空则到最后一步为止。</translation>
    </message>
    <message>
      <source>Unused</source>
      <translation>未使用</translation>
    </message>
    <message>
      <source>Uptime</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <source>Usages of “{name}”: {count}</source>
      <translation>“{name}”的引用：{count} 处</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>采用</translation>
    </message>
    <message>
      <source>Use the language of the desktop</source>
      <translation>使用桌面的语言</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Value in</source>
      <translation>数值位于</translation>
    </message>
    <message>
      <source>Value that differs</source>
      <translation>随等级变化的值</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Var</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Vars</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Vars changed</source>
      <translation>变量改变</translation>
    </message>
    <message>
      <source>Vars, strength and duration</source>
      <translation>变量、强度和持续时间</translation>
    </message>
    <message>
      <source>Vectors are made from scenarios, and this project has none.</source>
      <translation>测试向量由场景生成，而本项目没有场景。</translation>
    </message>
    <message>
      <source>Via</source>
      <translation>经由</translation>
    </message>
    <message>
      <source>Vulnerability</source>
      <translation>易伤</translation>
    </message>
    <message>
      <source>Waiting in the queue</source>
      <translation>队列中等待</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Wasted at the cap</source>
      <translation>满层浪费</translation>
    </message>
    <message>
      <source>Watch and steer a running game that has opened a link.</source>
      <translation>观察并操控已开放连接的运行中游戏。</translation>
    </message>
    <message>
      <source>Weaker suppressed</source>
      <translation>压制较弱者</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>What a second application does.</source>
      <translation>再次施加时如何处理。</translation>
    </message>
    <message>
      <source>What do you want to save?</source>
      <translation>要保存什么？</translation>
    </message>
    <message>
      <source>What each scenario must produce, to check a game's own runtime against.</source>
      <translation>每个场景应有的输出，用于校验游戏自己的运行时。</translation>
    </message>
    <message>
      <source>What fails</source>
      <translation>失败环节</translation>
    </message>
    <message>
      <source>What goes wrong</source>
      <translation>故障类型</translation>
    </message>
    <message>
      <source>What happens</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>What happens to the stacks when time runs out.</source>
      <translation>时间耗尽时层数如何处理。</translation>
    </message>
    <message>
      <source>What happens when one buff meets another</source>
      <translation>一个 Buff 遇到另一个时的结果</translation>
    </message>
    <message>
      <source>What is here now did not come from the last export, and would be replaced:

{paths}</source>
      <translation>以下内容并非来自上一次导出，将被替换：

{paths}</translation>
    </message>
    <message>
      <source>What it does</source>
      <translation>效果说明</translation>
    </message>
    <message>
      <source>What makes an application count as a re-application.</source>
      <translation>怎样才算重复施加。</translation>
    </message>
    <message>
      <source>What other definitions and the game call it. References follow a change.</source>
      <translation>其他定义和游戏引用它的名字。修改后引用会同步更新。</translation>
    </message>
    <message>
      <source>What people see.</source>
      <translation>显示给人看的名字。</translation>
    </message>
    <message>
      <source>What the buff does, and when.</source>
      <translation>Buff 在什么时机做什么。</translation>
    </message>
    <message>
      <source>Whatever does, the host ends in just one world.</source>
      <translation>无论出什么故障，宿主最终只在一个世界里。</translation>
    </message>
    <message>
      <source>When</source>
      <translation>时机</translation>
    </message>
    <message>
      <source>When a condition turns true</source>
      <translation>条件变为真时</translation>
    </message>
    <message>
      <source>When applied</source>
      <translation>施加时</translation>
    </message>
    <message>
      <source>When applying</source>
      <translation>当施加</translation>
    </message>
    <message>
      <source>When it ends in any way</source>
      <translation>以任何方式结束时</translation>
    </message>
    <message>
      <source>When it gains stacks</source>
      <translation>叠层时</translation>
    </message>
    <message>
      <source>When it runs out</source>
      <translation>自然到期时</translation>
    </message>
    <message>
      <source>When refreshed</source>
      <translation>刷新时</translation>
    </message>
    <message>
      <source>When this turns true ({condition})</source>
      <translation>当条件变为真时（{condition}）</translation>
    </message>
    <message>
      <source>When, and by whom, the buff is applied</source>
      <translation>Buff 在何时、由谁施加</translation>
    </message>
    <message>
      <source>Whether it has a buff or tag</source>
      <translation>是否带有某 Buff 或标签</translation>
    </message>
    <message>
      <source>Whether it is casting</source>
      <translation>是否正在施法</translation>
    </message>
    <message>
      <source>Whether it lives</source>
      <translation>是否存活</translation>
    </message>
    <message>
      <source>Which column has the ids? The headings are: {names}.</source>
      <translation>哪一列是 ID？表头有：{names}。</translation>
    </message>
    <message>
      <source>Which hits</source>
      <translation>哪几次命中</translation>
    </message>
    <message>
      <source>While running: {reason}.</source>
      <translation>运行时：{reason}。</translation>
    </message>
    <message>
      <source>Who counts as dealing the damage or applying the buff.</source>
      <translation>伤害或 Buff 算作由谁造成。</translation>
    </message>
    <message>
      <source>Who has the buff</source>
      <translation>持有 Buff 的宿主</translation>
    </message>
    <message>
      <source>Who receives the effect</source>
      <translation>效果的目标</translation>
    </message>
    <message>
      <source>Whole sweep</source>
      <translation>整个扫描</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>为什么？</translation>
    </message>
    <message>
      <source>With health</source>
      <translation>复活后生命</translation>
    </message>
    <message>
      <source>With seed {seed}, too much happens to be measured.</source>
      <translation>种子为 {seed} 时事件过多，无法统计。</translation>
    </message>
    <message>
      <source>With the base values of {host}, cast by {source}.</source>
      <translation>按 {host} 的基础值计算，施加者为 {source}。</translation>
    </message>
    <message>
      <source>With {values}: {error}</source>
      <translation>取 {values} 时：{error}</translation>
    </message>
    <message>
      <source>Within</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>Without its sign</source>
      <translation>绝对值</translation>
    </message>
    <message>
      <source>Work out the rest of a run that was stopped</source>
      <translation>继续算完已停止的运行</translation>
    </message>
    <message>
      <source>Worked out wherever it is used.</source>
      <translation>在引用处求值。</translation>
    </message>
    <message>
      <source>Write ** for a power.</source>
      <translation>乘方请写 **。</translation>
    </message>
    <message>
      <source>Write a share as 25% or 0.25.</source>
      <translation>比例请写作 25% 或 0.25。</translation>
    </message>
    <message>
      <source>Write a sweep as FIELD=FROM:TO:STEPS, not “{text}”.</source>
      <translation>扫描应写作 FIELD=FROM:TO:STEPS，而不是“{text}”。</translation>
    </message>
    <message>
      <source>Write a time such as 1.5 s or 200 ms, or a formula.</source>
      <translation>请输入时间（如 1.5 s、200 ms）或公式。</translation>
    </message>
    <message>
      <source>Write a time such as 1.5 s, 200 ms or 2 min.</source>
      <translation>请输入时间，如 1.5 s、200 ms 或 2 min。</translation>
    </message>
    <message>
      <source>Write pairs such as: power = 5; level = 2.</source>
      <translation>请成对书写，如：power = 5; level = 2。</translation>
    </message>
    <message>
      <source>Write the files that have changed</source>
      <translation>写入有改动的文件</translation>
    </message>
    <message>
      <source>Write the project out for the game, for Excel or for Luban</source>
      <translation>导出项目，供游戏、Excel 或 Luban 使用</translation>
    </message>
    <message>
      <source>Write the whole project to another place, and go on there</source>
      <translation>把整个项目写到别处，并在那里继续</translation>
    </message>
    <message>
      <source>Write this run as Chrome trace JSON</source>
      <translation>将本次运行写为 Chrome trace JSON</translation>
    </message>
    <message>
      <source>Write true and false in small letters.</source>
      <translation>true 和 false 要小写。</translation>
    </message>
    <message>
      <source>Write what the game did as a file that replays it.</source>
      <translation>把游戏过程写成可回放的文件。</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Zero duration</source>
      <translation>持续时间为零</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Zoom to this stretch</source>
      <translation>缩放到此时段</translation>
    </message>
    <message>
      <source>[{table}] by {level}</source>
      <translation>按 {level} 取 [{table}]</translation>
    </message>
    <message>
      <source>a buff or tag blocks it</source>
      <translation>被 Buff 或标签阻止</translation>
    </message>
    <message>
      <source>a cast of equal or higher priority is under way</source>
      <translation>正在进行优先级相同或更高的施法</translation>
    </message>
    <message>
      <source>a command removed it</source>
      <translation>被指令移除</translation>
    </message>
    <message>
      <source>a definition</source>
      <translation>定义</translation>
    </message>
    <message>
      <source>a formula or an effect failed</source>
      <translation>公式或效果出错</translation>
    </message>
    <message>
      <source>a mutex rule cancels both</source>
      <translation>互斥规则使双方抵消</translation>
    </message>
    <message>
      <source>a mutex rule rejects it</source>
      <translation>被互斥规则拒绝</translation>
    </message>
    <message>
      <source>a mutex rule removed it</source>
      <translation>被互斥规则移除</translation>
    </message>
    <message>
      <source>a new application replaced it</source>
      <translation>被新的施加替换</translation>
    </message>
    <message>
      <source>a snapshot was loaded</source>
      <translation>载入了快照</translation>
    </message>
    <message>
      <source>a trigger cancelled it</source>
      <translation>被触发器取消</translation>
    </message>
    <message>
      <source>a {percent}% chance comes up</source>
      <translation>{percent}% 概率判定成功</translation>
    </message>
    <message>
      <source>absorbs the damage out of {name}, ending when it is spent</source>
      <translation>用 {name} 吸收伤害，耗尽即结束</translation>
    </message>
    <message>
      <source>active</source>
      <translation>生效中</translation>
    </message>
    <message>
      <source>active → refreshing → active</source>
      <translation>生效 → 刷新中 → 生效</translation>
    </message>
    <message>
      <source>active → removing</source>
      <translation>生效 → 移除中</translation>
    </message>
    <message>
      <source>added in the studio</source>
      <translation>在编辑器中添加</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>all allies</source>
      <translation>所有友方</translation>
    </message>
    <message>
      <source>all enemies</source>
      <translation>所有敌方</translation>
    </message>
    <message>
      <source>an effect removed it</source>
      <translation>被效果移除</translation>
    </message>
    <message>
      <source>and {count:,} more</source>
      <translation>及另外 {count:,} 项</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>及另外 {count} 项</translation>
    </message>
    <message>
      <source>applies {buff} to {who}</source>
      <translation>对{who}施加 {buff}</translation>
    </message>
    <message>
      <source>applying</source>
      <translation>施加中</translation>
    </message>
    <message>
      <source>applying → active</source>
      <translation>施加中 → 生效</translation>
    </message>
    <message>
      <source>at {seconds:.3f} s</source>
      <translation>{seconds:.3f} 秒处</translation>
    </message>
    <message>
      <source>attach</source>
      <translation>挂载</translation>
    </message>
    <message>
      <source>attached</source>
      <translation>已挂载</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>by chance</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>cancels it</source>
      <translation>将其取消</translation>
    </message>
    <message>
      <source>casting</source>
      <translation>施法中</translation>
    </message>
    <message>
      <source>chance(0.25) holds one time in four</source>
      <translation>chance(0.25) 有四分之一的概率成立</translation>
    </message>
    <message>
      <source>change stacks</source>
      <translation>改变层数</translation>
    </message>
    <message>
      <source>changes the cooldown of {skills} on {who} by {by}</source>
      <translation>使{who}的 {skills} 冷却改变 {by}</translation>
    </message>
    <message>
      <source>changes the stacks of {buffs} on {who} by {by}</source>
      <translation>使{who}身上 {buffs} 的层数改变 {by}</translation>
    </message>
    <message>
      <source>changes this buff's stacks by {by}</source>
      <translation>使本 Buff 的层数改变 {by}</translation>
    </message>
    <message>
      <source>changes {attribute} of {who} by {by}</source>
      <translation>使{who}的 {attribute} 改变 {by}</translation>
    </message>
    <message>
      <source>clamp(value, low, high)</source>
      <translation>clamp(值, 下限, 上限)</translation>
    </message>
    <message>
      <source>damage</source>
      <translation>伤害</translation>
    </message>
    <message>
      <source>deals damage to {who} equal to {amount}</source>
      <translation>对{who}造成 {amount} 的伤害</translation>
    </message>
    <message>
      <source>deals {amount} damage to {who}</source>
      <translation>对{who}造成 {amount} 点伤害</translation>
    </message>
    <message>
      <source>depleted</source>
      <translation>耗尽</translation>
    </message>
    <message>
      <source>depth {depth}</source>
      <translation>深度 {depth}</translation>
    </message>
    <message>
      <source>detach</source>
      <translation>卸载</translation>
    </message>
    <message>
      <source>detached</source>
      <translation>已卸载</translation>
    </message>
    <message>
      <source>died</source>
      <translation>死亡</translation>
    </message>
    <message>
      <source>dispelled</source>
      <translation>被驱散</translation>
    </message>
    <message>
      <source>division by zero</source>
      <translation>除数为零</translation>
    </message>
    <message>
      <source>due now</source>
      <translation>此刻到期</translation>
    </message>
    <message>
      <source>endless</source>
      <translation>永久</translation>
    </message>
    <message>
      <source>expected 'else' after 'if' expression</source>
      <translation>if 后面缺少 else</translation>
    </message>
    <message>
      <source>expired</source>
      <translation>到期</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>failed: {reason}</source>
      <translation>失败：{reason}</translation>
    </message>
    <message>
      <source>false</source>
      <translation>假</translation>
    </message>
    <message>
      <source>false now</source>
      <translation>当前为假</translation>
    </message>
    <message>
      <source>from number {count:,}</source>
      <translation>从第 {count:,} 次起</translation>
    </message>
    <message>
      <source>got {actual}</source>
      <translation>实际 {actual}</translation>
    </message>
    <message>
      <source>heal</source>
      <translation>治疗</translation>
    </message>
    <message>
      <source>heals {who} by {amount}</source>
      <translation>为{who}回复 {amount} 点生命</translation>
    </message>
    <message>
      <source>host detached</source>
      <translation>宿主卸载</translation>
    </message>
    <message>
      <source>host died</source>
      <translation>宿主死亡</translation>
    </message>
    <message>
      <source>host transferred</source>
      <translation>宿主转移</translation>
    </message>
    <message>
      <source>if {formula}</source>
      <translation>如果 {formula}</translation>
    </message>
    <message>
      <source>in {length}</source>
      <translation>{length} 后</translation>
    </message>
    <message>
      <source>instant</source>
      <translation>瞬时</translation>
    </message>
    <message>
      <source>interrupted</source>
      <translation>被打断</translation>
    </message>
    <message>
      <source>interrupts casts of {who} below priority {priority}</source>
      <translation>打断{who}优先级低于 {priority} 的施法</translation>
    </message>
    <message>
      <source>invalid decimal literal</source>
      <translation>数字写法有误</translation>
    </message>
    <message>
      <source>invalid syntax</source>
      <translation>语法错误</translation>
    </message>
    <message>
      <source>invalid syntax. Perhaps you forgot a comma</source>
      <translation>语法错误，可能漏了逗号或运算符</translation>
    </message>
    <message>
      <source>it and {blocker} cancel out under {rule}</source>
      <translation>按规则 {rule} 与 {blocker} 相互抵消</translation>
    </message>
    <message>
      <source>it could not be restored</source>
      <translation>无法恢复</translation>
    </message>
    <message>
      <source>it has run as often as it may</source>
      <translation>触发次数已用完</translation>
    </message>
    <message>
      <source>it is already running</source>
      <translation>它正在运行</translation>
    </message>
    <message>
      <source>it is already there</source>
      <translation>它已经存在</translation>
    </message>
    <message>
      <source>it is at its stack limit</source>
      <translation>已达层数上限</translation>
    </message>
    <message>
      <source>it is on cooldown</source>
      <translation>正在冷却</translation>
    </message>
    <message>
      <source>it is unremovable</source>
      <translation>它不可移除</translation>
    </message>
    <message>
      <source>it would last less than 1 ms</source>
      <translation>持续时间不足 1 毫秒</translation>
    </message>
    <message>
      <source>its buff is suppressed</source>
      <translation>所属 Buff 被压制</translation>
    </message>
    <message>
      <source>its condition does not hold</source>
      <translation>条件不满足</translation>
    </message>
    <message>
      <source>its host died</source>
      <translation>宿主死亡</translation>
    </message>
    <message>
      <source>its host moved to another world</source>
      <translation>宿主迁移到了另一个世界</translation>
    </message>
    <message>
      <source>its host was detached</source>
      <translation>宿主已卸载</translation>
    </message>
    <message>
      <source>its strategy failed</source>
      <translation>其策略出错</translation>
    </message>
    <message>
      <source>its strategy is not registered</source>
      <translation>其策略未注册</translation>
    </message>
    <message>
      <source>its strength</source>
      <translation>自身强度</translation>
    </message>
    <message>
      <source>its time ran out</source>
      <translation>时间耗尽</translation>
    </message>
    <message>
      <source>its timer could not be set</source>
      <translation>无法设置其定时器</translation>
    </message>
    <message>
      <source>kept</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>link ended</source>
      <translation>关联结束</translation>
    </message>
    <message>
      <source>load</source>
      <translation>读档</translation>
    </message>
    <message>
      <source>makes the amount {value}</source>
      <translation>将数值改为 {value}</translation>
    </message>
    <message>
      <source>multiples of {count:,}</source>
      <translation>每 {count:,} 次</translation>
    </message>
    <message>
      <source>never</source>
      <translation>从未</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no answer came in time</source>
      <translation>未及时收到应答</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>无变化</translation>
    </message>
    <message>
      <source>no limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>no problem</source>
      <translation>没有问题</translation>
    </message>
    <message>
      <source>no stacks or shield were left</source>
      <translation>层数或护盾耗尽</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not ({condition})</source>
      <translation>非（{condition}）</translation>
    </message>
    <message>
      <source>not mapped</source>
      <translation>未映射</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>nothing happens</source>
      <translation>无事发生</translation>
    </message>
    <message>
      <source>nothing yet</source>
      <translation>暂无效果</translation>
    </message>
    <message>
      <source>off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>on</source>
      <translation>生效</translation>
    </message>
    <message>
      <source>on {host}</source>
      <translation>宿主为 {host}</translation>
    </message>
    <message>
      <source>only number {count:,}</source>
      <translation>仅第 {count:,} 次</translation>
    </message>
    <message>
      <source>pick(level, first, second, …)</source>
      <translation>pick(等级, 第一项, 第二项, …)</translation>
    </message>
    <message>
      <source>problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>queued {event}</source>
      <translation>入队 {event}</translation>
    </message>
    <message>
      <source>random number</source>
      <translation>随机数</translation>
    </message>
    <message>
      <source>random(low, high)</source>
      <translation>random(下限, 上限)</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>ready in {length}</source>
      <translation>{length} 后就绪</translation>
    </message>
    <message>
      <source>refreshing</source>
      <translation>刷新中</translation>
    </message>
    <message>
      <source>released</source>
      <translation>已释放</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>remove by source</source>
      <translation>按来源移除</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>removed by mutex</source>
      <translation>互斥移除</translation>
    </message>
    <message>
      <source>removes this buff</source>
      <translation>移除本 Buff</translation>
    </message>
    <message>
      <source>removes up to {limit} {buffs} from {who}</source>
      <translation>移除{who}身上最多 {limit} 个 {buffs}</translation>
    </message>
    <message>
      <source>removes {buffs} from {who}</source>
      <translation>移除{who}身上的 {buffs}</translation>
    </message>
    <message>
      <source>removing</source>
      <translation>移除中</translation>
    </message>
    <message>
      <source>removing → removed</source>
      <translation>移除中 → 已移除</translation>
    </message>
    <message>
      <source>replaced</source>
      <translation>被替换</translation>
    </message>
    <message>
      <source>revived</source>
      <translation>复活</translation>
    </message>
    <message>
      <source>revives {who} with {health} health</source>
      <translation>复活{who}，生命为 {health}</translation>
    </message>
    <message>
      <source>rotation</source>
      <translation>循环</translation>
    </message>
    <message>
      <source>sends the signal {name} to {who}</source>
      <translation>向{who}发送信号 {name}</translation>
    </message>
    <message>
      <source>set</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>sets {name} to {value}</source>
      <translation>将 {name} 设为 {value}</translation>
    </message>
    <message>
      <source>snapshot loaded</source>
      <translation>载入快照</translation>
    </message>
    <message>
      <source>stacks</source>
      <translation>层数</translation>
    </message>
    <message>
      <source>subscribe</source>
      <translation>订阅</translation>
    </message>
    <message>
      <source>suppressed</source>
      <translation>被压制</translation>
    </message>
    <message>
      <source>tags the hit as {tag}</source>
      <translation>将本次命中标记为 {tag}</translation>
    </message>
    <message>
      <source>the caster</source>
      <translation>施加者</translation>
    </message>
    <message>
      <source>the event</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>the hit's amount</source>
      <translation>本次数值</translation>
    </message>
    <message>
      <source>the host</source>
      <translation>宿主</translation>
    </message>
    <message>
      <source>the host is dead</source>
      <translation>宿主已死亡</translation>
    </message>
    <message>
      <source>the host is not attached</source>
      <translation>宿主未挂载</translation>
    </message>
    <message>
      <source>the last buff that held it ended</source>
      <translation>最后一个维持它的 Buff 已结束</translation>
    </message>
    <message>
      <source>the milliseconds left</source>
      <translation>剩余毫秒数</translation>
    </message>
    <message>
      <source>the other party</source>
      <translation>对方</translation>
    </message>
    <message>
      <source>the receiver</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>the request is not valid</source>
      <translation>请求无效</translation>
    </message>
    <message>
      <source>the result is not a number</source>
      <translation>结果不是数字</translation>
    </message>
    <message>
      <source>the result is too large, or not a number</source>
      <translation>结果太大或不是数字</translation>
    </message>
    <message>
      <source>the rule {rule} rejects it</source>
      <translation>被规则 {rule} 拒绝</translation>
    </message>
    <message>
      <source>the snapshot holds it twice</source>
      <translation>它在快照中出现了两次</translation>
    </message>
    <message>
      <source>the snapshot is not valid</source>
      <translation>快照无效</translation>
    </message>
    <message>
      <source>the stack limit</source>
      <translation>层数上限</translation>
    </message>
    <message>
      <source>the system is not running</source>
      <translation>系统未运行</translation>
    </message>
    <message>
      <source>the system was released</source>
      <translation>系统已释放</translation>
    </message>
    <message>
      <source>the tick's number</source>
      <translation>当前跳数</translation>
    </message>
    <message>
      <source>the turns left</source>
      <translation>剩余回合数</translation>
    </message>
    <message>
      <source>the two worlds have different definitions</source>
      <translation>两个世界的定义不同</translation>
    </message>
    <message>
      <source>there is no such definition</source>
      <translation>没有这个定义</translation>
    </message>
    <message>
      <source>there is nobody to receive it</source>
      <translation>没有可作用的目标</translation>
    </message>
    <message>
      <source>time ×{scale}</source>
      <translation>时间 ×{scale}</translation>
    </message>
    <message>
      <source>to {subscribers}</source>
      <translation>发给 {subscribers}</translation>
    </message>
    <message>
      <source>transfer</source>
      <translation>转移</translation>
    </message>
    <message>
      <source>true</source>
      <translation>真</translation>
    </message>
    <message>
      <source>true now</source>
      <translation>当前为真</translation>
    </message>
    <message>
      <source>unmatched ')'</source>
      <translation>多了一个右括号</translation>
    </message>
    <message>
      <source>unterminated string literal (detected at line 1)</source>
      <translation>引号没有闭合</translation>
    </message>
    <message>
      <source>when {formula} turns true</source>
      <translation>当 {formula} 变为真</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>{added:,} added, {changed:,} changed, {same:,} unchanged.</source>
      <translation>新增 {added:,} 项，修改 {changed:,} 项，{same:,} 项未变。</translation>
    </message>
    <message>
      <source>{amount} ({percent}%)</source>
      <translation>{amount}（{percent}%）</translation>
    </message>
    <message>
      <source>{amount} damage</source>
      <translation>伤害 {amount}</translation>
    </message>
    <message>
      <source>{amount} damage is on its way to {host}</source>
      <translation>{host} 即将受到 {amount} 点伤害</translation>
    </message>
    <message>
      <source>{amount} healing</source>
      <translation>治疗 {amount}</translation>
    </message>
    <message>
      <source>{amount} healing is on its way to {host}</source>
      <translation>{host} 即将受到 {amount} 点治疗</translation>
    </message>
    <message>
      <source>{blocker} is in the way under {rule}</source>
      <translation>按规则 {rule} 被 {blocker} 阻挡</translation>
    </message>
    <message>
      <source>{buff} allows {limit} stacks, but one user of {appliers} gets it to {most}: stacks run out before more arrive.</source>
      <translation>{buff} 可叠 {limit} 层，但单人使用 {appliers} 只能叠到 {most} 层：新层到来前旧层已到期。</translation>
    </message>
    <message>
      <source>{buff} allows {limit} stacks, but stops at {most} however often applied.</source>
      <translation>{buff} 可叠 {limit} 层，但无论施加多频繁都只到 {most} 层。</translation>
    </message>
    <message>
      <source>{buff} expires on {host}</source>
      <translation>{host} 的 {buff} 到期</translation>
    </message>
    <message>
      <source>{buff} has left {host}</source>
      <translation>{host} 失去 {buff}</translation>
    </message>
    <message>
      <source>{buff} has left {host} with {left} to go</source>
      <translation>{host} 失去 {buff}，当时剩余 {left}</translation>
    </message>
    <message>
      <source>{buff} is timed, but {applier} alone keeps it up with no gap.</source>
      <translation>{buff} 有时限，但仅靠 {applier} 就能无缝覆盖。</translation>
    </message>
    <message>
      <source>{buff} never ticks while it is kept up: each application restarts its period of {period} before that is over.</source>
      <translation>{buff} 在被持续续上时不会跳：每次施加都会在 {period} 的周期结束前将其重置。</translation>
    </message>
    <message>
      <source>{buff} never ticks: it ends after {duration}, and its first tick is due at {period}.</source>
      <translation>{buff} 一次也不会跳：它在 {duration} 后结束，而首跳在 {period}。</translation>
    </message>
    <message>
      <source>{buff} on {host}</source>
      <translation>{host} 身上的 {buff}</translation>
    </message>
    <message>
      <source>{buff} on {host} has new values: {values}</source>
      <translation>{host} 的 {buff} 数值更新：{values}</translation>
    </message>
    <message>
      <source>{buff} on {host} is linked to {holders}</source>
      <translation>{host} 的 {buff} 关联到 {holders}</translation>
    </message>
    <message>
      <source>{buff} on {host} is no longer suppressed</source>
      <translation>{host} 的 {buff} 解除压制</translation>
    </message>
    <message>
      <source>{buff} on {host} is now ×{stacks}</source>
      <translation>{host} 的 {buff} 变为 ×{stacks}</translation>
    </message>
    <message>
      <source>{buff} on {host} is refreshed</source>
      <translation>{host} 的 {buff} 被刷新</translation>
    </message>
    <message>
      <source>{buff} on {host} is suppressed by {by} under {rule}</source>
      <translation>{host} 的 {buff} 按规则 {rule} 被 {by} 压制</translation>
    </message>
    <message>
      <source>{buff} ×{stacks} is on {host} for {left}</source>
      <translation>{host} 获得 {buff} ×{stacks}，持续 {left}</translation>
    </message>
    <message>
      <source>{buff} ×{stacks} is on {host} until removed</source>
      <translation>{host} 获得 {buff} ×{stacks}，持续到被移除</translation>
    </message>
    <message>
      <source>{buff}, {column}, “{text}”: {reason}</source>
      <translation>{buff}，{column}，“{text}”：{reason}</translation>
    </message>
    <message>
      <source>{clause} ({details})</source>
      <translation>{clause}（{details}）</translation>
    </message>
    <message>
      <source>{clause} for {time}</source>
      <translation>{clause}，持续 {time}</translation>
    </message>
    <message>
      <source>{clause}, at most once in {time}</source>
      <translation>{clause}，每 {time} 最多一次</translation>
    </message>
    <message>
      <source>{clause}, for each stack</source>
      <translation>每层{clause}</translation>
    </message>
    <message>
      <source>{clause}, from the same caster</source>
      <translation>{clause}（限同一施加者）</translation>
    </message>
    <message>
      <source>{clause}, if {condition}</source>
      <translation>{clause}（条件：{condition}）</translation>
    </message>
    <message>
      <source>{clause}, only once</source>
      <translation>{clause}，仅一次</translation>
    </message>
    <message>
      <source>{clause}, up to {count} times</source>
      <translation>{clause}，最多 {count} 次</translation>
    </message>
    <message>
      <source>{clause}, while this buff lasts</source>
      <translation>{clause}，随本 Buff 结束</translation>
    </message>
    <message>
      <source>{code}</source>
      <translation>{code}</translation>
    </message>
    <message>
      <source>{count:,}</source>
      <translation>{count:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,}</source>
      <translation>{count:,} / {total:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} buffs</source>
      <translation>{count:,} / {total:,} 个 Buff</translation>
    </message>
    <message>
      <source>{count:,} older records were dropped</source>
      <translation>已丢弃 {count:,} 条较早的记录</translation>
    </message>
    <message>
      <source>{count} of {limit}</source>
      <translation>{count} / {limit}</translation>
    </message>
    <message>
      <source>{count} of {who}</source>
      <translation>{who}中的 {count} 个</translation>
    </message>
    <message>
      <source>{count} so far</source>
      <translation>至今 {count} 次</translation>
    </message>
    <message>
      <source>{count} steps</source>
      <translation>{count} 个步骤</translation>
    </message>
    <message>
      <source>{count} turns</source>
      <translation>{count} 回合</translation>
    </message>
    <message>
      <source>{effect} on {who}</source>
      <translation>对{who}执行{effect}</translation>
    </message>
    <message>
      <source>{effect}, credited to {who}</source>
      <translation>{effect}，归属于{who}</translation>
    </message>
    <message>
      <source>{field} is no longer in the project.</source>
      <translation>{field} 已不在项目中。</translation>
    </message>
    <message>
      <source>{field}: {formula}</source>
      <translation>{field}：{formula}</translation>
    </message>
    <message>
      <source>{figure}, mean</source>
      <translation>{figure}，均值</translation>
    </message>
    <message>
      <source>{file} already exists. Replace it?</source>
      <translation>{file} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>{file} cannot be read as a definition file, so it is not overwritten. Repair it in a text editor, or save to another place.</source>
      <translation>{file} 无法作为定义文件读取，因此不会被覆盖。请用文本编辑器修复，或另存到别处。</translation>
    </message>
    <message>
      <source>{file} could not be saved: {reason}.</source>
      <translation>无法保存 {file}：{reason}。</translation>
    </message>
    <message>
      <source>{file} is read-only. Check it out or unlock it, or save to another place.</source>
      <translation>{file} 是只读文件。请先签出或解锁，或另存到别处。</translation>
    </message>
    <message>
      <source>{file} would be over the limit of {n:,} entries.</source>
      <translation>{file} 将超过 {n:,} 个条目的上限。</translation>
    </message>
    <message>
      <source>{file} would be over the limit of {n} MB.</source>
      <translation>{file} 将超过 {n} MB 的上限。</translation>
    </message>
    <message>
      <source>{file} would be over the limit of {n} levels of nesting.</source>
      <translation>{file} 将超过 {n} 层嵌套的上限。</translation>
    </message>
    <message>
      <source>{first} and {second}</source>
      <translation>{first} 且 {second}</translation>
    </message>
    <message>
      <source>{first} or {second}</source>
      <translation>{first} 或 {second}</translation>
    </message>
    <message>
      <source>{first} then {second} leaves {one}; {second} then {first} leaves {other}.</source>
      <translation>先 {first} 后 {second}，结果是 {one}；先 {second} 后 {first}，结果是 {other}。</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <source>{first}, {second}</source>
      <translation>{first}，{second}</translation>
    </message>
    <message>
      <source>{folder} already holds a project. Choose an empty folder.</source>
      <translation>{folder} 中已有项目。请选择空文件夹。</translation>
    </message>
    <message>
      <source>{folder} has no CSV or TSV file.</source>
      <translation>{folder} 中没有 CSV 或 TSV 文件。</translation>
    </message>
    <message>
      <source>{function}({values})</source>
      <translation>{function}({values})</translation>
    </message>
    <message>
      <source>{host} cannot cast {skill}: {reason}</source>
      <translation>{host} 无法施放 {skill}：{reason}</translation>
    </message>
    <message>
      <source>{host} casts {skill} at {target} for {length}</source>
      <translation>{host} 对 {target} 施放 {skill}，耗时 {length}</translation>
    </message>
    <message>
      <source>{host} dies</source>
      <translation>{host} 死亡</translation>
    </message>
    <message>
      <source>{host} gets the signal {name}</source>
      <translation>{host} 收到信号 {name}</translation>
    </message>
    <message>
      <source>{host} gets the signal {name}: turn {turn}</source>
      <translation>{host} 收到信号 {name}：第 {turn} 回合</translation>
    </message>
    <message>
      <source>{host} is alive again</source>
      <translation>{host} 复活</translation>
    </message>
    <message>
      <source>{host} is attached</source>
      <translation>{host} 已挂载</translation>
    </message>
    <message>
      <source>{host} is detached</source>
      <translation>{host} 已卸载</translation>
    </message>
    <message>
      <source>{host} is healed by {amount}</source>
      <translation>{host} 回复 {amount} 点生命</translation>
    </message>
    <message>
      <source>{host} is killed by {killer}</source>
      <translation>{host} 被 {killer} 击杀</translation>
    </message>
    <message>
      <source>{host} looks for the next cast</source>
      <translation>{host} 寻找下一个可施放的技能</translation>
    </message>
    <message>
      <source>{host} starts with {values}</source>
      <translation>{host} 的初始值：{values}</translation>
    </message>
    <message>
      <source>{host} takes {amount} damage</source>
      <translation>{host} 受到 {amount} 点伤害</translation>
    </message>
    <message>
      <source>{host}: {formula} is {value}</source>
      <translation>{host}：{formula} 为 {value}</translation>
    </message>
    <message>
      <source>{id} (has errors)</source>
      <translation>{id}（有错误）</translation>
    </message>
    <message>
      <source>{incoming} meets {existing}: {action}.</source>
      <translation>{incoming} 遇到 {existing}：{action}。</translation>
    </message>
    <message>
      <source>{item} {number}</source>
      <translation>{item} {number}</translation>
    </message>
    <message>
      <source>{key} repeats the ticked exports.</source>
      <translation>按 {key} 可重复已勾选的导出。</translation>
    </message>
    <message>
      <source>{kind}, {buff} on {host}</source>
      <translation>{kind}，{host} 的 {buff}</translation>
    </message>
    <message>
      <source>{kind}, {host}</source>
      <translation>{kind}，{host}</translation>
    </message>
    <message>
      <source>{label}: {formula}</source>
      <translation>{label}：{formula}</translation>
    </message>
    <message>
      <source>{left} left of {whole}</source>
      <translation>剩余 {left}，共 {whole}</translation>
    </message>
    <message>
      <source>{left} {sign} {right}</source>
      <translation>{left} {sign} {right}</translation>
    </message>
    <message>
      <source>{length}, real time</source>
      <translation>{length}，真实时间</translation>
    </message>
    <message>
      <source>{line} ({detail})</source>
      <translation>{line}（{detail}）</translation>
    </message>
    <message>
      <source>{line} ({origin})</source>
      <translation>{line}（{origin}）</translation>
    </message>
    <message>
      <source>{line} from {source}</source>
      <translation>{line}，来自 {source}</translation>
    </message>
    <message>
      <source>{line} · {step}</source>
      <translation>{line} · {step}</translation>
    </message>
    <message>
      <source>{line}, health {health}</source>
      <translation>{line}，生命 {health}</translation>
    </message>
    <message>
      <source>{line}, which set the timer</source>
      <translation>{line}，定时器由此设置</translation>
    </message>
    <message>
      <source>{line}, with {left} to go</source>
      <translation>{line}，剩余 {left}</translation>
    </message>
    <message>
      <source>{line}, {count} times every {period}</source>
      <translation>{line}，每 {period} 一次，共 {count} 次</translation>
    </message>
    <message>
      <source>{line}, ×{count}</source>
      <translation>{line}，×{count}</translation>
    </message>
    <message>
      <source>{message} Did you mean “{name}”?</source>
      <translation>{message}是不是想写“{name}”？</translation>
    </message>
    <message>
      <source>{message} It may be in a file that could not be read.</source>
      <translation>{message}它可能在某个无法读取的文件里。</translation>
    </message>
    <message>
      <source>{message} There are {count:,} such pairs.</source>
      <translation>{message}这样的组合共有 {count:,} 对。</translation>
    </message>
    <message>
      <source>{message} Which of these reads right?</source>
      <translation>{message}下面哪一个显示正确？</translation>
    </message>
    <message>
      <source>{message}.</source>
      <translation>{message}。</translation>
    </message>
    <message>
      <source>{moment}:</source>
      <translation>{moment}：</translation>
    </message>
    <message>
      <source>{moment}: {effect}.</source>
      <translation>{moment}：{effect}。</translation>
    </message>
    <message>
      <source>{names}</source>
      <translation>{names}</translation>
    </message>
    <message>
      <source>{names} and {count:,} more</source>
      <translation>{names} 及另外 {count:,} 项</translation>
    </message>
    <message>
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <source>{name} (in use)</source>
      <translation>{name}（使用中）</translation>
    </message>
    <message>
      <source>{name} cannot be read: {reason}.</source>
      <translation>无法读取 {name}：{reason}。</translation>
    </message>
    <message>
      <source>{name} cannot be written: {reason}.</source>
      <translation>无法写入 {name}：{reason}。</translation>
    </message>
    <message>
      <source>{name} changes</source>
      <translation>{name} 变化</translation>
    </message>
    <message>
      <source>{name} has a line of over {limit} MB, which is the limit.</source>
      <translation>{name} 中有一行超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>{name} is an old xls workbook, or has a password. Save it as xlsx without one.</source>
      <translation>{name} 是旧版 xls 工作簿或设有密码。请另存为不带密码的 xlsx。</translation>
    </message>
    <message>
      <source>{name} is cut off, or is not {encoding}.</source>
      <translation>{name} 不完整，或不是 {encoding} 编码。</translation>
    </message>
    <message>
      <source>{name} is cut off: its end is missing. Save or copy it again.</source>
      <translation>{name} 不完整：缺少结尾。请重新保存或复制。</translation>
    </message>
    <message>
      <source>{name} is damaged at line {line}: {reason}.</source>
      <translation>{name} 第 {line} 行已损坏：{reason}。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not an xlsx workbook.</source>
      <translation>{name} 已损坏，或不是 xlsx 工作簿。</translation>
    </message>
    <message>
      <source>{name} is damaged: it cannot be unpacked.</source>
      <translation>{name} 已损坏：无法解压。</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} 是空的。</translation>
    </message>
    <message>
      <source>{name} is neither text nor an xlsx workbook.</source>
      <translation>{name} 既不是文本，也不是 xlsx 工作簿。</translation>
    </message>
    <message>
      <source>{name} is not a Buff Studio trace.</source>
      <translation>{name} 不是 Buff Studio 的战斗记录。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {n:,} cells.</source>
      <translation>{name} 超过了 {n:,} 个单元格的上限。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {n:,} rows.</source>
      <translation>{name} 超过了 {n:,} 行的上限。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {n} MB, unpacked.</source>
      <translation>{name} 解压后超过了 {n} MB 的上限。</translation>
    </message>
    <message>
      <source>{name} needs a newer Buff Studio: its format is {version}, not {known}.</source>
      <translation>{name} 需要更新版本的 Buff Studio：其格式为 {version}，而不是 {known}。</translation>
    </message>
    <message>
      <source>{name} of {host}</source>
      <translation>{host} 的 {name}</translation>
    </message>
    <message>
      <source>{name} of {host} is now {value}</source>
      <translation>{host} 的 {name} 变为 {value}</translation>
    </message>
    <message>
      <source>{name}() needs {count} or more values.</source>
      <translation>{name}() 至少需要 {count} 个参数。</translation>
    </message>
    <message>
      <source>{name}() takes no more than {count}.</source>
      <translation>{name}() 最多接受 {count} 个参数。</translation>
    </message>
    <message>
      <source>{name}() takes one id or #tag, in quotes.</source>
      <translation>{name}() 需要一个带引号的 ID 或 #标签。</translation>
    </message>
    <message>
      <source>{name}, line {line}: a quote opens a cell and does not close at the cell's end.</source>
      <translation>{name} 第 {line} 行：单元格以引号开头，结尾却没有闭合。</translation>
    </message>
    <message>
      <source>{name}: the first rule that holds decides.</source>
      <translation>{name}：由第一条满足的规则决定。</translation>
    </message>
    <message>
      <source>{name}: {value}</source>
      <translation>{name}：{value}</translation>
    </message>
    <message>
      <source>{name}: {value}, from a base of {base}</source>
      <translation>{name}：{value}，基础值 {base}</translation>
    </message>
    <message>
      <source>{new} is re-applied, by the strategy “{strategy}”.</source>
      <translation>{new} 按策略“{strategy}”重复施加。</translation>
    </message>
    <message>
      <source>{new} is refused if {old} is stronger, or removes it.</source>
      <translation>若 {old} 更强则 {new} 被拒绝，否则将其移除。</translation>
    </message>
    <message>
      <source>{new} is refused while {old} is there.</source>
      <translation>{old} 存在期间，{new} 被拒绝。</translation>
    </message>
    <message>
      <source>{new} is refused, because {old} is unremovable.</source>
      <translation>{new} 被拒绝，因为 {old} 不可移除。</translation>
    </message>
    <message>
      <source>{new} lands and removes {old}.</source>
      <translation>{new} 生效并移除 {old}。</translation>
    </message>
    <message>
      <source>{new} lands, and suppresses {old} while it lasts.</source>
      <translation>{new} 生效，并在持续期间压制 {old}。</translation>
    </message>
    <message>
      <source>{new} lands, but is suppressed while {old} lasts.</source>
      <translation>{new} 施加成功，但在 {old} 持续期间被压制。</translation>
    </message>
    <message>
      <source>{new} lands. The weaker of it and {old} is suppressed.</source>
      <translation>{new} 施加成功，它与 {old} 中较弱的被压制。</translation>
    </message>
    <message>
      <source>{new} removes {old} and does not land.</source>
      <translation>{new} 移除 {old}，自身也不生效。</translation>
    </message>
    <message>
      <source>{number}</source>
      <translation>{number}</translation>
    </message>
    <message>
      <source>{n} studios are attached already.</source>
      <translation>已有 {n} 个编辑器连接。</translation>
    </message>
    <message>
      <source>{old} is instant, so {new} never finds it there.</source>
      <translation>{old} 是瞬时的，{new} 不会遇到它。</translation>
    </message>
    <message>
      <source>{on}: {buff} on {host}</source>
      <translation>{on}：{host} 的 {buff}</translation>
    </message>
    <message>
      <source>{outer} › {inner}</source>
      <translation>{outer} › {inner}</translation>
    </message>
    <message>
      <source>{passed} passed, {failed} failed.</source>
      <translation>{passed} 个通过，{failed} 个失败。</translation>
    </message>
    <message>
      <source>{path} cannot be read: {reason}.</source>
      <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
      <source>{path} cannot be written: {reason}.</source>
      <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
      <source>{path} cannot be written: {why}</source>
      <translation>无法写入 {path}：{why}</translation>
    </message>
    <message>
      <source>{path} is a file, and this format is a folder.</source>
      <translation>{path} 是文件，而此格式要导出为文件夹。</translation>
    </message>
    <message>
      <source>{path} is a folder. Give the name of a file.</source>
      <translation>{path} 是文件夹。请指定文件名。</translation>
    </message>
    <message>
      <source>{path} is not UTF-8 text.</source>
      <translation>{path} 不是 UTF-8 文本。</translation>
    </message>
    <message>
      <source>{path} is one of the project's own files.</source>
      <translation>{path} 是项目自身的文件。</translation>
    </message>
    <message>
      <source>{path} would become part of the project and double every id. Choose another folder.</source>
      <translation>{path} 会成为项目的一部分，导致所有 ID 重复。请另选文件夹。</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent}%</translation>
    </message>
    <message>
      <source>{percent}% of {whole}</source>
      <translation>{whole} × {percent}%</translation>
    </message>
    <message>
      <source>{place} would have more than the {limit:,} characters that Excel allows. Use CSV.</source>
      <translation>{place} 会超过 Excel 允许的 {limit:,} 个字符。请改用 CSV。</translation>
    </message>
    <message>
      <source>{place}: there is no scenario “{name}”.</source>
      <translation>{place}：没有场景“{name}”。</translation>
    </message>
    <message>
      <source>{place}: {reason}</source>
      <translation>{place}：{reason}</translation>
    </message>
    <message>
      <source>{place}: {why}</source>
      <translation>{place}：{why}</translation>
    </message>
    <message>
      <source>{place}: “at_ms” goes back in time.</source>
      <translation>{place}：“at_ms”出现倒退。</translation>
    </message>
    <message>
      <source>{reason}</source>
      <translation>{reason}</translation>
    </message>
    <message>
      <source>{scenario}, seeds {first} to {last}.</source>
      <translation>{scenario}，种子 {first} 至 {last}。</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <source>{sentence}.</source>
      <translation>{sentence}。</translation>
    </message>
    <message>
      <source>{share:.0%} up</source>
      <translation>覆盖 {share:.0%}</translation>
    </message>
    <message>
      <source>{sheet} has no column “{name}”.</source>
      <translation>{sheet} 没有“{name}”列。</translation>
    </message>
    <message>
      <source>{sheet} has two columns “{name}”.</source>
      <translation>{sheet} 有两个“{name}”列。</translation>
    </message>
    <message>
      <source>{sign}{value}</source>
      <translation>{sign}{value}</translation>
    </message>
    <message>
      <source>{skill} of {host} cools down for {length}</source>
      <translation>{host} 的 {skill} 冷却 {length}</translation>
    </message>
    <message>
      <source>{skill} of {host} is interrupted</source>
      <translation>{host} 的 {skill} 被打断</translation>
    </message>
    <message>
      <source>{skill} of {host} is ready</source>
      <translation>{host} 的 {skill} 已就绪</translation>
    </message>
    <message>
      <source>{stat} at {value}</source>
      <translation>{stat} 为 {value}</translation>
    </message>
    <message>
      <source>{stat}: {change}</source>
      <translation>{stat}：{change}</translation>
    </message>
    <message>
      <source>{strategy}, rule {number}</source>
      <translation>{strategy}，规则 {number}</translation>
    </message>
    <message>
      <source>{subject}: {measure}</source>
      <translation>{subject}：{measure}</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <source>{then} if {when}, else {other}</source>
      <translation>若 {when} 则 {then}，否则 {other}</translation>
    </message>
    <message>
      <source>{time}</source>
      <translation>{time}</translation>
    </message>
    <message>
      <source>{time} left</source>
      <translation>剩余 {time}</translation>
    </message>
    <message>
      <source>{title} ({number})</source>
      <translation>{title}（{number}）</translation>
    </message>
    <message>
      <source>{token} is not a number that JSON can hold.</source>
      <translation>{token} 不是 JSON 能表示的数。</translation>
    </message>
    <message>
      <source>{value}</source>
      <translation>{value}</translation>
    </message>
    <message>
      <source>{value} for a hit of {hit}</source>
      <translation>{value}（本次数值为 {hit} 时）</translation>
    </message>
    <message>
      <source>{value} in the pinned run</source>
      <translation>固定的运行中为 {value}</translation>
    </message>
    <message>
      <source>{what}: {message}</source>
      <translation>{what}：{message}</translation>
    </message>
    <message>
      <source>{when}: {what}</source>
      <translation>{when}：{what}</translation>
    </message>
    <message>
      <source>{who} (lowest first by {value})</source>
      <translation>{who}（按 {value} 从低到高）</translation>
    </message>
    <message>
      <source>{who} for whom {condition}</source>
      <translation>满足“{condition}”的{who}</translation>
    </message>
    <message>
      <source>{who} has {what}</source>
      <translation>{who}带有 {what}</translation>
    </message>
    <message>
      <source>{who} is alive</source>
      <translation>{who}存活</translation>
    </message>
    <message>
      <source>{who} is casting</source>
      <translation>{who}正在施法</translation>
    </message>
    <message>
      <source>{who}'s cooldown left of {what}</source>
      <translation>{who}的 {what} 剩余冷却</translation>
    </message>
    <message>
      <source>{who}'s milliseconds left of {what}</source>
      <translation>{who}的 {what} 剩余毫秒数</translation>
    </message>
    <message>
      <source>{who}'s number of {what}</source>
      <translation>{who}的 {what} 个数</translation>
    </message>
    <message>
      <source>{who}'s stacks of {what}</source>
      <translation>{who}的 {what} 层数</translation>
    </message>
    <message>
      <source>{who}'s turns left of {what}</source>
      <translation>{who}的 {what} 剩余回合数</translation>
    </message>
    <message>
      <source>{who}'s {attribute}</source>
      <translation>{who}的 {attribute}</translation>
    </message>
    <message>
      <source>{why} The row is left out.</source>
      <translation>{why}已跳过此行。</translation>
    </message>
    <message>
      <source>×{stacks:.1f} mean</source>
      <translation>平均 ×{stacks:.1f}</translation>
    </message>
    <message>
      <source>“format” needs to be the number {n}, without quotes.</source>
      <translation>“format”应为数字 {n}，不加引号。</translation>
    </message>
    <message>
      <source>“{buff}” already has a var “{name}”.</source>
      <translation>“{buff}”已有变量“{name}”。</translation>
    </message>
    <message>
      <source>“{buff}” has errors. Mend it, then apply it.</source>
      <translation>“{buff}”有错误。请修复后再施加。</translation>
    </message>
    <message>
      <source>“{buff}” has no var called “{name}”.</source>
      <translation>“{buff}”没有名为“{name}”的变量。</translation>
    </message>
    <message>
      <source>“{buff}” lasts for turns, not for a time.</source>
      <translation>“{buff}”按回合持续，而不是按时间。</translation>
    </message>
    <message>
      <source>“{column}” has {value} with no unit: seconds or milliseconds?</source>
      <translation>“{column}”中的 {value} 没有单位：是秒还是毫秒？</translation>
    </message>
    <message>
      <source>“{column}” has {value}. Does that mean endless?</source>
      <translation>“{column}”中有 {value}，是表示永久吗？</translation>
    </message>
    <message>
      <source>“{column}” has {value}. {why}</source>
      <translation>“{column}”中有 {value}。{why}</translation>
    </message>
    <message>
      <source>“{description}”</source>
      <translation>“{description}”</translation>
    </message>
    <message>
      <source>“{first}” and “{second}” look like levels of one buff, and add up on a host. Give them a tag, and a mutex rule that keeps the stronger.</source>
      <translation>“{first}”和“{second}”像是同一 Buff 的不同等级，却会在宿主身上叠加。请给它们加同一个标签，并添加“保留较强者”的互斥规则。</translation>
    </message>
    <message>
      <source>“{key}” cannot be “{kind}”.</source>
      <translation>“{key}”不能是“{kind}”。</translation>
    </message>
    <message>
      <source>“{key}” does not name one number. Choose from:{choices}</source>
      <translation>“{key}”没有指向唯一的数值。可选：{choices}</translation>
    </message>
    <message>
      <source>“{key}” is not a field such as buffs[burn].duration_ms.</source>
      <translation>“{key}”不是字段，字段形如 buffs[burn].duration_ms。</translation>
    </message>
    <message>
      <source>“{key}” is not a figure such as hosts[boss].death_ms.</source>
      <translation>“{key}”不是指标，指标形如 hosts[boss].death_ms。</translation>
    </message>
    <message>
      <source>“{key}” is required.</source>
      <translation>必须填写“{key}”。</translation>
    </message>
    <message>
      <source>“{kind}” works only in these triggers: {moments}.</source>
      <translation>“{kind}”只能用于这些触发器：{moments}。</translation>
    </message>
    <message>
      <source>“{name}” already means something in formulas.</source>
      <translation>“{name}”在公式中已有其他含义。</translation>
    </message>
    <message>
      <source>“{name}” has no meaning here.</source>
      <translation>“{name}”在这里没有意义。</translation>
    </message>
    <message>
      <source>“{name}” is a built-in strategy.</source>
      <translation>“{name}”是内置策略。</translation>
    </message>
    <message>
      <source>“{name}” is a pool. Modifiers change stats, such as its max.</source>
      <translation>“{name}”是资源。修改器只能修改数值属性，比如它的上限。</translation>
    </message>
    <message>
      <source>“{name}” is already here.</source>
      <translation>“{name}”已存在。</translation>
    </message>
    <message>
      <source>“{name}” is already the health pool.</source>
      <translation>“{name}”已经是生命属性。</translation>
    </message>
    <message>
      <source>“{name}” is in the pasted rows twice.</source>
      <translation>“{name}”在粘贴的行中出现了两次。</translation>
    </message>
    <message>
      <source>“{name}” is not a value by itself.</source>
      <translation>“{name}”不能单独作为值。</translation>
    </message>
    <message>
      <source>“{name}” is not defined in the open project.</source>
      <translation>当前项目中没有定义“{name}”。</translation>
    </message>
    <message>
      <source>“{name}” is the second column for {field}.</source>
      <translation>“{name}”是第二个对应 {field} 的列。</translation>
    </message>
    <message>
      <source>“{owner}” has no query “{name}”.</source>
      <translation>“{owner}”没有“{name}”这个查询。</translation>
    </message>
    <message>
      <source>“{owner}” has no “{name}”.</source>
      <translation>“{owner}”没有“{name}”。</translation>
    </message>
    <message>
      <source>“{plugin}” adds “{name}”, which is taken.</source>
      <translation>“{plugin}”添加的“{name}”已被占用。</translation>
    </message>
    <message>
      <source>“{plugin}” requires “{name}”. {why}</source>
      <translation>“{plugin}”依赖“{name}”。{why}</translation>
    </message>
    <message>
      <source>“{rule}”</source>
      <translation>“{rule}”</translation>
    </message>
    <message>
      <source>“{rule}”, for all of {incoming} meeting {existing}</source>
      <translation>“{rule}”，适用于所有 {incoming} 遇到 {existing}</translation>
    </message>
    <message>
      <source>“{sign}” is a full-width sign: type the ASCII one.</source>
      <translation>“{sign}”是全角符号，请改用半角。</translation>
    </message>
    <message>
      <source>“{text}” is not a number that a field can hold.</source>
      <translation>“{text}”不是字段可用的数值。</translation>
    </message>
    <message>
      <source>… and {count:,} more</source>
      <translation>…还有 {count:,} 项</translation>
    </message>
    <message>
      <source>↑ ↓ to choose, Enter to go, Esc to close</source>
      <translation>↑ ↓ 选择，Enter 确认，Esc 关闭</translation>
    </message>
    <message>
      <source>↓ Applied</source>
      <translation>↓ 新施加</translation>
    </message>
    <message>
      <source>≈ {value}</source>
      <translation>≈ {value}</translation>
    </message>
  </context>
</TS>
