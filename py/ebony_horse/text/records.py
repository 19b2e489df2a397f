"""What is said about a record or a link: refusals, and notes on how it was taken."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    # Refusals of a record. The keys are the errors' `reason`s.
    "at": ("line {line}, {word}: {cause}", "{line}行目の「{word}」：{cause}"),
    "too_large": ("the record is larger than {limit} MB", "棋譜が上限の{limit} MBを超えています"),
    "too_deep": (
        "variations are nested more than {limit} deep",
        "変化の入れ子が上限の{limit}段を超えています",
    ),
    "encoding": (
        "the file is not text in UTF-8, Shift_JIS or UTF-16 with a BOM; save it as UTF-8",
        "UTF-8、Shift_JIS、BOM付きUTF-16のテキストとして読めません。UTF-8で保存し直してください",
    ),
    "no_game": ("there is no game here: no tag and no move", "タグも指し手もなく、棋譜が見つかりません"),
    "bare_square": (
        "the flipping phase is over, so a move needs both its squares, as in g5-f4",
        "裏返しフェーズは終わっています。g5-f4 のように移動元と移動先を書いてください",
    ),
    "stray_star": (
        "a * needs a square after it, or must be last on its line to end the game",
        "* の後には裏返すマスが必要です。棋譜の終わりを示す * は行末に書いてください",
    ),
    "stray_mark": ("this mark has no move of its own before it", "この記号に対応する指し手がありません"),
    "bad_tag": (
        'a tag is written [Name "value"], with \\" for a quote in the value',
        'タグは [Name "値"] の形で書き、値の中の引用符は \\" としてください',
    ),
    "unclosed_comment": ("this comment is never closed", "コメントの括弧が閉じられていません"),
    "unclosed_variation": ("this variation is never closed", "変化の括弧が閉じられていません"),
    "unopened": ("this bracket closes nothing", "対応する開き括弧がありません"),
    "nothing_to_replace": (
        "a variation must come after the move that it replaces",
        "変化は、置き換える指し手の後に書いてください",
    ),
    "result_in_variation": (
        "a game cannot end inside a variation; close the bracket first",
        "変化の中に勝敗は書けません。先に括弧を閉じてください",
    ),
    "result_without_game": ("there is no game before this result", "この勝敗の前に棋譜がありません"),
    "number_without_move": ("no move follows this move number", "この手数の後に指し手がありません"),
    "second_result": ("this contradicts the result before it", "直前の勝敗と食い違っています"),
    # Notes on a record that was read
    "quick_start": (
        "The game opens with a flight, so it was read as a quick start.",
        "初手がコマの移動なので、クイックスタートの棋譜として読み込みました。",
    ),
    "moves_in_title": (
        "The line “{title}” was kept as a comment, and nothing in it was played.",
        "「{title}」の行は、指し手ではなくコメントとして読み込みました。",
    ),
    "tag_left_out": (
        "The {name} tag “{value}” does not fit this game and was left out.",
        "{name}タグの「{value}」はこの対局に当てはまらないため、読み込みませんでした。",
    ),
    "results_differ": (
        "The record gives conflicting results; it was read as a win for {side}.",
        "棋譜の勝敗が食い違っています。{side}の勝ちとして読み込みました。",
    ),
    "win_not_reached": (
        "The tags say that {side} filled the home, but the moves stop short, so the game is unfinished.",
        "タグでは{side}が本陣を埋めて勝っていますが、指し手がそこまでないため、途中の対局として読み込みました。",
    ),
    # Problems with a link, and their causes
    "link_too_long": (
        "The link is longer than the limit of {limit} kB.",
        "リンクが上限の{limit} kBを超えています。",
    ),
    "bad_value": ("The link's “{key}” cannot be used: {cause}.", "リンクの「{key}」は使えません：{cause}。"),
    "bad_move": (
        "The link's “moves” stop at {word}: {cause}. Turns kept: {count}.",
        "リンクの「moves」の{word}を指せません：{cause}。その前の{count}手を読み込みました。",
    ),
    "cut_game": (
        "The link was cut short in “{key}”. Turns kept: {count}.",
        "リンクが「{key}」の途中で切れています。残っていた{count}手を読み込みました。",
    ),
    "cut_value": ("The link was cut short in “{key}”.", "リンクが「{key}」の途中で切れています。"),
    "repeated_key": (
        "The link gives “{key}” more than once; the first was used.",
        "リンクに「{key}」が複数あります。最初のものを使いました。",
    ),
    "overruled": (
        "The link's “{key}” was not used, because its “record” holds the whole game.",
        "リンクの「record」に棋譜全体があるため、「{key}」は使いませんでした。",
    ),
    "not_a_choice": ("“{word}” is not one of {choices}", "「{word}」ではなく {choices} のいずれかが必要です"),
    "no_such_ply": (
        "“{word}” is not a turn from 0 to {count}",
        "「{word}」は0から{count}までの手数ではありません",
    ),
    "damaged": ("it is damaged", "データが壊れています"),
    "newer_version": (
        "it was made by a newer version of this page",
        "このページより新しいバージョンで作られています",
    ),
    "several_games": ("it holds more than one game", "棋譜が複数入っています"),
}
