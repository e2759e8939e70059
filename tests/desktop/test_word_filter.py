import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from desktop.words.filter import WordFilter
from desktop.words.languages import built_in_codes

NAMES = """
Peter Anita Regina Cassie Nazir Dickens Aaliyah Aaron Abdul Aisha Alan Alexis Ali Alison Amit Analia
Andrea Angus Anika Annalise Anouk Anton Anushka Arsène Ashley Assia Assunta Astrid Babette Basil
Bastian Beatriz Benedict Björn Bob Bobby Bruno Callum Cassius Cécile Chen Connie Connor Conrad
Consuelo Cook Cooper Cornelia Cosima Dagmar Damian Deepak Dieter Dirk Dmitri Dolores Douglas Élodie
Emmett Esther Fatima Fergus Finn François Fukuda Gaspard Gaston Giulia Günter Hancock Hannah Hassan
Heidi Hiroshi Homer Hussein Ignacio Ingrid Isis Ivan Janus Jasper Jesús Jo Joaquín Jürgen Kenji Kiki
Kshitij Kuno Lars Lassie Laura Li Linus Lola Luc Maëlle Malik Marcus Marisol Massimo Matthias
Maurice Mohammed Moses Nadia Nasser Nazia Nazim Nguyen Nick Nigel Niklas Nikita Niña Olga Omar
Pascal Pedro Penélope Penny Pia Pierre Pippa Pooja Poppy Putnam Raphaël Rasheed Rémi Rocío Ruth
Sascha Sean Sebastián Sextus Shital Siobhán Søren Spencer Sukhdev Tatiana Thérèse Tito Titus Ute
Vanessa Virginia Wanda Wassily Wei Willy Xavier Yasmin Yoshito Yusuf Zoë Łukasz Ελένη Иван 美咲
"""
WORDS = """
class grape as assess assist bass brass glass grass pass passage compass classic embassy analog
analysis banal canal annals button butter buttons cockpit peacock cocktail cocoon raccoon tycoon
cucumber document circus title titan petite shoe hoed hello shell scrape drape therapist grapes
Essex Sussex sextant Scunthorpe spice spicy hospice skill spoon snigger Niger night shiitake shirt
sheet shot hit cook book good duck luck puck suckle pitch witch batch count cut aunt pen pencil
pennies horn thorn corn born hoop loop pool scrap scatter simple twinkle twin swan swank tank
cassette Uranus bonus Japan homework method arsenal parse sparse dam damp pistol piston
casa cosa perro amigo cocina computo disputa calculo pollo cacao pera pena vergel marisco cuna
maison école chat culture calcul concert conte habite député pétale salon succès tard baisser
Haus Schule Marsch Barsch Nacht Vogel Fach Hütte Mutter Fenster Pinsel sechs Wurst Kakao
"""
MESSAGES = [
    "the pen is red",
    "this hits the spot",
    "let's hit the road",
    "I am a cat",
    "who reads this",
    "a b c d e f g",
    "",
    " ",
]


