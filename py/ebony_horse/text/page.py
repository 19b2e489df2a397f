"""The page around the board: its first screen, its menu and its notices."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "title": ("Ebony Horse", "黒檀の馬"),
    "description": (
        "Play the board game in which pieces fly over one another and bounce off the edge like radio waves.",
        "コマが飛び越え、電波のように盤の縁で反射するボードゲーム。ブラウザですぐに遊べます。",
    ),
    "tagline": ("Fly, bounce, land.", "飛んで、反射して、着地。"),
    "goal": (
        "Pieces fly over others and reflect off the sky. Fill the four squares of the far row to win.",
        "コマは他のコマを飛び越え、空で反射します。いちばん奥の4マスを先に埋めれば勝ちです。",
    ),
    "play": ("Play", "対局する"),
    "learn": ("Learn", "遊び方"),
    "puzzles": ("Puzzles", "問題集"),
    "analyse": ("Analyse", "検討"),
    "editor": ("Position editor", "局面編集"),
    "rules": ("Rules", "ルール"),
    "guide": ("For bloggers", "ブログに貼る"),
    "back_to_play": ("Back to playing", "対局に戻る"),
    "modes": ("Main sections", "メインメニュー"),
    "in_en": ("English", "English"),
    "in_ja": ("日本語", "日本語"),
    # Dialogs, by their names
    "menu": ("Menu", "メニュー"),
    "new_game": ("New game", "新しい対局"),
    "my_games": ("My games", "対局履歴"),
    "import_games": ("Import a record", "棋譜を読み込む"),
    "share": ("Share", "共有"),
    "close": ("Close", "閉じる"),
    "dismiss": ("Dismiss", "閉じる"),
    # Settings
    "theme": ("Colours", "配色"),
    "theme_auto": ("Automatic", "自動"),
    "theme_light": ("Light", "ライト"),
    "theme_dark": ("Dark", "ダーク"),
    "sound": ("Sound", "効果音"),
    "sound_off": ("Off", "オフ"),
    "sound_on": ("On", "オン"),
    "credit": (
        "A game by Goro Hasegawa. This is an unofficial revival.",
        "長谷川五郎氏が考案したゲームの、非公式の復刻版です。",
    ),
    "licences": ("Licences", "ライセンス"),
    # Notices
    "game_kept": ("The game you were playing is kept.", "途中の対局は保存してあります。"),
    "forked": (
        "Another tab changed this game, so this one goes on as a separate game.",
        "別のタブでこの対局が進められたため、別の対局として保存します。",
    ),
    "not_saved": (
        "This browser's storage is blocked or full. You can play on, but export a game to keep it.",
        "ブラウザの保存領域が使えないか、いっぱいです。"
        "対局は続けられますが、残すには棋譜を書き出してください。",
    ),
    "unreadable": (
        "A saved game is damaged or comes from a newer version. It is set aside for you to export.",
        "保存された対局が壊れているか、新しいバージョンのものです。書き出せるように残してあります。",
    ),
    "computer_broke": (
        "The computer player could not run. Two people can still play.",
        "コンピューターを起動できませんでした。2人対局は遊べます。",
    ),
    "update_ready": (
        "A new version is ready. Your game is kept.",
        "新しいバージョンがあります。対局はそのまま残ります。",
    ),
    "update": ("Update", "更新"),
    "fault": (
        "Something went wrong. Reloading keeps your game.",
        "問題が起きました。再読み込みしても対局は残ります。",
    ),
    "reload": ("Reload", "再読み込み"),
    "retry": ("Retry", "再試行"),
    # Before Python runs
    "board_picture": ("The board", "盤面"),
    "loading": ("Loading the game", "ゲームを読み込み中"),
    "start": ("Start", "はじめる"),
    "open_full": ("Open the full page", "別のページで開く"),
    "failed_download": (
        "The game could not be downloaded. Check your connection and try again.",
        "ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。",
    ),
    "failed_wasm": (
        "This game needs WebAssembly, which this browser lacks or has turned off.",
        "このゲームには WebAssembly が必要ですが、このブラウザでは使えないか、無効になっています。",
    ),
    "failed_start": (
        "The game could not start. Try again, or use a newer browser.",
        "ゲームを起動できませんでした。もう一度試すか、新しいブラウザをお使いください。",
    ),
    "failed_file": (
        "The game cannot run from a file. Put this folder on a web server, or run: ebony-horse serve",
        "ファイルを直接開いても動きません。フォルダーをウェブサーバーに置くか、"
        "ebony-horse serve を実行してください。",
    ),
    "failed_script": (
        "The game needs JavaScript. The rules can be read without it.",
        "対局には JavaScript が必要です。ルールは JavaScript なしでも読めます。",
    ),
}
