"""The blogger's guide. In a text, each line is a paragraph or a step."""

from ebony_horse.text import Text

TITLE = Text("Put Ebony Horse in your blog", "黒檀の馬をブログに貼る")
LEAD = Text(
    "Show your readers the bounce, with figures that move and boards that they can play. All you need is a "
    "browser.",
    "動く図や、その場で指せる盤で、反射のおもしろさを読者に伝えられます。必要なのはブラウザだけです。",
)
SEE_EXAMPLE = Text("See an example post", "記事の例を見る")

PREPARE_TITLE = Text("Set up what you want to show", "見せたいものを用意する")
PREPARE_TEXT = Text(
    "For a game, play it, or choose “Import a record” in the menu. To add comments and variations, choose "
    "“Analyse”.\n"
    "For a position, or a figure with only a few pieces, choose “Position editor” in the menu. For a puzzle, "
    "open one of ours, or any position near the end of a game in which the side to move can force a win.",
    "棋譜なら、実際に対局するか、メニューの「棋譜を読み込む」を選びます。"
    "コメントや変化は「検討」でつけられます。\n"
    "局面や、コマが少しだけの図なら、メニューの「局面編集」を選びます。問題なら、"
    "問題集の1問か、手番側に必勝手順がある終盤の局面を開きます。",
)
DRAW_TITLE = Text("Draw on the board", "盤に書き込む")
DRAW_STEPS = Text(
    "Choose “Draw” in the menu, then press a piece and its landing square. With a mouse, you can also drag "
    "with the right button at any time. Bounces and checks are drawn for you.\n"
    "Add marks, labels and a caption if you like. The drawing stays with its move, in records and links too.",
    "メニューの「書き込み」を選び、コマと着地点を順に押します。マウスなら、いつでも右ドラッグで描けます。"
    "反射とチェックは自動で描かれます。\n"
    "必要なら、印、ラベル、説明文を加えます。書き込みはその手に残り、棋譜やリンクにも入ります。",
)
EMBED_TITLE = Text("Paste a board", "盤を貼る")
EMBED_STEPS = Text(
    "Press “Share”, then “Embed”.\n"
    "Choose what it shows: a figure, a replay, a game against the computer, a position or a puzzle.\n"
    "Press “Copy”, and paste it into your blog's HTML view, or into a “Custom HTML” block.",
    "「共有」を押し、「埋め込み」を選びます。\n"
    "内容（図、棋譜、コンピューターとの対局、局面、問題）を選びます。\n"
    "「コピー」を押し、ブログの HTML 編集画面か「カスタム HTML」ブロックに貼り付けます。",
)
EMBED_NOTE = Text(
    "A board is lighter than most photographs until a reader wants to move a piece, so a post can hold "
    "many.\n"
    "Share from an address that begins with https://. A blog on https://, as nearly all are, shows an empty "
    "frame for one on http://, and your readers cannot reach a local address at all. Share warns of both.",
    "読者がコマを動かそうとするまでは写真より軽いので、1つの記事にいくつ貼ってもかまいません。\n"
    "共有は、https:// で始まるアドレスから行ってください。"
    "http:// の埋め込みは https:// のブログでは表示されず、"
    "ローカルのアドレスは読者から開けません。どちらの場合も、共有画面に警告が出ます。",
)
PICTURE_TITLE = Text("Or use a GIF and a link", "GIF とリンクを使う")
PICTURE_STEPS = Text(
    "Press “Share”, then “Picture”, and choose what it shows: the figure, one move, some moves or the game.\n"
    "Press “Save GIF” and add the file to your post. For a still, press “Copy image” and paste it.\n"
    "Under “Link”, copy the link and put it beneath the picture.",
    "「共有」の「画像」で、内容（図、1手、数手、棋譜全体）を選びます。\n"
    "「GIF で保存」を押し、記事に載せます。静止画なら「画像をコピー」を押して貼り付けます。\n"
    "「リンク」でリンクをコピーし、画像の下に貼ります。",
)
SERVICES_TITLE = Text("Services that take no frames", "iframe を貼れないサービス")
SERVICES_TEXT = Text(
    "Zenn prints a pasted snippet as text, and Qiita takes frames only from hosts on its own list. note, "
    "Medium and the lower plans of WordPress.com are reported to remove frames too, and Medium takes no "
    "SVG.\n"
    "On all of these, use a GIF and a link. Paste the link as it is, on a line of its own: it is written so "
    "that Markdown keeps it whole.",
    "Zenn では貼り付けたコードが文字のまま表示され、Qiita では許可されたサイトの iframe しか使えません。"
    "note、Medium、WordPress.com の下位プランでも iframe は消されると言われています。"
    "Medium には SVG も貼れません。\n"
    "これらのサービスでは、GIF とリンクを使ってください。リンクは、そのまま1行に貼れば、"
    "Markdown でも途中で切れません。",
)
HOST_TITLE = Text("Keep a copy on your own host", "自分のサーバーに置く")
HOST_STEPS = Text(
    "Get the site as a folder. With the project installed, “ebony-horse build FOLDER” writes it; a site "
    "published by the project's GitHub Pages workflow also has it beside its pages, as "
    "ebony-horse-site.zip.\n"
    "Upload the whole folder with your host's file manager. Any folder name will do.\n"
    "Open that folder's address, and share from there.",
    "サイト一式のフォルダーを用意します。プロジェクトをインストールして「ebony-horse build フォルダー名」を"
    "実行します。付属のワークフローで GitHub Pages に公開されたサイトなら、ページと同じ場所に "
    "ebony-horse-site.zip もあります。\n"
    "サーバーのファイルマネージャーで、フォルダーごとアップロードします。フォルダー名は自由です。\n"
    "そのフォルダーのアドレスを開き、そこから共有します。",
)
HOST_NOTE = Text(
    "Your posts then depend on nobody else's site. The host needs to do nothing but serve files.",
    "こうすれば、記事がほかのサイトに左右されません。サーバーは、ファイルを配信できれば十分です。",
)
