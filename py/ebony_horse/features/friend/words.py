"""Playing by link."""

from ebony_horse.text import Text

SEND = Text("Send", "送る")
SEND_AGAIN = Text("Send again", "もう一度送る")
COPY_LINK = Text("Copy link", "リンクをコピー")
LINK = Text("Link", "リンク")
SEND_MOVE = Text("Now send your move", "この手を送りましょう")
SEND_INVITATION = Text("Send the invitation", "招待を送りましょう")
COPIED = Text(
    "The link is copied. Paste it into a message.", "リンクをコピーしました。メッセージに貼り付けてください。"
)
COPY_BY_HAND = Text(
    "The link could not be copied. Copy it from here.",
    "コピーできませんでした。下のリンクをコピーしてください。",
)
LOCAL = Text(
    "This address is local, so a friend elsewhere cannot open the link.",
    "このアドレスはローカルのもので、離れた相手はリンクを開けません。",
)
OPEN_THEIR_LINK = Text(
    "When their link comes back, open it here.", "返事のリンクが届いたら、この端末で開いてください。"
)
NOT_YOUR_TURN = Text("It is your friend's turn.", "相手の番です。")
IN_CHECK = Text("You are in check.", "チェックされています。")
NOT_HERE = Text(
    "That game is not on this device, and the link does not hold all of it.",
    "その対局はこの端末になく、リンクも完全ではありません。",
)
LEARN_FIRST = Text("Learn first", "遊び方を見る")
RESIGNATION_TRAVELS = Text(
    "You then send the result, as you would a move.", "結果は、指し手と同じようにリンクで送ります。"
)
OLDER = Text(
    "That is an older version of the game. Here it is as it stands.",
    "開いたのは対局の古い状態です。最新の局面を表示しています。",
)
CROSSED = Text(
    "You resigned before that move arrived, so the game stays finished.",
    "その手が届く前に投了しているため、対局は終了のままです。",
)
FROM_ELSEWHERE = Text(
    "That link has moves of yours that were not made on this device.",
    "そのリンクには、この端末で指していないあなたの手が含まれています。",
)
CONTRADICTS = Text(
    "That link contradicts the game on this device. Its line is kept as a variation in the list of moves.",
    "そのリンクは、この端末の対局と食い違っています。リンクの手順は棋譜に変化として残しました。",
)
ANOTHER_START = Text(
    "That link contradicts the game on this device from its start, so it is opened as a separate record.",
    "そのリンクは開始局面からこの端末の対局と食い違うため、別の棋譜として開きました。",
)
OTHER_LINE = Text("Not the game as it stands", "対局とは別の手順です")
OTHER_LINE_DETAIL = Text(
    "The two devices differ here. Agree with your friend which line to go on from.",
    "ここで2台の記録が食い違っています。どちらの手順で続けるか、相手と決めてください。",
)
ADOPT = Text("Use this line", "この手順で続ける")


def invites_you(friend: Text) -> Text:
    return Text(f"{friend.en} invites you", f"{friend.ja}からの招待です")


def wants_a_rematch(friend: Text) -> Text:
    return Text(f"{friend.en} wants a rematch", f"{friend.ja}から再戦の申し込みです")


def you_are(side: Text) -> Text:
    return Text(f"You are {side.en}, and it is your move.", f"あなたは{side.ja}で、いまはあなたの番です。")


def waiting_for(friend: Text) -> Text:
    return Text(f"{friend.en} is to move", f"{friend.ja}の返事待ちです")


def sees_it_by_link(friend: Text) -> Text:
    return Text(
        f"{friend.en} sees the game by opening your link.", f"リンクを開くと、{friend.ja}に対局が届きます。"
    )


def result_by_link(friend: Text) -> Text:
    return Text(f"{friend.en} has yet to be sent the result.", f"結果はまだ{friend.ja}に送っていません。")
