#include "base/letters.h"

enum {
    FIRST_INITIAL = 0x1100, /* Hangul's conjoining letters */
    FIRST_VOWEL = 0x1161,
    NO_FINAL = 0x11A7,
    JOINER = 0x200D,
    REPLACEMENT = 0xFFFD,
    PAST_UNICODE = 0x110000,
    FIRST_JOINING_BYTE = 0xCC /* no character that starts with less joins the one before it */
};

/* For each combining accent, pairs of a letter and that letter with the accent, as in Unicode's
   normal form C. */
static const struct {
    uint32_t accent;
    const char *pairs;
} ACCENTED[] = {
    {0x300, "AÀEÈIÌNǸOÒUÙWẀYỲaàeèiìnǹoòuùwẁyỳÂẦÊỀÔỒÜǛâầêềôồüǜĂẰăằĒḔēḕŌṐōṑƠỜơờƯỪưừЕЀИЍеѐиѝ"},
    {0x301, "AÁCĆEÉGǴIÍKḰLĹMḾNŃOÓPṔRŔSŚUÚWẂYÝZŹaácćeégǵiíkḱlĺmḿnńoópṕrŕsśuúwẃyýzźÂẤÅǺÆǼÇḈÊẾÏḮ"
            "ÔỐÕṌØǾÜǗâấåǻæǽçḉêếïḯôốõṍøǿüǘĂẮăắĒḖēḗŌṒōṓŨṸũṹƠỚơớƯỨưứΑΆΕΈΗΉΙΊΟΌΥΎΩΏαάεέηήιίοόυύωώ"
            "ϊΐϋΰϒϓГЃКЌгѓкќ"},
    {0x302, "AÂCĈEÊGĜHĤIÎJĴOÔSŜUÛWŴYŶZẐaâcĉeêgĝhĥiîjĵoôsŝuûwŵyŷzẑẠẬạậẸỆẹệỌỘọộ"},
    {0x303, "AÃEẼIĨNÑOÕUŨVṼYỸaãeẽiĩnñoõuũvṽyỹÂẪÊỄÔỖâẫêễôỗĂẴăẵƠỠơỡƯỮưữ"},
    {0x304, "AĀEĒGḠIĪOŌUŪYȲaāeēgḡiīoōuūyȳÄǞÆǢÕȬÖȪÜǕäǟæǣõȭöȫüǖǪǬǫǭȦǠȧǡȮȰȯȱИӢУӮиӣуӯḶḸḷḹṚṜṛṝ"},
    {0x306, "AĂEĔGĞIĬOŎUŬaăeĕgğiĭoŏuŭȨḜȩḝАӐЕӖЖӁИЙУЎаӑеӗжӂийуўẠẶạặ"},
    {0x307, "AȦBḂCĊDḊEĖFḞGĠHḢIİMṀNṄOȮPṖRṘSṠTṪWẆXẊYẎZŻaȧbḃcċdḋeėfḟgġhḣmṁnṅoȯpṗrṙsṡtṫwẇxẋyẏzżŚṤ"
            "śṥŠṦšṧſẛṢṨṣṩ"},
    {0x308, "AÄEËHḦIÏOÖUÜWẄXẌYŸaäeëhḧiïoötẗuüwẅxẍyÿÕṎõṏŪṺūṻΙΪΥΫιϊυϋϒϔІЇАӒЕЁЖӜЗӞИӤОӦУӰЧӴЫӸЭӬаӓ"
            "еёжӝзӟиӥоӧуӱчӵыӹэӭіїӘӚәӛӨӪөӫ"},
    {0x309, "AẢEẺIỈOỎUỦYỶaảeẻiỉoỏuủyỷÂẨÊỂÔỔâẩêểôổĂẲăẳƠỞơởƯỬưử"},
    {0x30A, "AÅUŮaåuůwẘyẙ"},
    {0x30B, "OŐUŰoőuűУӲуӳ"},
    {0x30C, "AǍCČDĎEĚGǦHȞIǏKǨLĽNŇOǑRŘSŠTŤUǓZŽaǎcčdďeěgǧhȟiǐjǰkǩlľnňoǒrřsštťuǔzžÜǙüǚƷǮʒǯ"},
    {0x30F, "AȀEȄIȈOȌRȐUȔaȁeȅiȉoȍrȑuȕѴѶѵѷ"},
    {0x311, "AȂEȆIȊOȎRȒUȖaȃeȇiȋoȏrȓuȗ"},
    {0x31B, "OƠUƯoơuưÒỜÓỚÕỠÙỪÚỨòờóớõỡùừúứŨỮũữỌỢọợỎỞỏởỤỰụựỦỬủử"},
    {0x323, "AẠBḄDḌEẸHḤIỊKḲLḶMṂNṆOỌRṚSṢTṬUỤVṾWẈYỴZẒaạbḅdḍeẹhḥiịkḳlḷmṃnṇoọrṛsṣtṭuụvṿwẉyỵzẓÂẬÊỆ"
            "ÔỘâậêệôộĂẶăặƠỢơợƯỰưựṠṨṡṩ"},
    {0x324, "UṲuṳ"},
    {0x325, "AḀaḁ"},
    {0x326, "SȘTȚsștț"},
    {0x327, "CÇDḐEȨGĢHḨKĶLĻNŅRŖSŞTŢcçdḑeȩgģhḩkķlļnņrŗsştţĆḈćḉĔḜĕḝ"},
    {0x328, "AĄEĘIĮOǪUŲaąeęiįoǫuųŌǬōǭ"},
    {0x32D, "DḒEḘLḼNṊTṰUṶdḓeḙlḽnṋtṱuṷ"},
    {0x32E, "HḪhḫ"},
    {0x330, "EḚIḬUṴeḛiḭuṵ"},
    {0x331, "BḆDḎKḴLḺNṈRṞTṮZẔbḇdḏhẖkḵlḻnṉrṟtṯzẕ"},
};