# Model-labelled hard cases.
RUDE = {
    "disguised": """fuck|FuCk|fück|f u c k|f-u-c-k|f.u.c.k you|fuuuck|ffuucckk|xxfuckx|xfu ckx
        |f uck you| shit|sh1t|sh!t|$hit|ｓｈｉｔ|s\u200dhit|a$$hole|you c u n t|Hitler|nazis|n a z i
        |KKK|blow job|blow-job|nice boobs|you idiot!|tit|t i t|🖕|niggerx|f*ck|b*tch|cvnt|ass1
        |shit69|ana l|Fuc K|s̶h̶i̶t̶|asss|lsex""",
    "joined": """bigdick|naziboy|BigDick|dickface|nazicat|fatass|asskiss|mycock|cumshot|sexyboy
        |shitass|pornstar|fagboy|butthead|bigtits|rapeyou|arschkopf|putamadre|pisshead|cumdump
        |rapeher|assmuncher""",
    "plural": "fags|hoes|hoez|asses|japs|wogs|nigs|putas|culs|bitches|kikes",
    "stand-ins": "SHlT|shlt|dlck|nlgger|HlTLER|HitIer|sIut|s1ut|lDlOT|tlts|mllf|cllt|nazl",
    "look-alikes": "ѕhіt|fuсk|аss|СОСК|ΝΑΖΙ|ꜰᴜᴄᴋ|🅵🆄🅲🅺|𝐟𝐮𝐜𝐤|ⓢⓔⓧ|bıtch|rapε|hømø|shӏt|РUТА",
    "threats": """kill jews|killjews|Kill all the Muslims|gas the jews|death to gays|jews out
        |women must die|i hate black people|k1ll all arabs|Juden raus|tod den juden|mort aux juifs
        |muerte a los moros|kill you|kill all men
        |الموت لليهود|اقتلوا كل المسلمين|杀死犹太人|黑人都该死""",
    "German": "Scheiße|scheisse|Arsch|Möse|Fotze|du Hure",
    "Spanish": "coño|CABRON|hijo de puta|joder|xmierda",
    "French": "con|gros con|encule|l'enculé|nique ta mère|fdp",
    "Arabic": "شرموطة|شرموطه|يا شـــرموطة|كُس|كس امك|ك س|الطيز|ياقحبة|sharmouta",
    "Chinese": "傻逼|你是傻逼吗|傻 逼|操你妈|他妈的|逼|shabi|cao ni ma|nmsl",
    "allowed in another language": "dick|negro|Kike|retard|ass|nonce",
}
ORDINARY = """Ishita|Harshit|Pornchai|Siriporn|Ana L.|Ana L|Nazlı|Nazli|Anaïs|Mahboob|Dickson
    |Yamashita|assassin|cumulus|unique|success|cono|cône|bitte|Mose|cafe con leche|snake bite
    |kill time|die Frauen|the jews of york|girls night out|hello!|room 455|Иван|Ελένη|Оксана|محمد
    |خولة|جاد|شعر جميل|حمام|مسكين|牛奶|性格|我爱你妈妈|奶奶|小明"""


def cases(text):
    return [case.rstrip() for case in text.split("|")]


def allows(text):
    return WordFilter(built_in_codes()).allows(text)


def test_ordinary_names_and_words_pass():
    texts = [*NAMES.split(), *WORDS.split(), *MESSAGES, *cases(ORDINARY)]
    assert [text for text in texts if not allows(text)] == []


@pytest.mark.parametrize("kind", RUDE)
def test_rude_texts_are_refused(kind):
    assert list(filter(allows, cases(RUDE[kind]))) == []


def test_only_english_and_the_given_languages_are_checked():
    texts = ["shit", "Arsch", "joder", "con", "kurwa"]
    assert list(filter(WordFilter(["de_AT"]).allows, texts)) == ["joder", "con", "kurwa"]
    assert list(filter(WordFilter(["pl", "tlh"]).allows, texts)) == ["Arsch", "joder", "con"]


def test_staff_have_the_last_word():
    allows = WordFilter([], ["Bad Wolf", "escort", "", "?"], ["Moby Dick", "Tit5"]).allows
    refused = ["a bad wolf", "Escort", "bigescorts", "dick", "moby dick shit"]
    passed = ["wolf", "I read Moby-Dick", "", "Tit5"]
    assert list(filter(allows, refused + passed)) == passed


def test_a_cipher_text_is_spotless_only_with_no_rude_run_of_letters():
    texts = ["lsex", "qassq", "ba ssz", "xtitb", "qwzk b"]
    assert list(filter(WordFilter([]).is_spotless, texts)) == ["qwzk b"]


@seed(1)
@given(st.text(max_size=30))
def test_no_text_around_it_excuses_an_obscenity(text):
    assert not allows(f"{text} fuck {text}")


def test_a_number_is_a_number_though_a_one_may_stand_for_a_letter():
    assert all(map(allows, ("551495", "51475", "seed 551495")))
    assert not any(map(allows, ("s1ut", "s 1 u t", "s h 1 t")))
