"""The blogger's guide and the example post. In a text, each line is a paragraph or a step."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "title": ("Put Ebony Horse in your blog", "黒檀の馬をブログに貼る"),
    "lead": (
        "Give your readers a board that they can play. All you need is a browser.",
        "読者がその場で指せる盤を、記事に載せられます。必要なのはブラウザだけです。",
    ),
    "see_example": ("See an example post", "記事の例を見る"),
    "prepare_title": ("Set up what you want to show", "見せたいものを用意する"),
    "prepare_text": (
        "For a game, play it, or choose “Import a record” "
        "in the menu. To add comments and variations, choose "
        "“Analyse” and open “Edit the record”.\n"
        "For a position, choose “Position editor” in the "
        "menu. For a puzzle, open one of ours, or any position "
        "near the end of a game in which the side to move can force a win.",
        "棋譜なら、実際に対局するか、メニューの「棋譜を読み込む」を選びます。"
        "コメントや変化をつけるには、「検討」の「棋譜を編集」を開きます。\n"
        "局面なら、メニューの「局面編集」を選びます。問題なら、"
        "問題集の1問か、手番側に必勝手順がある終盤の局面を開きます。",
    ),
    "embed_title": ("Paste a playable board", "指せる盤を貼る"),
    "embed_text": (
        "Press “Share”, then “Embed”.\n"
        "Choose what it opens: a game against the computer, a position, a replay or a puzzle.\n"
        "Press “Copy”.\n"
        "Paste it into your blog's HTML view, or into a “Custom HTML” block.",
        "「共有」を押し、「埋め込み」を選びます。\n"
        "開く内容（コンピューターとの対局、局面、棋譜、問題）を選びます。\n"
        "「コピー」を押します。\n"
        "ブログの HTML 編集画面か、「カスタム HTML」ブロックに貼り付けます。",
    ),
    "embed_note": (
        "The board is a light picture until a reader presses Start, so a post can hold many. If the dialog "
        "warns that the address is local, open a published copy of the site and share from there.",
        "読者が「はじめる」を押すまでは軽い画像なので、1つの記事にいくつ貼ってもかまいません。"
        "アドレスがローカルだと表示されたら、公開されているサイトを開き、そこから共有してください。",
    ),
    "picture_title": ("Or use a picture and a link", "画像とリンクを使う"),
    "picture_text": (
        "Press “Share”, then “Picture”. Press a piece and its landing square to draw a flight.\n"
        "Press “Save PNG”, and add the picture to your post.\n"
        "Under “Link”, copy the link and put it beneath the picture.",
        "「共有」を押し、「画像」を選びます。コマと着地点を順に押すと、軌道を描けます。\n"
        "「PNG で保存」を押し、その画像を記事に載せます。\n"
        "「リンク」でリンクをコピーし、画像の下に貼ります。",
    ),
    "picture_note": (
        "This is the way for services that remove pasted frames, as note, Medium and the lower plans of "
        "WordPress.com are reported to do.",
        "貼り付けた iframe が消されるサービスでは、この方法を使います。"
        "note、Medium、WordPress.com の下位プランがそうだと言われています。",
    ),
    "host_title": ("Keep a copy on your own host", "自分のサーバーに置く"),
    "host_text": (
        "Download ebony-horse-site.zip, which a site published "
        "from the project offers beside its pages, and unzip it.\n"
        "Upload the whole folder with your host's file manager. Any folder name will do.\n"
        "Open that folder's address, and share from there.",
        "プロジェクトから公開されたサイトにある ebony-horse-site.zip をダウンロードして、展開します。\n"
        "サーバーのファイルマネージャーで、フォルダーごとアップロードします。フォルダー名は自由です。\n"
        "そのフォルダーのアドレスを開き、そこから共有します。",
    ),
    "host_note": (
        "Your posts then depend on nobody else's site. The host needs to do nothing but serve files.",
        "こうすれば、記事がほかのサイトに左右されません。サーバーは、ファイルを配信できれば十分です。",
    ),
    # The example post
    "example_title": ("An example post", "記事の例"),
    "example_lead": (
        "Each board below is one snippet from the share dialog, pasted as it came.",
        "以下の盤はどれも、共有画面でコピーしたコードを貼り付けたものです。",
    ),
    "example_replay": ("A replay with comments", "コメントつきの棋譜"),
    "example_computer": ("A game against the computer", "コンピューターとの対局"),
    "example_puzzle": ("A puzzle", "問題"),
    "example_comment_0": (
        "A quick start. Step forward to see a check and its answer.",
        "クイックスタートです。1手ずつ進めて、チェックとその応手を見てみましょう。",
    ),
    "example_comment_1": (
        "The moon checks two plain pieces at once.",
        "月が、無印のコマ2つを同時にチェックします。",
    ),
    "example_comment_2": (
        "White answers with a single step, and so loses only one row.",
        "白は一歩だけで応じ、使う段数を1段に抑えます。",
    ),
}