static bool is_within(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

/* Returns the first character of `*text`, and moves past it. */
static uint32_t take_character(const char **text) {
    uint32_t code = 0;
    const int size = utf8_decode(*text, UTF8_LONGEST, &code);
    *text += size > 0 ? size : 1;
    return size > 0 ? code : REPLACEMENT;
}

/* The second of the pair of characters whose first is `code`, or 0. */
static uint32_t look_up(const char *pairs, uint32_t code) {
    while (*pairs) {
        const uint32_t first = take_character(&pairs);
        const uint32_t second = take_character(&pairs);
        if (first == code)
            return second;
    }
    return 0;
}

static uint32_t join_hangul(uint32_t first, uint32_t second) {
    if (first - FIRST_INITIAL < HANGUL_INITIALS && second - FIRST_VOWEL < HANGUL_VOWELS)
        return HANGUL_FIRST +
               ((first - FIRST_INITIAL) * HANGUL_VOWELS + second - FIRST_VOWEL) * HANGUL_FINALS;
    const bool is_open =
        is_within(first, HANGUL_FIRST, HANGUL_LAST) && (first - HANGUL_FIRST) % HANGUL_FINALS == 0;
    return is_open && is_within(second, NO_FINAL + 1, NO_FINAL + HANGUL_FINALS - 1)
               ? first + second - NO_FINAL
               : 0;
}

uint32_t letter_join(uint32_t first, uint32_t second) {
    if (second > LAST_ACCENT)
        return join_hangul(first, second);
    for (size_t i = 0; i < sizeof ACCENTED / sizeof *ACCENTED; i++) {
        if (ACCENTED[i].accent == second)
            return look_up(ACCENTED[i].pairs, first);
    }
    return 0;
}

static bool is_half_a_flag(uint32_t code) {
    return is_within(code, 0x1F1E6, 0x1F1FF);
}

/* Is `code` a part of the letter in which `previous` comes before it? */
static bool continues(uint32_t previous, uint32_t code) {
    static const uint32_t MODIFIERS[][2] = {
        {FIRST_ACCENT, LAST_ACCENT},
        {0x200C, JOINER},
        {0x20D0, 0x20FF},   /* marks for symbols, such as the keycap */
        {0x3099, 0x309A},   /* the voicing marks of kana */
        {0xFE00, 0xFE0F},   /* variation selectors */
        {0x1F3FB, 0x1F3FF}, /* skin tones */
        {0xE0020, 0xE01EF}, /* the tags of a region's flag, and more selectors */
    };
    for (size_t i = 0; i < sizeof MODIFIERS / sizeof *MODIFIERS; i++) {
        if (is_within(code, MODIFIERS[i][0], MODIFIERS[i][1]))
            return true;
    }
    const bool is_emoji = is_within(code, 0x2190, 0x2BFF) || is_within(code, 0x1F000, 0x1FAFF);
    return previous == JOINER && is_emoji;
}

Letter letter_read(const char *text) {
    const char *end = text;
    Letter letter = {.code = take_character(&end)};
    int accents = 0;
    for (uint32_t previous = letter.code;
         letter.code >= ' ' && (unsigned char)*end >= FIRST_JOINING_BYTE;) {
        const char *next = end;
        const uint32_t code = take_character(&next);
        const uint32_t joined = accents == 0 ? letter_join(letter.code, code) : 0;
        const bool ends_flag =
            end - text == UTF8_LONGEST && is_half_a_flag(previous) && is_half_a_flag(code);
        if (joined)
            letter.code = joined;
        else if (!ends_flag && !continues(previous, code))
            break;
        else if (code <= LAST_ACCENT && accents < LETTER_ACCENT_LIMIT)
            letter.accents[accents++] = code;
        previous = code;
        end = next;
    }
    letter.size = (size_t)(end - text);
    return letter;
}

size_t letters_prefix_length(const char *text, size_t limit) {
    size_t kept = 0;
    for (size_t size = 0; text[kept] && kept + (size = letter_read(text + kept).size) <= limit;)
        kept += size;
    return kept;
}

/* Case ----------------------------------------------------------------------------------------- */

static uint32_t fold(uint32_t code) {
    /* Every `step`th character is a capital, and its small letter is `distance` further on. */
    static const struct {
        uint16_t first, last, step, distance;
    } CAPITALS[] = {{0xC0, 0xD6, 1, 32},    {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
                    {0x132, 0x136, 2, 1},   {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},
                    {0x179, 0x17D, 2, 1},   {0x1CD, 0x1DB, 2, 1},  {0x1DE, 0x1EE, 2, 1},
                    {0x1F8, 0x21E, 2, 1},   {0x222, 0x232, 2, 1},  {0x391, 0x3A9, 1, 32},
                    {0x400, 0x40F, 1, 80},  {0x410, 0x42F, 1, 32}, {0x460, 0x480, 2, 1},
                    {0x48A, 0x4BE, 2, 1},   {0x4C1, 0x4CD, 2, 1},  {0x4D0, 0x52E, 2, 1},
                    {0x1E00, 0x1E94, 2, 1}, {0x1EA0, 0x1EFE, 2, 1}};
    /* Greek drops its accents in capitals, so they do not count either. */
    static const char IRREGULAR[] = "ŸÿƁɓƂƃƄƅƆɔƇƈƉɖƊɗƋƌƎǝƏəƐɛƑƒƓɠƔɣƖɩƗɨƘƙƜɯƝɲƟɵƠơƢƣƤƥƦʀƧƨƩʃƬƭƮʈƯư"
                                    "ƱʊƲʋƳƴƵƶƷʒƸƹƼƽǄǆǅǆǇǉǈǉǊǌǋǌǱǳǲǳǴǵǶƕǷƿȠƞȻȼȽƚɁɂɃƀɄʉɅʌɆɇɈɉɊɋɌɍɎɏ"
                                    "ΆαΈεΉηΊιΌοΎυΏωΪϊΫϋӀӏẞßάαέεήηίιόούυώωΐϊΰϋςσİi";
    if (code < CAPITALS[0].first) /* this includes "°", which arenas' words are compared with */
        return is_within(code, 'A', 'Z') ? code - 'A' + 'a' : code;
    for (size_t i = 0; i < sizeof CAPITALS / sizeof *CAPITALS; i++) {
        if (is_within(code, CAPITALS[i].first, CAPITALS[i].last) &&
            (code - CAPITALS[i].first) % CAPITALS[i].step == 0)
            return code + CAPITALS[i].distance;
    }
    const uint32_t small = look_up(IRREGULAR, code);
    return small ? small : code;
}

uint32_t letters_take_folded(const char **text) {
    const unsigned char first = (unsigned char)**text;
    if (first == '\0')
        return 0;
    uint32_t code = take_character(text);
    if (code == REPLACEMENT) /* bytes that are not UTF-8 still differ from each other */
        return PAST_UNICODE + first;
    while ((unsigned char)**text >= FIRST_JOINING_BYTE) {
        const char *next = *text;
        const uint32_t joined = letter_join(code, take_character(&next));
        if (!joined)
            break;
        code = joined;
        *text = next;
    }
    return fold(code);
}

int letters_compare(const char *a, const char *b) {
    for (;;) {
        const int first = (int)letters_take_folded(&a);
        const int second = (int)letters_take_folded(&b);
        if (first != second || first == 0)
            return first - second;
    }
}

bool letters_contain(const char *text, const char *part) {
    do {
        const char *rest = text;
        const char *wanted = part;
        bool matches = true;
        while (matches && *wanted)
            matches = letters_take_folded(&rest) == letters_take_folded(&wanted);
        if (matches)
            return true;
    } while (letters_take_folded(&text));
    return false;
}
