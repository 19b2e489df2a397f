"""The illustrated rules. A section has a title, paragraphs and, if it has a figure, a caption."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "title": ("The rules of Ebony Horse", "黒檀の馬のルール"),
    "lead": (
        "A game for two, with no luck, no captures and no draws. Pieces fly over one another and bounce off "
        "the edge of the board like radio waves. The first to fill the opponent's home wins.",
        "運も、コマの取り合いも、引き分けもない2人用ゲームです。"
        "コマは互いを飛び越え、電波のように盤の縁で反射します。"
        "相手の本陣を先に埋めたほうが勝ちです。",
    ),
    "try_lessons": ("Learn by playing", "動かしながら覚える"),
    "board_title": ("The board", "盤とコマ"),
    "board_text": (
        "The green squares are the ground, and the blue ring around them is the ionosphere. The middle row, "
        "the equator, is ordinary ground. Pieces stand only "
        "on the 28 light squares, so four are always empty.\n"
        "Each side has twelve pieces. A piece has a plain face and a marked one: a moon for Black, a sun for "
        "White. Black's home is row 7 and Black heads for row 1; White does the opposite.",
        "緑のマスが地上、それを囲む青い外周が電離層です。中央の段は赤道と呼ばれますが、ふつうの地上です。"
        "コマが乗るのは明るい色の28マスだけなので、空きマスはいつも4つです。\n"
        "コマは12個ずつで、無印面とマーク面があります。マークは黒が月、白が太陽です。"
        "黒（先手）の本陣は7段目で、1段目へ向かって進みます。白（後手）はその逆です。",
    ),
    "board_caption": ("The start. Every piece shows its plain face.", "初期配置。すべて無印面です。"),
    "flipping_title": ("First, flipping", "まず、裏返す"),
    "flipping_text": (
        "Black begins. On your turn, flip one of your plain pieces to its marked face, or pass. A flip is "
        "final, but after a pass you may still flip on a later turn.\n"
        "Two passes in a row end this phase, and the first of the two who passed makes the first move. "
        "A quick start skips the phase: rows 2 and 6 are marked, and Black moves.",
        "黒から交互に、自分の無印のコマを1つマーク面に裏返すか、パスします。裏返したコマは戻せません。"
        "パスしても、あとの手番でまた裏返せます。\n"
        "パスが2回続くと裏返しは終わり、先にパスした側からコマを動かします。"
        "クイックスタートではこのフェーズを省き、2段目と6段目をマーク面にして黒から始めます。",
    ),
    "flipping_caption": ("The quick start.", "クイックスタートの配置。"),
    "flying_title": ("Then, flying", "次に、飛ばす"),
    "flying_text": (
        "Launch one of your pieces along any of the four diagonals. It flies over every piece in its way, of "
        "either colour, and stops on the first empty ground square. Plain and marked pieces move alike.\n"
        "The move counts only if the piece lands on a row further forward than the one it left. If you have "
        "no such move you must pass; otherwise you may not.",
        "自分のコマを1つ選び、斜め4方向のどれかに発射します。コマは敵味方を問わず途中のコマをすべて飛び越え、"
        "地上の最初の空きマスに止まります。動き方はどちらの面でも同じです。\n"
        "指せるのは、元の段より前に着地する手だけです。"
        "指せる手がなければパスしますが、それ以外ではパスできません。",
    ),
    "flying_caption": (
        "g5 steps to f4, and e7 flies over two pieces to b4.",
        "g5は一歩でf4へ。e7は2つ飛び越えてb4へ。",
    ),
    "reflecting_title": ("Reflection", "反射"),
    "reflecting_text": (
        "A piece that enters the ionosphere bounces like a billiard ball and flies on, as often as it takes. "
        "It need not jump a piece first, and it may set off backward, so long as it lands further forward.\n"
        "By the right-hand corners a flight reflects twice in a row. A flight into a left-hand corner comes "
        "straight back, and is no move.",
        "電離層に入ったコマは、ビリヤードの球のように反射して飛び続けます。反射は何度でも起こります。"
        "先にコマを飛び越える必要はなく、前に着地するなら後ろ向きに発射してもかまいません。\n"
        "右側の隅では2回続けて反射します。左側の隅に入るとそのまま戻ってくるので、手にはなりません。",
    ),
    "reflecting_caption": (
        "h6 reflects once to reach h4. e5 sets off backward and reflects twice to reach b4.",
        "h6は1回反射してh4へ。e5は後ろへ発射し、2回反射してb4へ。",
    ),
    "check_title": ("Check", "チェック"),
    "check_text": (
        "The piece that has just moved checks each enemy diagonally next to it that shows the other face: "
        "plain checks marked, and marked checks plain. No other piece gives check.\n"
        "The opponent must at once move one of the checked "
        "pieces, by any legal move, which may give check in "
        "its turn. If none of them can move, the check lapses and the opponent plays freely.",
        "動かしたコマは、斜め隣にいる面の違う敵のコマをすべてチェックします。"
        "無印はマークを、マークは無印をチェックします。"
        "チェックをかけるのは、いま動いたコマだけです。\n"
        "相手はすぐに、チェックされたコマのどれか1つを動かさなければなりません。"
        "行き先は自由で、チェックし返すこともできます。"
        "どれも動けないときチェックは無効になり、好きな手を指せます。",
    ),
    "check_caption": (
        "The moon lands on b4. White must move a3 or c3.",
        "月がb4に着地。白はa3かc3を動かさなければなりません。",
    ),
    "winning_title": ("Winning", "勝敗"),
    "winning_text": (
        "You win the moment your pieces fill all four squares of the opponent's home, whatever their faces.\n"
        "It looks like a race, but the side that is made to run loses. Rows you have not used are moves in "
        "hand, and whoever runs out has to open their home. So fly short, give checks that force long "
        "flights, and keep pieces of both faces in reserve.",
        "相手の本陣4マスを自分のコマで埋めた瞬間に勝ちです。面は問いません。\n"
        "競走のように見えますが、走らされたほうが負けます。"
        "まだ使っていない段数が手持ちの手数で、それが尽きると本陣を空けるしかありません。"
        "自分は短く飛び、相手を遠くへ飛ばすチェックをかけ、両方の面のコマを後ろに残しておきましょう。",
    ),
    "winning_caption": ("e3 bounces into a1, and Black has won.", "e3が反射してa1に入り、黒の勝ち。"),
    "readings_title": ("What we had to infer", "推定したルール"),
    "readings_text": (
        "We have not seen the original rulebook, only accounts of it. Two points are inferred from records "
        "and from the game's later form: the exact geometry "
        "of a reflection, and that a stuck player passes.\n"
        "Three are our own reading: any move of a checked piece answers the check; a piece checks again an "
        "enemy that it touched before moving, but never through the ionosphere; and the first of the two "
        "passers moves first. The quick start is our preset, and is not known to be official.",
        "私たちは説明書の原本を見ておらず、その紹介記事をもとにしています。"
        "反射の正確な軌道と、動けないときにパスすることの2点は、"
        "対局の解説や後継ゲームからの推定です。\n"
        "次の3点は私たちの解釈です。チェックされたコマはどこへ動かしてもよいこと。"
        "動く前から隣にいた敵にも改めてチェックがかかるが、"
        "電離層ごしにはかからないこと。先にパスした側から動かすこと。"
        "クイックスタートは私たちが用意した配置で、公式かどうかは分かっていません。",
    ),
    "history_title": ("History and credits", "歴史とクレジット"),
    "history_text": (
        "Goro Hasegawa, the inventor of Othello, designed "
        "Ebony Horse as the third game of Socrates, published "
        "by Tsukuda Original. It later took the form of SKYGUEST, and is now nearly lost.\n"
        "We owe the rules to ラジくまる's account of the "
        "rulebook, and details to Tetsuya Nakajima's commentary "
        "on the 2013 Japan final and to the sites below. This project is unofficial. Othello, Miracle Five "
        "and SKYGUEST are the brands of their owners.",
        "黒檀の馬は、オセロの考案者である長谷川五郎氏が、"
        "ツクダオリジナルの「ソクラテス」の3番目のゲームとして考案しました。"
        "のちに SKYGUEST という形になりましたが、いまではほとんど忘れられています。\n"
        "ルールはラジくまるさんによる説明書の解説に、"
        "細部は中島哲也さんによる2013年の全日本決勝の解説と、下記のサイトによっています。"
        "このプロジェクトは非公式です。オセロ、ミラクルファイブ、"
        "SKYGUEST は、それぞれの権利者のブランドです。",
    ),
}
