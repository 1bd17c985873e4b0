// Written by .scripts/generate-numerals.py from Unicode's CLDR, as ICU 72.1 has it.
// Copyright © 1991–2022 Unicode, Inc., under the Unicode License, https://www.unicode.org/license.txt

/// For each language, how the words for a number start. `m3` is March, and `_` a space.
enum NumeralTable {
    static let languages: [String: String] = [
        "ar": """
        1=أول,واحد 2=إثن,اثن,ثاني 3=ثالث,ثلاث 4=أربع,رابع 5=خامس,خمسة 6=سادس,ستة 7=سابع,سبعة 8=ثامن,ثمان 9=تاسع,تسعة 10=عاشر,عشرة 11=إحدى_عشر,حادي_عشر 12=إثنا_عشر,إثنتا_عشر,ثاني_عشر 13=ثالث_عشر,ثلاث_عشر \
        14=أربع_عشر,رابع_عشر 15=خامس_عشر,خمس_عشر 16=سادس_عشر,ست_عشر 17=سابع_عشر,سبع_عشر 18=ثامن_عشر,ثماني_عشر 19=تاسع_عشر,تسع_عشر 20=عشر 30=ثلاث 40=أربع 50=خمس 60=ست 70=سبع 80=ثمان 90=تسع 100=مائ 200=مائت \
        300=ثلاث_مائ 400=أربع_مائ 500=خمس_مائ 600=ست_مائ 700=سبع_مائ 800=ثماني_مائ 900=تسع_مائ 1000=ألف 1000000=ملي m1=يناير m2=فبراير m3=مارس m4=أبريل m5=مايو m6=يونيو m7=يوليو m8=أغسطس m9=سبتمبر m10=أكتوبر \
        m11=نوفمبر m12=ديسمبر
        """,
        "bg": """
        1=един,една,едно,първ 2=втор,два,две 3=трет,три 4=четвърт,четир 5=пет 6=шест 7=седем,седм 8=осем,осма,осми,осмо 9=девет 10=десет 11=единадесет,единайсет 12=дванадесет,дванайсет 13=тринадесет,тринайсет \
        14=четиринадесет,четиринайсет 15=петнадесет,петнайсет 16=шестнадесет,шестнайсет 17=седемнадесет,седемнайсет 18=осемнадесет,осемнайсет 19=деветнадесет,деветнайсет 20=двадесет,двайсет \
        30=тридесет,трийсет 40=четиресет,четиридесет 50=петдесет 60=шейсет,шестдесет 70=седемдесет 80=осемдесет 90=деветдесет 100=сто 200=двест 300=трист 400=четиристотин 500=петстотин 600=шестстотин \
        700=седемстотин 800=осемстотин 900=деветстотин 1000=хиляд 1000000=милион m1=януар m2=февруар m3=март m4=април m5=май m6=юни m7=юли m8=август m9=септемвр m10=октомвр m11=ноемвр m12=декемвр
        """,
        "bn": """
        m1=জানুয়ারী m2=ফেব্রুয়ারী m3=মার্চ m4=এপ্রিল m5=মে m6=জুন m7=জুলাই m8=আগস্ট m9=সেপ্টেম্বর m10=অক্টোবর m11=নভেম্বর m12=ডিসেম্বর
        """,
        "ca": """
        1=primer,u 2=dos,dues,segon 3=tercer,tres 4=quart,quatr 5=cinc,cinquen,cinquè 6=sis 7=set 8=vuit 9=nou,noven,novè 10=desen,desè,deu 11=onze,onzè 12=dotz 13=tretz 14=catorz 15=quinz 16=setz 17=disset \
        18=divuit 19=dino 20=vint 30=trent 40=quarant 50=cinquant 60=seixant 70=setant 80=vuitant 90=norant 100=cent 200=dos-centen,dos-cents,dos-centè 300=tres-centen,tres-cents,tres-centè \
        400=quatre-centen,quatre-cents,quatre-centè 500=cinc-centen,cinc-cents,cinc-centè 600=sis-centen,sis-cents,sis-centè 700=set-centen,set-cents,set-centè 800=vuit-centen,vuit-cents,vuit-centè \
        900=nou-centen,nou-cents,nou-centè 1000=mil 1000000=milionen,milionè,milió m1=de_gener,gener m2=de_febrer,febrer m3=de_març,març m4=abril,d’abril m5=de_maig,maig m6=de_juny,juny m7=de_juliol,juliol \
        m8=agost,d’agost m9=de_setembr,setembr m10=d’octubr,octubr m11=de_novembr,novembr m12=de_desembr,desembr
        """,
        "cs": """
        1=jeden,jedn 2=dva,dvou,dvě 3=třech,tři,tří 4=čtyř 5=pět 6=šest 7=sedm 8=osm 9=devít,devět 10=deset 11=jedenáct 12=dvanáct 13=třináct 14=čtrnáct 15=patnáct 16=šestnáct 17=sedmnáct 18=osmnáct \
        19=devatenáct 20=dvacet 30=třicet 40=čtyřicet 50=padesát 60=šedesát 70=sedmdesát 80=osmdesát 90=devadesát 100=sto 200=dvě_stě 300=tři_st 400=čtyři_st 500=pět_set 600=šest_set 700=sedm_set 800=osm_set \
        900=devět_set 1000=tisíc 1000000=milión m1=leden,ledn m2=únor m3=březen,březn m4=duben,dubn m5=květen,květn m6=červen,červn m7=červenc,červenec m8=srpen,srpn m9=září m10=říjen,říjn m11=listopad \
        m12=prosinc,prosinec
        """,
        "da": """
        1=en,et,først 2=anden,andet,to 3=tre 4=fire,fjerd 5=fem 6=seks,sjett 7=syv 8=otte 9=ni 10=ti 11=ellev 12=tolv 13=tretten 14=fjorten 15=femten 16=seksten 17=sytten 18=atten 19=nitten 20=tyve 30=trediv \
        40=fyrr 50=halvtreds 60=tres 70=halvfjerds 80=firs 90=halvfems 100=hundred 200=to_hundreded,tohundred 300=tre_hundreded,trehundred 400=fire_hundreded,firehundred 500=fem_hundreded,femhundred \
        600=seks_hundreded,sekshundred 700=syv_hundreded,syvhundred 800=otte_hundreded,ottehundred 900=ni_hundreded,nihundred 1000=tusind 1000000=million m1=januar m2=februar m3=marts m4=april m5=maj m6=juni \
        m7=juli m8=august m9=september m10=oktober m11=november m12=december
        """,
        "de": """
        1=ein,erst 2=zwei 3=drei,dritt 4=vier 5=fünf 6=sechs 7=sieben,siebt 8=acht 9=neun 10=zehn 11=elf 12=zwölf 13=dreizehn 14=vierzehn 15=fünfzehn 16=sechzehn 17=siebzehn 18=achtzehn 19=neunzehn 20=zwanzig \
        30=dreißig 40=vierzig 50=fünfzig 60=sechzig 70=siebzig 80=achtzig 90=neunzig 100=einhundert 200=zweihundert 300=dreihundert 400=vierhundert 500=fünfhundert 600=sechshundert 700=siebenhundert \
        800=achthundert 900=neunhundert 1000=eintausend 1000000=million m1=januar m2=februar m3=märz m4=april m5=mai m6=juni m7=juli m8=august m9=september m10=oktober m11=november m12=dezember
        """,
        "el": """
        1=ένα,μία,πρώτ 2=δεύτερ,δύο 3=τρία,τρίτ,τρεις 4=τέσσερ,τέταρτ 5=πέμπτ,πέντε 6=έκτη,έκτο,έξι 7=έβδομ,επτά 8=οκτώ,όγδο 9=ένατ,εννέ 10=δέκα 11=έντεκ,ενδέκατ 12=δωδέκατ,δώδεκ \
        13=δέκατη_τρίτ,δέκατο_τρίτ,δέκατος_τρίτος,δεκατρί,δεκατρεις 14=δέκατη_τέταρτ,δέκατο_τέταρτ,δέκατος_τέταρτος,δεκατέσσερ 15=δέκατη_πέμπτ,δέκατο_πέμπτ,δέκατος_πέμπτος,δεκαπέντε \
        16=δέκατη_έκτ,δέκατο_έκτ,δέκατος_έκτος,δεκαέξι 17=δέκατη_έβδομ,δέκατο_έβδομ,δέκατος_έβδομος,δεκαεπτά 18=δέκατη_όγδο,δέκατο_όγδ,δέκατος_όγδοος,δεκαοκτώ \
        19=δέκατη_ένατ,δέκατο_ένατ,δέκατος_ένατος,δεκαεννέ 20=είκοσι,εικοστή,εικοστό 30=τριάντ,τριακοστή,τριακοστό 40=σαράντ,τεσσαρακοστή,τεσσαρακοστό 50=πενήντ,πεντηκοστή,πεντηκοστό \
        60=εξήντ,εξηκοστή,εξηκοστό 70=εβδομήντ,εβδομηκοστή,εβδομηκοστό 80=ογδοηκοστή,ογδοηκοστό,ογδόντ 90=εννενήντ,εννενηκοστή,εννενηκοστό 100=εκατοστή,εκατοστό,εκατό 200=διακοσιοστή,διακοσιοστό,διακόσι \
        300=τριακοσιοστή,τριακοσιοστό,τριακόσι 400=τετρακοσιοστό,τετρακόσι,τρετρακοσιοστή 500=πεντακοσιοστή,πεντακοσιοστό,πεντακόσι 600=εξακοσιοστή,εξακοσιοστός,εξακόσι 700=επτακοσιοστή,επτακοσιοστό,επτακόσι \
        800=οκτακοσιοστή,οκτακοσιοστό,οκτακόσι 900=εννεακοσιοστή,εννεακοσιοστό,εννιακόσι 1000=χίλι,χιλιοστή,χιλιοστό 1000000=εκατομμυριοστή,εκατομμυριοστό,εκατομμύρι m1=ιανουάριος,ιανουαρίου \
        m2=φεβρουάριος,φεβρουαρίου m3=μάρτιος,μαρτίου m4=απρίλιος,απριλίου m5=μάιος,μαΐου m6=ιουνίου,ιούνιος m7=ιουλίου,ιούλιος m8=αυγούστου,αύγουστος m9=σεπτέμβριος,σεπτεμβρίου m10=οκτωβρίου,οκτώβριος \
        m11=νοέμβριος,νοεμβρίου m12=δεκέμβριος,δεκεμβρίου
        """,
        "en": """
        1=first,one 2=second,two 3=third,thre 4=four 5=fifth,five 6=six 7=seven 8=eight 9=nine,ninth 10=ten 11=eleven 12=twelfth,twelv 13=thirteen 14=fourteen 15=fifteen 16=sixteen 17=seventeen 18=eighteen \
        19=nineteen 20=twentieth,twenty 30=thirtieth,thirty 40=fortieth,forty 50=fiftieth,fifty 60=sixtieth,sixty 70=seventieth,seventy 80=eightieth,eighty 90=ninetieth,ninety 100=hundred 200=two_hundred \
        300=three_hundred 400=four_hundred 500=five_hundred 600=six_hundred 700=seven_hundred 800=eight_hundred 900=nine_hundred 1000=thousand 1000000=million m1=january m2=february m3=march m4=april m5=may \
        m6=june m7=july m8=august m9=september m10=october m11=november m12=december
        """,
        "es": """
        1=primer,un 2=dos,segund 3=tercer,tres 4=cuart,cuatr 5=cinc,quint 6=seis,sext 7=siet,séptim 8=ocho,octav 9=noven,nuev 10=diez,décim 11=decimoprimer,once,undécim 12=decimosegund,doce,duodécim \
        13=decimotercer,trec 14=catorc,decimocuart 15=decimoquint,quinc 16=decimosext,dieciséis 17=decimoséptim,diecisiet 18=decimoctav,diecioch 19=decimonoven,diecinuev 20=veint,vigésim 30=treint,trigésim \
        40=cuadragésim,cuarent 50=cincuent,quincuagésim 60=sesent,sexagésim 70=septuagésim,setent 80=ochent,octogésim 90=nonagésim,novent 100=centésim,cien 200=doscientas,doscientos,ducentésim \
        300=trescientas,trescientos,tricentésim 400=cuadringentésim,cuatrocientas,cuatrocientos 500=quingentésim,quinientas,quinientos 600=seiscientas,seiscientos,sexcentésim \
        700=septingentésim,setecientas,setecientos 800=ochocientas,ochocientos,octingésim 900=noningentésim,novecientas,novecientos 1000=mil 1000000=millonésim,millón m1=ener m2=febrer m3=marz m4=abril \
        m5=mayo m6=juni m7=juli m8=agost m9=septiembr m10=octubr m11=noviembr m12=diciembr
        """,
        "et": """
        1=üks 2=kaks 3=kolm 4=neli 5=viis 6=kuus 7=seits 8=kaheks 9=üheks 10=kümm 11=üksteist 12=kaksteist 13=kolmteist 14=neliteist 15=viisteist 16=kuusteist 17=seitseteist 18=kaheksateist 19=üheksateist \
        20=kakskümmend 30=kolmkümmend 40=nelikümmend 50=viiskümmend 60=kuuskümmend 70=seitsekümmend 80=kaheksakümmend 90=üheksakümmend 100=ükssad 200=kakssad 300=kolmsad 400=nelisad 500=viissad 600=kuussad \
        700=seitsesad 800=kaheksasad 900=üheksasad 1000=tuhat 1000000=miljon m1=jaanuar m2=veebruar m3=märts m4=aprill m5=mai m6=juun m7=juul m8=august m9=september m10=oktoober m11=november m12=detsember
        """,
        "eu": """
        m1=urtarril m2=otsail m3=martxo m4=apiril m5=maiatz m6=ekain m7=uztail m8=abuztu m9=irail m10=urri m11=azaro m12=abendu
        """,
        "fa": """
        1=یک 2=دو 3=سه 4=چهار 5=پنج 6=شش 7=هفت 8=هشت 9=نه 10=ده 11=یازده 12=دوازده 13=سیزده 14=چهارده 15=پانزده 16=شانزده 17=هفده 18=هجده 19=نوزده 20=بیست 30=سی 40=چهل 50=پنجاه 60=شصت 70=هفتاد 80=هشتاد 90=نود \
        100=صد 200=دویست 300=سیصد 400=چهارصد 500=پانصد 600=ششصد 700=هفتصد 800=هشتصد 900=نهصد 1000=هزار 1000000=میلی m1=ژانویه m2=فوریه m3=مارس m4=آوریل m5=مه m6=ژوئن m7=ژوئیه m8=اوت m9=سپتامبر m10=اکتبر \
        m11=نوامبر m12=دسامبر
        """,
        "fi": """
        1=ensimmäinen,ensimmäiseen,ensimmäiseks,ensimmäisell,ensimmäiseltä,ensimmäisen,ensimmäisessä,ensimmäisestä,ensimmäiset,ensimmäisiin,ensimmäisiks,ensimmäisill,ensimmäisiltä,ensimmäisinä,ensimmäisissä,ensimmäisistä,ensimmäisiä,ensimmäisten,ensimmäistä,yhdeks,yhdell,yhdeltä,yhden,yhdessä,yhdestä,yhdet,yhteen,yhtenä,yhtä,yksi \
        2=kahdeks,kahdell,kahdelt,kahden,kahdess,kahdest,kahdet,kaht,kaks,toinen,toiseen,toiseks,toisell,toiselt,toisen,toisess,toisest,toiset,toisi,toist 3=kolm \
        4=neljien,neljiin,neljiks,neljill,neljiltä,neljinä,neljissä,neljistä,neljiä,neljä 5=viideks,viidell,viideltä,viiden,viides,viidet,viis,viiteen,viitenä,viittä \
        6=kuudeks,kuudell,kuudelt,kuuden,kuudes,kuudet,kuus,kuuteen,kuuten,kuutt \
        7=seitsemien,seitsemiin,seitsemiks,seitsemill,seitsemiltä,seitseminä,seitsemissä,seitsemistä,seitsemiä,seitsemäks,seitsemäll,seitsemältä,seitsemän,seitsemäs,seitsemät,seitsemää 8=kahdeksa,kahdeksi \
        9=yhdeksien,yhdeksiin,yhdeksiks,yhdeksill,yhdeksiltä,yhdeksinä,yhdeksissä,yhdeksistä,yhdeksiä,yhdeksäks,yhdeksäll,yhdeksältä,yhdeksän,yhdeksäs,yhdeksät,yhdeksää \
        10=kymmeneen,kymmeneks,kymmenell,kymmeneltä,kymmenen,kymmenes,kymmenet,kymmenien,kymmeniin,kymmeniks,kymmenill,kymmeniltä,kymmeninä,kymmenissä,kymmenistä,kymmeniä,kymmentä \
        11=yhdeksitoist,yhdelletoist,yhdellätoist,yhdeltätoist,yhdenneksitoist,yhdennelletoist,yhdennellätoist,yhdenneltätoist,yhdennentoist,yhdennessätoist,yhdennestätoist,yhdennettoist,yhdennilletoist,yhdennillätoist,yhdenniltätoist,yhdensientoist,yhdensiintoist,yhdensiksitoist,yhdensinätoist,yhdensissätoist,yhdensistätoist,yhdensiätoist,yhdenteentoist,yhdentenätoist,yhdentoist,yhdessätoist,yhdestoist,yhdestätoist,yhdettoist,yhdettätoist,yhteentoist,yhtenätoist,yhtätoist,yksientoist,yksiintoist,yksiksitoist,yksilletoist,yksillätoist,yksiltätoist,yksinätoist,yksissätoist,yksistätoist,yksitoist,yksiätoist \
        12=kahdeksitoist,kahdellatoist,kahdelletoist,kahdeltatoist,kahdenneksitoist,kahdennellatoist,kahdennelletoist,kahdenneltatoist,kahdennentoist,kahdennessatoist,kahdennestatoist,kahdennettoist,kahdennillatoist,kahdennilletoist,kahdenniltatoist,kahdensiatoist,kahdensientoist,kahdensiintoist,kahdensiksitoist,kahdensinatoist,kahdensissatoist,kahdensistatoist,kahdenteentoist,kahdentenatoist,kahdentoist,kahdessatoist,kahdestatoist,kahdestoist,kahdettatoist,kahdettoist,kahtatoist,kahteentoist,kahtenatoist,kaksiatoist,kaksientoist,kaksiintoist,kaksiksitoist,kaksillatoist,kaksilletoist,kaksiltatoist,kaksinatoist,kaksissatoist,kaksistatoist,kaksitoist \
        13=kolmanneksitoist,kolmannellatoist,kolmannelletoist,kolmanneltatoist,kolmannentoist,kolmannessatoist,kolmannestatoist,kolmannettoist,kolmannillatoist,kolmannilletoist,kolmanniltatoist,kolmansiatoist,kolmansientoist,kolmansiintoist,kolmansiksitoist,kolmansinatoist,kolmansissatoist,kolmansistatoist,kolmanteentoist,kolmantenatoist,kolmastoist,kolmattatoist,kolmeatoist,kolmeentoist,kolmeksitoist,kolmellatoist,kolmelletoist,kolmeltatoist,kolmenatoist,kolmentoist,kolmessatoist,kolmestatoist,kolmetoist,kolmettoist,kolmiatoist,kolmientoist,kolmiintoist,kolmiksitoist,kolmillatoist,kolmilletoist,kolmiltatoist,kolminatoist,kolmissatoist,kolmistatoist \
        14=neljientoist,neljiintoist,neljiksitoist,neljilletoist,neljillätoist,neljiltätoist,neljinätoist,neljissätoist,neljistätoist,neljiätoist,neljäksitoist,neljälletoist,neljällätoist,neljältätoist,neljänneksitoist,neljännelletoist,neljännellätoist,neljänneltätoist,neljännentoist,neljännessätoist,neljännestätoist,neljännettoist,neljännilletoist,neljännillätoist,neljänniltätoist,neljänsientoist,neljänsiintoist,neljänsiksitoist,neljänsinätoist,neljänsissätoist,neljänsistätoist,neljänsiätoist,neljänteentoist,neljäntenätoist,neljäntoist,neljänätoist,neljässätoist,neljästoist,neljästätoist,neljätoist,neljättoist,neljättätoist,neljääntoist,neljäätoist \
        15=viideksitoist,viidelletoist,viidellätoist,viideltätoist,viidenneksitoist,viidennelletoist,viidennellätoist,viidenneltätoist,viidennentoist,viidennessätoist,viidennestätoist,viidennettoist,viidennilletoist,viidennillätoist,viidenniltätoist,viidensientoist,viidensiintoist,viidensiksitoist,viidensinätoist,viidensissätoist,viidensistätoist,viidensiätoist,viidenteentoist,viidentenätoist,viidentoist,viidessätoist,viidestoist,viidestätoist,viidettoist,viidettätoist,viisientoist,viisiintoist,viisiksitoist,viisilletoist,viisillätoist,viisiltätoist,viisinätoist,viisissätoist,viisistätoist,viisitoist,viisiätoist,viiteentoist,viitenätoist,viittätoist \
        16=kuudeksitoist,kuudellatoist,kuudelletoist,kuudeltatoist,kuudenneksitoist,kuudennellatoist,kuudennelletoist,kuudenneltatoist,kuudennentoist,kuudennessatoist,kuudennestatoist,kuudennettoist,kuudennillatoist,kuudennilletoist,kuudenniltatoist,kuudensiatoist,kuudensientoist,kuudensiintoist,kuudensiksitoist,kuudensinatoist,kuudensissatoist,kuudensistatoist,kuudenteentoist,kuudentenatoist,kuudentoist,kuudessatoist,kuudestatoist,kuudestoist,kuudettatoist,kuudettoist,kuusiatoist,kuusientoist,kuusiintoist,kuusiksitoist,kuusillatoist,kuusilletoist,kuusiltatoist,kuusinatoist,kuusissatoist,kuusistatoist,kuusitoist,kuuteentoist,kuutenatoist,kuuttatoist \
        17=seitsemientoist,seitsemiintoist,seitsemiksitoist,seitsemilletoist,seitsemillätoist,seitsemiltätoist,seitseminätoist,seitsemissätoist,seitsemistätoist,seitsemiätoist,seitsemäksitoist,seitsemälletoist,seitsemällätoist,seitsemältätoist,seitsemänneksitoist,seitsemännelletoist,seitsemännellätoist,seitsemänneltätoist,seitsemännentoist,seitsemännessätoist,seitsemännestätoist,seitsemännettoist,seitsemännilletoist,seitsemännillätoist,seitsemänniltätoist,seitsemänsientoist,seitsemänsiintoist,seitsemänsiksitoist,seitsemänsinätoist,seitsemänsissätoist,seitsemänsistätoist,seitsemänsiätoist,seitsemänteentoist,seitsemäntenätoist,seitsemäntoist,seitsemänätoist,seitsemässätoist,seitsemästoist,seitsemästätoist,seitsemättoist,seitsemättätoist,seitsemääntoist,seitsemäätoist \
        18=kahdeksaantoist,kahdeksaatoist,kahdeksaksitoist,kahdeksallatoist,kahdeksalletoist,kahdeksaltatoist,kahdeksanatoist,kahdeksanneksitoist,kahdeksannellatoist,kahdeksannelletoist,kahdeksanneltatoist,kahdeksannentoist,kahdeksannessatoist,kahdeksannestatoist,kahdeksannettoist,kahdeksannillatoist,kahdeksannilletoist,kahdeksanniltatoist,kahdeksansiatoist,kahdeksansientoist,kahdeksansiintoist,kahdeksansiksitoist,kahdeksansinatoist,kahdeksansissatoist,kahdeksansistatoist,kahdeksanteentoist,kahdeksantenatoist,kahdeksantoist,kahdeksassatoist,kahdeksastatoist,kahdeksastoist,kahdeksattatoist,kahdeksattoist,kahdeksiatoist,kahdeksientoist,kahdeksiintoist,kahdeksiksitoist,kahdeksillatoist,kahdeksilletoist,kahdeksiltatoist,kahdeksinatoist,kahdeksissatoist,kahdeksistatoist \
        19=yhdeksientoist,yhdeksiintoist,yhdeksiksitoist,yhdeksilletoist,yhdeksillätoist,yhdeksiltätoist,yhdeksinätoist,yhdeksissätoist,yhdeksistätoist,yhdeksiätoist,yhdeksäksitoist,yhdeksälletoist,yhdeksällätoist,yhdeksältätoist,yhdeksänneksitoist,yhdeksännelletoist,yhdeksännellätoist,yhdeksänneltätoist,yhdeksännentoist,yhdeksännessätoist,yhdeksännestätoist,yhdeksännettoist,yhdeksännilletoist,yhdeksännillätoist,yhdeksänniltätoist,yhdeksänsientoist,yhdeksänsiintoist,yhdeksänsiksitoist,yhdeksänsinätoist,yhdeksänsissätoist,yhdeksänsistätoist,yhdeksänsiätoist,yhdeksänteentoist,yhdeksäntenätoist,yhdeksäntoist,yhdeksänätoist,yhdeksässätoist,yhdeksästoist,yhdeksästätoist,yhdeksättoist,yhdeksättätoist,yhdeksääntoist,yhdeksäätoist \
        20=kahdeksikymmeneks,kahdellakymmenellä,kahdellekymmenell,kahdeltakymmeneltä,kahdenkymmenen,kahdenneksikymmenenneks,kahdennellakymmenennellä,kahdennellekymmenennell,kahdenneltakymmenenneltä,kahdennenkymmenennen,kahdennessakymmenennessä,kahdennestakymmenennestä,kahdennetkymmenennet,kahdennillakymmenennillä,kahdennillekymmenennill,kahdenniltakymmenenniltä,kahdensiakymmenensiä,kahdensienkymmenensien,kahdensiinkymmenensiin,kahdensiksikymmenensiks,kahdensinakymmenensinä,kahdensissakymmenensissä,kahdensistakymmenensistä,kahdenteenkymmenenteen,kahdentenakymmenentenä,kahdeskymmenes,kahdessakymmenessä,kahdestakymmenestä,kahdet-kymmenet,kahdettakymmenettä,kahtakymmentä,kahteenkymmeneen,kahtenakymmenenä,kaksiakymmeniä,kaksienkymmenien,kaksiinkymmeniin,kaksiksikymmeniks,kaksikymmentä,kaksillakymmenillä,kaksillekymmenill,kaksiltakymmeniltä,kaksinakymmeninä,kaksissakymmenissä,kaksistakymmenistä \
        30=kolmanneksikymmenenneks,kolmannellakymmenennellä,kolmannellekymmenennell,kolmanneltakymmenenneltä,kolmannenkymmenennen,kolmannessakymmenennessä,kolmannestakymmenennestä,kolmannetkymmenennet,kolmannillakymmenennillä,kolmannillekymmenennill,kolmanniltakymmenenniltä,kolmansiakymmenensiä,kolmansienkymmenensien,kolmansiinkymmenensiin,kolmansiksikymmenensiks,kolmansinakymmenensinä,kolmansissakymmenensissä,kolmansistakymmenensistä,kolmanteenkymmenenteen,kolmantenakymmenentenä,kolmaskymmenes,kolmattakymmenettä,kolmeakymmentä,kolmeenkymmeneen,kolmeksikymmeneks,kolmekymmentä,kolmellakymmenellä,kolmellekymmenell,kolmeltakymmeneltä,kolmenakymmenenä,kolmenkymmenen,kolmessakymmenessä,kolmestakymmenestä,kolmet-kymmenet,kolmiakymmeniä,kolmienkymmenien,kolmiinkymmeniin,kolmiksikymmeniks,kolmillakymmenillä,kolmillekymmenill,kolmiltakymmeniltä,kolminakymmeninä,kolmissakymmenissä,kolmistakymmenistä \
        40=neljienkymmenien,neljiinkymmeniin,neljiksikymmeniks,neljillekymmenill,neljilläkymmenillä,neljiltäkymmeniltä,neljinäkymmeninä,neljissäkymmenissä,neljistäkymmenistä,neljiäkymmeniä,neljäksikymmeneks,neljäkymmentä,neljällekymmenell,neljälläkymmenellä,neljältäkymmeneltä,neljänkymmenen,neljänneksikymmenenneks,neljännellekymmenennell,neljännelläkymmenennellä,neljänneltäkymmenenneltä,neljännenkymmenennen,neljännessäkymmenennessä,neljännestäkymmenennestä,neljännetkymmenennet,neljännillekymmenennill,neljännilläkymmenennillä,neljänniltäkymmenenniltä,neljänsienkymmenensien,neljänsiinkymmenensiin,neljänsiksikymmenensiks,neljänsinäkymmenensinä,neljänsissäkymmenensissä,neljänsistäkymmenensistä,neljänsiäkymmenensiä,neljänteenkymmenenteen,neljäntenäkymmenentenä,neljänäkymmenenä,neljäskymmenes,neljässäkymmenessä,neljästäkymmenestä,neljät-kymmenet,neljättäkymmenettä,neljääkymmentä,neljäänkymmeneen \
        50=viideksikymmeneks,viidellekymmenell,viidelläkymmenellä,viideltäkymmeneltä,viidenkymmenen,viidenneksikymmenenneks,viidennellekymmenennell,viidennelläkymmenennellä,viidenneltäkymmenenneltä,viidennenkymmenennen,viidennessäkymmenennessä,viidennestäkymmenennestä,viidennetkymmenennet,viidennillekymmenennill,viidennilläkymmenennillä,viidenniltäkymmenenniltä,viidensienkymmenensien,viidensiinkymmenensiin,viidensiksikymmenensiks,viidensinäkymmenensinä,viidensissäkymmenensissä,viidensistäkymmenensistä,viidensiäkymmenensiä,viidenteenkymmenenteen,viidentenäkymmenentenä,viideskymmenes,viidessäkymmenessä,viidestäkymmenestä,viidet-kymmenet,viidettäkymmenettä,viisienkymmenien,viisiinkymmeniin,viisiksikymmeniks,viisikymmentä,viisillekymmenill,viisilläkymmenillä,viisiltäkymmeniltä,viisinäkymmeninä,viisissäkymmenissä,viisistäkymmenistä,viisiäkymmeniä,viiteenkymmeneen,viitenäkymmenenä,viittäkymmentä \
        60=kuudeksikymmeneks,kuudellakymmenellä,kuudellekymmenell,kuudeltakymmeneltä,kuudenkymmenen,kuudenneksikymmenenneks,kuudennellakymmenennellä,kuudennellekymmenennell,kuudenneltakymmenenneltä,kuudennenkymmenennen,kuudennessakymmenennessä,kuudennestakymmenennestä,kuudennetkymmenennet,kuudennillakymmenennillä,kuudennillekymmenennill,kuudenniltakymmenenniltä,kuudensiakymmenensiä,kuudensienkymmenensien,kuudensiinkymmenensiin,kuudensiksikymmenensiks,kuudensinakymmenensinä,kuudensissakymmenensissä,kuudensistakymmenensistä,kuudenteenkymmenenteen,kuudentenakymmenentenä,kuudeskymmenes,kuudessakymmenessä,kuudestakymmenestä,kuudet-kymmenet,kuudettakymmenettä,kuusiakymmeniä,kuusienkymmenien,kuusiinkymmeniin,kuusiksikymmeniks,kuusikymmentä,kuusillakymmenillä,kuusillekymmenill,kuusiltakymmeniltä,kuusinakymmeninä,kuusissakymmenissä,kuusistakymmenistä,kuuteenkymmeneen,kuutenakymmenenä,kuuttakymmentä \
        70=seitsemienkymmenien,seitsemiinkymmeniin,seitsemiksikymmeniks,seitsemillekymmenill,seitsemilläkymmenillä,seitsemiltäkymmeniltä,seitseminäkymmeninä,seitsemissäkymmenissä,seitsemistäkymmenistä,seitsemiäkymmeniä,seitsemäksikymmeneks,seitsemällekymmenell,seitsemälläkymmenellä,seitsemältäkymmeneltä,seitsemänkymmenen,seitsemänkymmentä,seitsemänneksikymmenenneks,seitsemännellekymmenennell,seitsemännelläkymmenennellä,seitsemänneltäkymmenenneltä,seitsemännenkymmenennen,seitsemännessäkymmenennessä,seitsemännestäkymmenennestä,seitsemännetkymmenennet,seitsemännillekymmenennill,seitsemännilläkymmenennillä,seitsemänniltäkymmenenniltä,seitsemänsienkymmenensien,seitsemänsiinkymmenensiin,seitsemänsiksikymmenensiks,seitsemänsinäkymmenensinä,seitsemänsissäkymmenensissä,seitsemänsistäkymmenensistä,seitsemänsiäkymmenensiä,seitsemänteenkymmenenteen,seitsemäntenäkymmenentenä,seitsemänäkymmenenä,seitsemäskymmenes,seitsemässäkymmenessä,seitsemästäkymmenestä,seitsemät-kymmenet,seitsemättäkymmenettä,seitsemääkymmentä,seitsemäänkymmeneen \
        80=kahdeksaakymmentä,kahdeksaankymmeneen,kahdeksaksikymmeneks,kahdeksallakymmenellä,kahdeksallekymmenell,kahdeksaltakymmeneltä,kahdeksanakymmenenä,kahdeksankymmenen,kahdeksankymmentä,kahdeksanneksikymmenenneks,kahdeksannellakymmenennellä,kahdeksannellekymmenennell,kahdeksanneltakymmenenneltä,kahdeksannenkymmenennen,kahdeksannessakymmenennessä,kahdeksannestakymmenennestä,kahdeksannetkymmenennet,kahdeksannillakymmenennillä,kahdeksannillekymmenennill,kahdeksanniltakymmenenniltä,kahdeksansiakymmenensiä,kahdeksansienkymmenensien,kahdeksansiinkymmenensiin,kahdeksansiksikymmenensiks,kahdeksansinakymmenensinä,kahdeksansissakymmenensissä,kahdeksansistakymmenensistä,kahdeksanteenkymmenenteen,kahdeksantenakymmenentenä,kahdeksaskymmenes,kahdeksassakymmenessä,kahdeksastakymmenestä,kahdeksat-kymmenet,kahdeksattakymmenettä,kahdeksiakymmeniä,kahdeksienkymmenien,kahdeksiinkymmeniin,kahdeksiksikymmeniks,kahdeksillakymmenillä,kahdeksillekymmenill,kahdeksiltakymmeniltä,kahdeksinakymmeninä,kahdeksissakymmenissä,kahdeksistakymmenistä \
        90=yhdeksienkymmenien,yhdeksiinkymmeniin,yhdeksiksikymmeniks,yhdeksillekymmenill,yhdeksilläkymmenillä,yhdeksiltäkymmeniltä,yhdeksinäkymmeninä,yhdeksissäkymmenissä,yhdeksistäkymmenistä,yhdeksiäkymmeniä,yhdeksäksikymmeneks,yhdeksällekymmenell,yhdeksälläkymmenellä,yhdeksältäkymmeneltä,yhdeksänkymmenen,yhdeksänkymmentä,yhdeksänneksikymmenenneks,yhdeksännellekymmenennell,yhdeksännelläkymmenennellä,yhdeksänneltäkymmenenneltä,yhdeksännenkymmenennen,yhdeksännessäkymmenennessä,yhdeksännestäkymmenennestä,yhdeksännetkymmenennet,yhdeksännillekymmenennill,yhdeksännilläkymmenennillä,yhdeksänniltäkymmenenniltä,yhdeksänsienkymmenensien,yhdeksänsiinkymmenensiin,yhdeksänsiksikymmenensiks,yhdeksänsinäkymmenensinä,yhdeksänsissäkymmenensissä,yhdeksänsistäkymmenensistä,yhdeksänsiäkymmenensiä,yhdeksänteenkymmenenteen,yhdeksäntenäkymmenentenä,yhdeksänäkymmenenä,yhdeksäskymmenes,yhdeksässäkymmenessä,yhdeksästäkymmenestä,yhdeksät-kymmenet,yhdeksättäkymmenettä,yhdeksääkymmentä,yhdeksäänkymmeneen \
        100=sadaks,sadall,sadalt,sadan,sadas,sadat,sadoiks,sadoill,sadoilt,sadoiss,sadoist,sata,satoihin,satoin,satoj \
        200=kahdeksisadaks,kahdellasadall,kahdellesadall,kahdeltasadalt,kahdenneksisadanneks,kahdennellasadannell,kahdennellesadannell,kahdenneltasadannelt,kahdennensadannen,kahdennessasadanness,kahdennestasadannest,kahdennetsadannet,kahdennillasadannill,kahdennillesadannill,kahdenniltasadannilt,kahdensadan,kahdensiasadansi,kahdensiensadansien,kahdensiinsadansiin,kahdensiksisadansiks,kahdensinasadansin,kahdensissasadansiss,kahdensistasadansist,kahdenteensadanteen,kahdentenasadanten,kahdessadas,kahdessasadass,kahdestasadast,kahdet-sadat,kahdettasadatt,kahtasata,kahteensataan,kahtenasatan,kaksiasatoj,kaksiensatojen,kaksiinsatoihin,kaksiksisadoiks,kaksillasadoill,kaksillesadoill,kaksiltasadoilt,kaksinasatoin,kaksisata,kaksissasadoiss,kaksistasadoist \
        300=kolmanneksisadanneks,kolmannellasadannell,kolmannellesadannell,kolmanneltasadannelt,kolmannensadannen,kolmannessasadanness,kolmannestasadannest,kolmannetsadannet,kolmannillasadannill,kolmannillesadannill,kolmanniltasadannilt,kolmansiasadansi,kolmansiensadansien,kolmansiinsadansiin,kolmansiksisadansiks,kolmansinasadansin,kolmansissasadansiss,kolmansistasadansist,kolmanteensadanteen,kolmantenasadanten,kolmassadas,kolmattasadatt,kolmeasata,kolmeensataan,kolmeksisadaks,kolmellasadall,kolmellesadall,kolmeltasadalt,kolmenasatan,kolmensadan,kolmesata,kolmessasadass,kolmestasadast,kolmet-sadat,kolmiasatoj,kolmiensatojen,kolmiinsatoihin,kolmiksisadoiks,kolmillasadoill,kolmillesadoill,kolmiltasadoilt,kolminasatoin,kolmissasadoiss,kolmistasadoist \
        400=neljiensatojen,neljiinsatoihin,neljiksisadoiks,neljillesadoill,neljilläsadoill,neljiltäsadoilt,neljinäsatoin,neljissäsadoiss,neljistäsadoist,neljiäsatoj,neljäksisadaks,neljällesadall,neljälläsadall,neljältäsadalt,neljänneksisadanneks,neljännellesadannell,neljännelläsadannell,neljänneltäsadannelt,neljännensadannen,neljännessäsadanness,neljännestäsadannest,neljännetsadannet,neljännillesadannill,neljännilläsadannill,neljänniltäsadannilt,neljänsadan,neljänsiensadansien,neljänsiinsadansiin,neljänsiksisadansiks,neljänsinäsadansin,neljänsissäsadansiss,neljänsistäsadansist,neljänsiäsadansi,neljänteensadanteen,neljäntenäsadanten,neljänäsatan,neljäsata,neljässadas,neljässäsadass,neljästäsadast,neljät-sadat,neljättäsadatt,neljäänsataan,neljääsata \
        500=viideksisadaks,viidellesadall,viidelläsadall,viideltäsadalt,viidenneksisadanneks,viidennellesadannell,viidennelläsadannell,viidenneltäsadannelt,viidennensadannen,viidennessäsadanness,viidennestäsadannest,viidennetsadannet,viidennillesadannill,viidennilläsadannill,viidenniltäsadannilt,viidensadan,viidensiensadansien,viidensiinsadansiin,viidensiksisadansiks,viidensinäsadansin,viidensissäsadansiss,viidensistäsadansist,viidensiäsadansi,viidenteensadanteen,viidentenäsadanten,viidessadas,viidessäsadass,viidestäsadast,viidet-sadat,viidettäsadatt,viisiensatojen,viisiinsatoihin,viisiksisadoiks,viisillesadoill,viisilläsadoill,viisiltäsadoilt,viisinäsatoin,viisisata,viisissäsadoiss,viisistäsadoist,viisiäsatoj,viiteensataan,viitenäsatan,viittäsata \
        600=kuudeksisadaks,kuudellasadall,kuudellesadall,kuudeltasadalt,kuudenneksisadanneks,kuudennellasadannell,kuudennellesadannell,kuudenneltasadannelt,kuudennensadannen,kuudennessasadanness,kuudennestasadannest,kuudennetsadannet,kuudennillasadannill,kuudennillesadannill,kuudenniltasadannilt,kuudensadan,kuudensiasadansi,kuudensiensadansien,kuudensiinsadansiin,kuudensiksisadansiks,kuudensinasadansin,kuudensissasadansiss,kuudensistasadansist,kuudenteensadanteen,kuudentenasadanten,kuudessadas,kuudessasadass,kuudestasadast,kuudet-sadat,kuudettasadatt,kuusiasatoj,kuusiensatojen,kuusiinsatoihin,kuusiksisadoiks,kuusillasadoill,kuusillesadoill,kuusiltasadoilt,kuusinasatoin,kuusisata,kuusissasadoiss,kuusistasadoist,kuuteensataan,kuutenasatan,kuuttasata \
        700=seitsemiensatojen,seitsemiinsatoihin,seitsemiksisadoiks,seitsemillesadoill,seitsemilläsadoill,seitsemiltäsadoilt,seitseminäsatoin,seitsemissäsadoiss,seitsemistäsadoist,seitsemiäsatoj,seitsemäksisadaks,seitsemällesadall,seitsemälläsadall,seitsemältäsadalt,seitsemänneksisadanneks,seitsemännellesadannell,seitsemännelläsadannell,seitsemänneltäsadannelt,seitsemännensadannen,seitsemännessäsadanness,seitsemännestäsadannest,seitsemännetsadannet,seitsemännillesadannill,seitsemännilläsadannill,seitsemänniltäsadannilt,seitsemänsadan,seitsemänsata,seitsemänsiensadansien,seitsemänsiinsadansiin,seitsemänsiksisadansiks,seitsemänsinäsadansin,seitsemänsissäsadansiss,seitsemänsistäsadansist,seitsemänsiäsadansi,seitsemänteensadanteen,seitsemäntenäsadanten,seitsemänäsatan,seitsemässadas,seitsemässäsadass,seitsemästäsadast,seitsemät-sadat,seitsemättäsadatt,seitsemäänsataan,seitsemääsata \
        800=kahdeksaansataan,kahdeksaasata,kahdeksaksisadaks,kahdeksallasadall,kahdeksallesadall,kahdeksaltasadalt,kahdeksanasatan,kahdeksanneksisadanneks,kahdeksannellasadannell,kahdeksannellesadannell,kahdeksanneltasadannelt,kahdeksannensadannen,kahdeksannessasadanness,kahdeksannestasadannest,kahdeksannetsadannet,kahdeksannillasadannill,kahdeksannillesadannill,kahdeksanniltasadannilt,kahdeksansadan,kahdeksansata,kahdeksansiasadansi,kahdeksansiensadansien,kahdeksansiinsadansiin,kahdeksansiksisadansiks,kahdeksansinasadansin,kahdeksansissasadansiss,kahdeksansistasadansist,kahdeksanteensadanteen,kahdeksantenasadanten,kahdeksassadas,kahdeksassasadass,kahdeksastasadast,kahdeksat-sadat,kahdeksattasadatt,kahdeksiasatoj,kahdeksiensatojen,kahdeksiinsatoihin,kahdeksiksisadoiks,kahdeksillasadoill,kahdeksillesadoill,kahdeksiltasadoilt,kahdeksinasatoin,kahdeksissasadoiss,kahdeksistasadoist \
        900=yhdeksiensatojen,yhdeksiinsatoihin,yhdeksiksisadoiks,yhdeksillesadoill,yhdeksilläsadoill,yhdeksiltäsadoilt,yhdeksinäsatoin,yhdeksissäsadoiss,yhdeksistäsadoist,yhdeksiäsatoj,yhdeksäksisadaks,yhdeksällesadall,yhdeksälläsadall,yhdeksältäsadalt,yhdeksänneksisadanneks,yhdeksännellesadannell,yhdeksännelläsadannell,yhdeksänneltäsadannelt,yhdeksännensadannen,yhdeksännessäsadanness,yhdeksännestäsadannest,yhdeksännetsadannet,yhdeksännillesadannill,yhdeksännilläsadannill,yhdeksänniltäsadannilt,yhdeksänsadan,yhdeksänsata,yhdeksänsiensadansien,yhdeksänsiinsadansiin,yhdeksänsiksisadansiks,yhdeksänsinäsadansin,yhdeksänsissäsadansiss,yhdeksänsistäsadansist,yhdeksänsiäsadansi,yhdeksänteensadanteen,yhdeksäntenäsadanten,yhdeksänäsatan,yhdeksässadas,yhdeksässäsadass,yhdeksästäsadast,yhdeksät-sadat,yhdeksättäsadatt,yhdeksäänsataan,yhdeksääsata \
        1000=tuhanneks,tuhannell,tuhannelt,tuhannen,tuhannes,tuhannet,tuhansi,tuhanteen,tuhanten,tuhat 1000000=miljoon m1=tammiku m2=helmiku m3=maalisku m4=huhtiku m5=toukoku m6=kesäku m7=heinäku m8=eloku \
        m9=syysku m10=lokaku m11=marrasku m12=jouluku
        """,
        "fr": """
        1=premier,premièr,un 2=deux 3=trois 4=quatr 5=cinq 6=six 7=sept 8=huit 9=neuf,neuvièm 10=dix 11=onze,onzièm 12=douz 13=treiz 14=quatorz 15=quinz 16=seiz 17=dix-sept 18=dix-huit 19=dix-neuf,dix-neuvièm \
        20=vingt 30=trent 40=quarant 50=cinquant 60=soixant 70=soixante-dix 80=quatre-vingtièm,quatre-vingts 90=quatre-vingt-dix 100=cent 200=deux_centièm,deux_cents 300=trois_centièm,trois_cents \
        400=quatre_centièm,quatre_cents 500=cinq_centièm,cinq_cents 600=six_centièm,six_cents 700=sept_centièm,sept_cents 800=huit_centièm,huit_cents 900=neuf_centièm,neuf_cents 1000=mill 1000000=million \
        m1=janvier m2=février m3=mars m4=avril m5=mai m6=juin m7=juillet m8=août m9=septembr m10=octobr m11=novembr m12=décembr
        """,
        "fy": """
        m1=jannewaris m2=febrewaris m3=maart m4=april m5=maai m6=juny m7=july m8=augustus m9=septimber m10=oktober m11=novimber m12=desimber
        """,
        "ga": """
        m1=eanáir m2=feabhr m3=márt m4=aibreán m5=bealtain m6=meitheamh m7=iúil m8=lúnas m9=meán_fómhair m10=deireadh_fómhair m11=samhain m12=nollaig
        """,
        "gl": """
        m1=xaneir m2=febreir m3=marz m4=abril m5=maio m6=xuño m7=xull m8=agost m9=setembr m10=outubr m11=novembr m12=decembr
        """,
        "he": """
        1=אחד,אחת,ראשון,ראשונה 2=שני,שתי 3=שלוש,שלישי 4=ארבע,רביעי 5=חמישה,חמישי,חמש 6=שישה,שישי,שש 7=שביעי,שבע 8=שמונה,שמונת,שמיני 9=תשיעי,תשע 10=עשירי,עשר 11=אחד_עשר,אחת_עשרה 12=שניים_עשר,שתים_עשרה \
        13=שלוש_עשרה,שלושה_עשר 14=ארבע_עשרה,ארבעה_עשר 15=חמישה_עשר,חמש_עשרה 16=שישה_עשר,שש_עשרה 17=שבע_עשרה,שבעה_עשר 18=שמונה_עשר 19=תשע_עשרה,תשעה_עשר 20=עשרים 30=שלושים 40=ארבעים 50=חמישים 60=שישים 70=שבעים \
        80=שמונים 90=תשעים 100=מאה 200=מאתיים 300=שלוש_מאות 400=ארבע_מאות 500=חמש_מאות 600=שש_מאות 700=שבע_מאות 800=שמונה_מאות 900=תשע_מאות 1000=אלף 1000000=מיליון m1=ינואר m2=פברואר m3=מרץ m4=אפריל m5=מאי \
        m6=יוני m7=יולי m8=אוגוסט m9=ספטמבר m10=אוקטובר m11=נובמבר m12=דצמבר
        """,
        "hi": """
        m1=जनवरी m2=फ़रवरी m3=मार्च m4=अप्रैल m5=मई m6=जून m7=जुलाई m8=अगस्त m9=सितंबर m10=अक्तूबर m11=नवंबर m12=दिसंबर
        """,
        "hr": """
        1=jedan,jedn,prva,prvi,prvo 2=drug,dva,dvij 3=treć,tri 4=četir,četvrt 5=pet 6=šest 7=sedam,sedm 8=osam,osma,osmi,osmo 9=devet 10=deset 11=jedanaest 12=dvanaest 13=trinaest 14=četrnaest 15=petnaest \
        16=šesnaest 17=sedamnaest 18=osamnaest 19=devetnaest 20=dvadeset 30=trideset 40=četrdeset 50=pedeset 60=šezdeset 70=sedamdeset 80=osamdeset 90=devedeset 100=sta,sti,sto 200=dvest,dvjest 300=trist \
        400=četirist,četrist 500=petst 600=šest 700=sedamst 800=osamst 900=devetst 1000=tisuć 1000000=milijun m1=siječanj,siječnj m2=veljač m3=ožujak,ožujk m4=travanj,travnj m5=svibanj,svibnj m6=lipanj,lipnj \
        m7=srpanj,srpnj m8=kolovoz m9=rujan,rujn m10=listopad m11=studen m12=prosinac,prosinc
        """,
        "hu": """
        1=egy,első 2=kettő,második 3=harmadik,három 4=negyedik,négy 5=öt 6=hat 7=hetedik,hét 8=nyolc 9=kilenc 10=tizedik,tíz 11=tizenegy 12=tizenkettedik,tizenkettő 13=tizenharmadik,tizenhárom \
        14=tizennegyedik,tizennégy 15=tizenöt 16=tizenhat 17=tizenhetedik,tizenhét 18=tizennyolc 19=tizenkilenc 20=huszadik,húsz 30=harminc 40=negyven 50=ötven 60=hatvan 70=hetven 80=nyolcvan 90=kilencven \
        100=száz 200=kétszáz 300=háromszáz 400=négyszáz 500=ötszáz 600=hatszáz 700=hétszáz 800=nyolcszáz 900=kilencszáz 1000=ezer,ezredik 1000000=egymilliomodik,egymillió m1=január m2=február m3=március \
        m4=április m5=május m6=június m7=július m8=augusztus m9=szeptember m10=október m11=november m12=december
        """,
        "id": """
        1=kesat,satu 2=dua,kedu 3=ketig,tiga 4=empat,keempat 5=kelim,lima 6=enam,keenam 7=ketujuh,tujuh 8=delapan,kedelapan 9=kesembilan,sembilan 10=kesepuluh,sepuluh 11=kesebelas,sebelas \
        12=dua_belas,kedua_belas 13=ketiga_belas,tiga_belas 14=empat_belas,keempat_belas 15=kelima_belas,lima_belas 16=enam_belas,keenam_belas 17=ketujuh_belas,tujuh_belas 18=delapan_belas,kedelapan_belas \
        19=kesembilan_belas,sembilan_belas 20=dua_puluh,kedua_puluh 30=ketiga_puluh,tiga_puluh 40=empat_puluh,keempat_puluh 50=kelima_puluh,lima_puluh 60=enam_puluh,keenam_puluh 70=ketujuh_puluh,tujuh_puluh \
        80=delapan_puluh,kedelapan_puluh 90=kesembilan_puluh,sembilan_puluh 100=keseratus,seratus 200=dua_ratus,kedua_ratus 300=ketiga_ratus,tiga_ratus 400=empat_ratus,keempat_ratus \
        500=kelima_ratus,lima_ratus 600=enam_ratus,keenam_ratus 700=ketujuh_ratus,tujuh_ratus 800=delapan_ratus,kedelapan_ratus 900=kesembilan_ratus,sembilan_ratus 1000=keserib,serib 1000000=juta m1=januar \
        m2=februar m3=maret m4=april m5=mei m6=juni m7=juli m8=agustus m9=september m10=oktober m11=november m12=desember
        """,
        "is": """
        m1=janúar m2=febrúar m3=mars m4=apríl m5=maí m6=júní m7=júlí m8=ágúst m9=september m10=október m11=nóvember m12=desember
        """,
        "it": """
        1=prim,un 2=due,second 3=terz,tre 4=quart,quattr 5=cinqu,quint 6=sei,sest 7=sett 8=ottav,otto 9=nona,none,noni,nono,nove 10=decim,diec 11=undic 12=dodic 13=tredic 14=quattordic 15=quindic 16=sedic \
        17=diciassett 18=diciott 19=diciannov 20=vent 30=trent 40=quarant 50=cinquant 60=sessant 70=settant 80=ottant 90=novant 100=cent 200=duecent 300=trecent 400=quattrocent 500=cinquecent 600=seicent \
        700=settecent 800=ottocent 900=novecent 1000=mill 1000000=milion m1=gennai m2=febbrai m3=marz m4=april m5=maggi m6=giugn m7=lugli m8=agost m9=settembr m10=ottobr m11=novembr m12=dicembr
        """,
        "ja": """
        1=一,壱 2=二,弐 3=三,参 4=四 5=五,伍 6=六 7=七 8=八 9=九 10=十,拾 11=十一,拾壱 12=十二,拾弐 13=十三,拾参 14=十四,拾四 15=十五,拾伍 16=十六,拾六 17=十七,拾七 18=十八,拾八 19=十九,拾九 20=二十,弐拾 30=三十,参拾 40=四十,四拾 50=五十,伍拾 60=六十,六拾 70=七十,七拾 80=八十,八拾 \
        90=九十,九拾 100=壱百,百 200=二百,弐百 300=三百,参百 400=四百 500=五百,伍百 600=六百 700=七百 800=八百 900=九百 1000=千,壱千 1000000=壱百萬,百万
        """,
        "ko": """
        1=일,첫,하나,한 2=두,둘,이 3=삼,세,셋 4=네,넷,사 5=다섯,오 6=여섯,육 7=일곱,칠 8=여덟,팔 9=구,아홉 10=십,열,일십 11=십일,열_하나,열한,일십일 12=십이,열_둘,열두,일십이 13=십삼,열_셋,열세,열셋째,일십삼 14=십사,열_넷,열네,열넷째,일십사 15=십오,열_다섯,열다섯,일십오 16=십육,열_여섯,열여섯,일십육 \
        17=십칠,열_일곱,열일곱,일십칠 18=십팔,열_여덟,열여덟,일십팔 19=십구,열_아홉,열아홉,일십구 20=스무,스물,이십 30=삼십,서른 40=마흔,사십 50=쉰,오십 60=예순,육십 70=일흔,칠십 80=여든,팔십 90=구십,아흔 100=백,일백 200=이백 300=삼백 400=사백 500=오백 600=육백 700=칠백 800=팔백 900=구백 \
        1000=일천,천 1000000=백만,일백만
        """,
        "lt": """
        1=vien 2=du,dvi 3=trij,trys 4=ketur 5=penk 6=šeši 7=septyn 8=aštuon 9=devyn 10=dešimt 11=vienuolik 12=dvylik 13=trylik 14=keturiolik 15=penkiolik 16=šešiolik 17=septyniolik 18=aštuoniolik \
        19=devyniolik 20=dvidešimt 30=trisdešimt 40=keturiasdešimt 50=penkiasdešimt 60=šešiasdešimt 70=septyniasdešimt 80=aštuoniasdešimt 90=devyniasdešimt 100=šimtas 200=du_šimta 300=trys_šimta \
        400=keturi_šimta 500=penki_šimta 600=šeši_šimta 700=septyni_šimta 800=aštuoni_šimta 900=devyni_šimta 1000=tūkstantis 1000000=milijonas m1=sausi m2=vasari m3=kovas,kovo m4=balandis,balandži m5=gegužė \
        m6=birželi m7=liep m8=rugpjūtis,rugpjūči m9=rugsėj m10=spali m11=lapkritis,lapkriči m12=gruodis,gruodži
        """,
        "lv": """
        1=vien 2=divas,divi 3=trīs 4=četr 5=piec 6=sešas,seši 7=septiņ 8=astoņ 9=deviņ 10=desmit 11=vienpadsmit 12=divpadsmit 13=trīspadsmit 14=četrpadsmit 15=piecpadsmit 16=sešpadsmit 17=septiņpadsmit \
        18=astoņpadsmit 19=deviņpadsmit 20=divdesmit 30=trīsdesmit 40=četrdesmit 50=piecdesmit 60=sešdesmit 70=septiņdesmit 80=astoņdesmit 90=deviņdesmit 100=simt 200=divsimt 300=trīssimt 400=četrsimt \
        500=piecsimt 600=sešsimt 700=septiņsimt 800=astoņsimt 900=deviņsimt 1000=tūkstoš 1000000=miljons m1=janvāris m2=februāris m3=marts m4=aprīlis m5=maijs m6=jūnijs m7=jūlijs m8=augusts m9=septembris \
        m10=oktobris m11=novembris m12=decembris
        """,
        "mi": """
        m1=hānuer m2=pēpuer m3=māeh m4=āpereir m5=mei m6=hune m7=hūra m8=ākuhat m9=hepetem m10=oketop m11=noem m12=tīhem
        """,
        "ms": """
        1=pertam,satu 2=dua,kedu 3=ketig,tiga 4=empat,keempat 5=kelim,lima 6=enam,keenam 7=ketujuh,tujuh 8=kelapan,lapan 9=kesembilan,sembilan 10=kesepuluh,sepuluh 11=kesebelas,sebelas \
        12=dua_belas,kedua_belas 13=ketiga_belas,tiga_belas 14=empat_belas,keempat_belas 15=kelima_belas,lima_belas 16=enam_belas,keenam_belas 17=ketujuh_belas,tujuh_belas 18=kelapan_belas,lapan_belas \
        19=kesembilan_belas,sembilan_belas 20=dua_puluh,kedua_puluh 30=ketiga_puluh,tiga_puluh 40=empat_puluh,keempat_puluh 50=kelima_puluh,lima_puluh 60=enam_puluh,keenam_puluh 70=ketujuh_puluh,tujuh_puluh \
        80=kelapan_puluh,lapan_puluh 90=kesembilan_puluh,sembilan_puluh 100=keseratus,seratus 200=dua_ratus,kedua_ratus 300=ketiga_ratus,tiga_ratus 400=empat_ratus,keempat_ratus 500=kelima_ratus,lima_ratus \
        600=enam_ratus,keenam_ratus 700=ketujuh_ratus,tujuh_ratus 800=kelapan_ratus,lapan_ratus 900=kesembilan_ratus,sembilan_ratus 1000=keserib,serib 1000000=kesejut,sejut m1=januar m2=februar m3=mac \
        m4=april m5=mei m6=jun m7=jula m8=ogos m9=september m10=oktober m11=november m12=disember
        """,
        "mt": """
        m1=jannar m2=frar m3=marz m4=april m5=mejj m6=ġunj m7=lulj m8=awwiss m9=settembr m10=ottubr m11=novembr m12=diċembr
        """,
        "nb": """
        1=ei,ett,først,én 2=andr,to 3=tre 4=fire,fjerd 5=fem 6=seks,sjett 7=sju 8=åtte 9=ni 10=ti 11=ellev 12=tolv 13=tretten 14=fjorten 15=femten 16=seksten 17=sytten 18=atten 19=nitten 20=tjue 30=trett \
        40=ført 50=femt 60=sekst 70=sytt 80=åtti 90=nitt 100=hundr,énhundred 200=to_hundr,tohundred 300=tre_hundr,trehundred 400=fire_hundr,firehundred 500=fem_hundr,femhundred 600=seks_hundr,sekshundred \
        700=sju_hundr,sjuhundred 800=åtte_hundr,åttehundred 900=ni_hundr,nihundred 1000=tusen,éntusend 1000000=million m1=januar m2=februar m3=mars m4=april m5=mai m6=juni m7=juli m8=august m9=september \
        m10=oktober m11=november m12=desember
        """,
        "nl": """
        1=een,eerst 2=twee 3=derd,drie 4=vier 5=vijf 6=zes 7=zeven 8=acht 9=negen 10=tien 11=elf 12=twaalf 13=dertien 14=veertien 15=vijftien 16=zestien 17=zeventien 18=achttien 19=negentien 20=twintig \
        30=dertig 40=veertig 50=vijftig 60=zestig 70=zeventig 80=tachtig 90=negentig 100=honderd 200=tweehonderd 300=driehonderd 400=vierhonderd 500=vijfhonderd 600=zeshonderd 700=zevenhonderd 800=achthonderd \
        900=negenhonderd 1000=duizend 1000000=eenmiljoenst,miljoen m1=januar m2=februar m3=maart m4=april m5=mei m6=juni m7=juli m8=augustus m9=september m10=oktober m11=november m12=december
        """,
        "pl": """
        1=jeden,jedn 2=dwa,dwie,dwom,dwóch,dwóm 3=trzech,trzej,trzem,trzy 4=czterech,czterej,czterem,cztery 5=pięci,pięć 6=sześci,sześć 7=siedem,siedmi 8=osiem,ośmi 9=dziewięci,dziewięć 10=dziesięci,dziesięć \
        11=jedenast,jedenaści 12=dwanaści,dwunast 13=trzynast,trzynaści 14=czternast,czternaści 15=piętnast,piętnaści 16=szesnast,szesnaści 17=siedemnast,siedemnaści 18=osiemnast,osiemnaści \
        19=dziewiętnast,dziewiętnaści 20=dwadzieści,dwudziest 30=trzydziest,trzydzieśc 40=czterdziest,czterdzieśc 50=pięćdziesiąt,pięćdziesięci 60=sześćdziesiąt,sześćdziesięci \
        70=siedemdziesiąt,siedemdziesięci 80=osiemdziesiąt,osiemdziesięci 90=dziewięćdziesiąt,dziewięćdziesięci 100=sto,stu 200=dwieści,dwust 300=trzyst 400=czteryst 500=pięciuset,pięćset \
        600=sześciuset,sześćset 700=siedemset,siedmiuset 800=osiemset,ośmiuset 900=dziewięciuset,dziewięćset 1000=tysiąc 1000000=milion m1=styczeń,styczni m2=luteg,luty m3=marc,marzec m4=kwiecień,kwietni \
        m5=maj m6=czerwc,czerwiec m7=lipc,lipiec m8=sierpień,sierpni m9=wrzesień,wrześni m10=październik m11=listopad m12=grudni,grudzień
        """,
        "pt": """
        1=primeir,um 2=dois,duas,segund 3=terceir,três 4=quart,quatr 5=cinc,quint 6=seis,sext 7=sete,sétim 8=oitav,oito 9=nona,nono,nove 10=dez,décim 11=décima_primeir,décimo_primeir,onze \
        12=doze,décima_segund,décimo_segund 13=décima_terceir,décimo_terceir,trez 14=catorz,décima_quart,décimo_quart 15=décima_quint,décimo_quint,quinz 16=dezasseis,dezesseis,décima_sext,décimo_sext \
        17=dezasset,dezesset,décima_sétim,décimo_sétim 18=dezoit,décima_oitav,décimo_oitav 19=dezanov,dezenov,décima_non,décimo_non 20=vigésim,vint 30=trigésim,trint 40=quadragésim,quarent \
        50=cinquent,quinquagésim 60=sessent,sexagésim 70=septuagésim,setent 80=octogésim,oitent 90=nonagésim,novent 100=cem,centésim 200=ducentésim,duzentas,duzentos 300=trezentas,trezentos,tricentésim \
        400=quadringentésim,quatrocentas,quatrocentos 500=quingentésim,quinhentas,quinhentos 600=seiscentas,seiscentos,sexcentésim 700=septingentésim,setecentas,setecentos \
        800=octingentésim,oitocentas,oitocentos 900=noningentésim,novecentas,novecentos 1000=mil 1000000=milhã,milionésim m1=janeir m2=fevereir m3=març m4=abril m5=maio m6=junh m7=julh m8=agost m9=setembr \
        m10=outubr m11=novembr m12=dezembr
        """,
        "ro": """
        1=una,unu 2=doi,două 3=trei 4=patr 5=cinc 6=şase 7=şapt 8=opt 9=nouă 10=zece 11=unsprezec 12=doisprezec,douăsprezec 13=treisprezec 14=patrusprezec 15=cincisprezec 16=şasesprezec 17=şaptesprezec \
        18=optsprezec 19=nouăsprezec 20=douăzec 30=treizec 40=patruzec 50=cincizec 60=şasezec 70=şaptezec 80=optzec 90=nouăzec 100=sută 200=două_sut 300=trei_sut 400=patru_sut 500=cinci_sut 600=şase_sut \
        700=şapte_sut 800=opt_sut 900=nouă_sut 1000=mie 1000000=milion m1=ianuari m2=februari m3=marti m4=aprili m5=mai m6=iuni m7=iuli m8=august m9=septembri m10=octombri m11=noiembri m12=decembri
        """,
        "ru": """
        1=один,одна,одни,одно,одну,перва,перво,первую,первы 2=втора,второ,вторую,вторы,два,две,двум,двух 3=трем,третий,треть,трех,три,трёх 4=четверта,четверто,четвертую,четверты,четыр \
        5=пята,пяти,пято,пятую,пяты,пять 6=шест 7=седьма,седьмо,седьмую,седьмы,семи,семь 8=восем,восьм 9=девят 10=десят 11=одиннадцат 12=двенадцат 13=тринадцат 14=четырнадцат 15=пятнадцат 16=шестнадцат \
        17=семнадцат 18=восемнадцат 19=девятнадцат 20=двадцат 30=тридцат 40=сорок 50=пятидесят,пятьдесят,пятьюдесятью 60=шестидесят,шестьдесят,шестьюдесятью 70=семидесят,семьдесят,семьюдесятью \
        80=восемьдесят,восемьюдесятью,восьмидесят 90=девяност 100=сота,сото,сотую,соты,ста,сто 200=двест,двумстам,двумястам,двухсот,двухстах 300=тремстам,тремястам,трехсот,трехстах,трист \
        400=четыремстам,четырест,четырехсот,четырехстах,четырьмястам 500=пятисот,пятистам,пятистах,пятьсот,пятьюстам 600=шестисот,шестистам,шестистах,шестьсот,шестьюстам \
        700=семисот,семистам,семистах,семьсот,семьюстам 800=восемьсот,восемьюстам,восьмисот,восьмистам,восьмистах 900=девятисот,девятистам,девятистах,девятьсот,девятьюстам 1000=тысяч 1000000=миллион m1=январ \
        m2=феврал m3=март m4=апрел m5=май,мая m6=июнь,июня m7=июль,июля m8=август m9=сентябр m10=октябр m11=ноябр m12=декабр
        """,
        "sk": """
        1=jeden,jedn 2=dva,dve,dvoch 3=tri,troch 4=štyr 5=piat,päť 6=šesť,šiest 7=sedem 8=osem 9=deväť 10=desať 11=jedenásť 12=dvanásť 13=trinásť 14=štrnásť 15=pätnásť 16=šestnásť 17=sedemnásť 18=osemnásť \
        19=devätnásť 20=dvadsať 30=tridsať 40=štyridsať 50=päťdesiat 60=šesťdesiat 70=sedemdesiat 80=osemdesiat 90=deväťdesiat 100=jednast 200=dvest 300=trist 400=štyrist 500=päťst 600=šesťst 700=sedemst \
        800=osemst 900=deväťst 1000=tisíc 1000000=milión m1=január m2=február m3=marc,marec m4=apríl m5=máj m6=jún m7=júl m8=august m9=september,septembr m10=október,októbr m11=november,novembr \
        m12=december,decembr
        """,
        "sl": """
        1=ena 2=dva,dve,dvij 3=tri 4=štir 5=pet 6=šest 7=sedem 8=osem 9=devet 10=deset 11=enajst 12=dvanajst 13=trinajst 14=štrinajst 15=petnajst 16=šestnajst 17=sedemnajst 18=asemnajst 19=devetnajst \
        20=dvaset 30=trideset 40=štirideset 50=petdeset 60=šestdeset 70=sedemdeset 80=osemdeset 90=devetdeset 100=sto 200=dvjest 300=trist 400=štirist 500=petst 600=šest 700=sedemst 800=osemst 900=devetst \
        1000=tisuć 1000000=milijun m1=januar m2=februar m3=marec m4=april m5=maj m6=junij m7=julij m8=avgust m9=september m10=oktober m11=november m12=december
        """,
        "sq": """
        m1=janar m2=shkurt m3=mars m4=prill m5=maj m6=qershor m7=korrik m8=gusht m9=shtator m10=tetor m11=nëntor m12=dhjetor
        """,
        "sr": """
        1=први,један,једн 2=два,две,друг 3=трећ,три 4=четврт,четир 5=пет 6=шест 7=седам,седм 8=осам,осми 9=девет 10=десет 11=једанаест 12=дванаест 13=тринаест 14=четрнаест 15=петнаест 16=шеснаест \
        17=седамнаест 18=осамнаест 19=деветнаест 20=двадесет 30=тридесет 40=четрдесет 50=педесет 60=шездесет 70=седамдесет 80=осамдесет 90=деведесет 100=сто 200=двест 300=трист 400=четирист 500=петст \
        600=шестст 700=седамст 800=осамст 900=деветст 1000=десетстот,хиљаду 1000000=милион,хиљадастот m1=јануар m2=фебруар m3=март m4=април m5=мај m6=јун m7=јул m8=август m9=септембар m10=октобар m11=новембар \
        m12=децембар
        """,
        "sv": """
        1=en,ett,först 2=andr,två 3=tre 4=fjärd,fyra 5=fem 6=sex,sjätt 7=sju 8=åtta,åttond 9=nio 10=tio 11=elft,elva 12=tolft,tolv 13=tretton 14=fjorton 15=femton 16=sexton 17=sjutton 18=arton 19=nitton \
        20=tjug 30=tretti 40=fyrti 50=femti 60=sexti 70=sjutti 80=åtti 90=nitti 100=etthundr 200=tvåhundr 300=trehundr 400=fyrahundr 500=femhundr 600=sexhundr 700=sjuhundr 800=åttahundr 900=niohundr \
        1000=ettusen 1000000=miljon m1=januar m2=februar m3=mars m4=april m5=maj m6=juni m7=juli m8=august m9=september m10=oktober m11=november m12=december
        """,
        "th": """
        1=ที่หนึ่ง,หนึ่ง 2=ที่สอง,สอง 3=ที่สาม,สาม 4=ที่สี่,สี่ 5=ที่ห้า,ห้า 6=ที่หก,หก 7=ที่เจ็ด,เจ็ด 8=ที่แปด,แปด 9=ที่เก้า,เก้า 10=ที่สิบ,สิบ 11=ที่สิบเอ็ด,สิบเอ็ด 12=ที่สิบสอง,สิบสอง 13=ที่สิบสาม,สิบสาม \
        14=ที่สิบสี่,สิบสี่ 15=ที่สิบห้า,สิบห้า 16=ที่สิบหก,สิบหก 17=ที่สิบเจ็ด,สิบเจ็ด 18=ที่สิบแปด,สิบแปด 19=ที่สิบเก้า,สิบเก้า 20=ที่ยี่สิบ,ยี่สิบ 30=ที่สามสิบ,สามสิบ 40=ที่สี่สิบ,สี่สิบ \
        50=ที่ห้าสิบ,ห้าสิบ 60=ที่หกสิบ,หกสิบ 70=ที่เจ็ดสิบ,เจ็ดสิบ 80=ที่แปดสิบ,แปดสิบ 90=ที่เก้าสิบ,เก้าสิบ 100=ที่หนึ่งร้อย,หนึ่งร้อย 200=ที่สองร้อย,สองร้อย 300=ที่สามร้อย,สามร้อย 400=ที่สี่ร้อย,สี่ร้อย \
        500=ที่ห้าร้อย,ห้าร้อย 600=ที่หกร้อย,หกร้อย 700=ที่เจ็ดร้อย,เจ็ดร้อย 800=ที่แปดร้อย,แปดร้อย 900=ที่เก้าร้อย,เก้าร้อย 1000=ที่หนึ่งพัน,หนึ่งพัน 1000000=ที่หนึ่งล้าน,หนึ่งล้าน m1=มกราคม m2=กุมภาพันธ์ \
        m3=มีนาคม m4=เมษายน m5=พฤษภาคม m6=มิถุนายน m7=กรกฎาคม m8=สิงหาคม m9=กันยายน m10=ตุลาคม m11=พฤศจิกายน m12=ธันวาคม
        """,
        "tr": """
        1=bir 2=iki 3=üç 4=dördüncü,dört 5=beş 6=altı 7=yedi 8=sekiz 9=dokuz 10=on 11=on_bir 12=on_ik 13=on_üç 14=on_dördüncü,on_dört 15=on_beş 16=on_altı 17=on_yed 18=on_sekiz 19=on_dokuz 20=yirm 30=otuz \
        40=kırk 50=elli 60=altmış 70=yetmiş 80=seksen 90=doksan 100=yüz 200=iki_yüz 300=üç_yüz 400=dört_yüz 500=beş_yüz 600=altı_yüz 700=yedi_yüz 800=sekiz_yüz 900=dokuz_yüz 1000=bin 1000000=milyon m1=ocak \
        m2=şubat m3=mart m4=nisan m5=mayıs m6=haziran m7=temmuz m8=ağustos m9=eylül m10=ekim m11=kasım m12=aralık
        """,
        "uk": """
        1=один,одна,одне 2=два,двох,дві 3=три,трьох 4=чотир 5=пʼят 6=шест,шіст 7=сем,сім 8=восьм,вісім 9=девʼят 10=десят 11=одинадцят 12=дванадцят 13=тринадцят 14=чотирнадцят 15=пʼятнадцят 16=шістнадцят \
        17=сімнадцят 18=вісімнадцят 19=девʼятнадцят 20=двадцят 30=тридцят 40=сорок 50=пʼятдесят 60=шістдесят 70=сімдесят 80=вісімдесят 90=девʼяност 100=сто 200=двісті 300=трист 400=чотирист 500=пʼятсот \
        600=шістсот 700=сімсот 800=вісімсот 900=девʼятсот 1000=тисяч 1000000=мільйон m1=січен,січн m2=лютий,лютог m3=березен,березн m4=квітен,квітн m5=травен,травн m6=червен,червн m7=липен,липн \
        m8=серпен,серпн m9=вересен,вересн m10=жовтен,жовтн m11=листопад m12=груден,грудн
        """,
        "vi": """
        1=một,thứ_nhất 2=hai,thứ_nhì 3=ba,thứ_b 4=bốn,thứ_tư 5=năm,thứ_năm 6=sáu,thứ_sá 7=bảy,thứ_bảy 8=thứ_tám,tám 9=chín,thứ_chín 10=mười,thứ_mườ 11=mười_một,thứ_mười_một 12=mười_ha,thứ_mười_ha \
        13=mười_b,thứ_mười_b 14=mười_bốn,thứ_mười_bốn 15=mười_lăm,thứ_mười_lăm 16=mười_sá,thứ_mười_sá 17=mười_bảy,thứ_mười_bảy 18=mười_tám,thứ_mười_tám 19=mười_chín,thứ_mười_chín 20=hai_mươ,thứ_hai_mươ \
        30=ba_mươ,thứ_ba_mươ 40=bốn_mươ,thứ_bốn_mươ 50=năm_mươ,thứ_năm_mươ 60=sáu_mươ,thứ_sáu_mươ 70=bảy_mươ,thứ_bảy_mươ 80=thứ_tám_mươ,tám_mươ 90=chín_mươ,thứ_chín_mươ 100=trăm 200=hai_trăm,thứ_hai_trăm \
        300=ba_trăm,thứ_ba_trăm 400=bốn_trăm,thứ_bốn_trăm 500=năm_trăm,thứ_năm_trăm 600=sáu_trăm,thứ_sáu_trăm 700=bảy_trăm,thứ_bảy_trăm 800=thứ_tám_trăm,tám_trăm 900=chín_trăm,thứ_chín_trăm 1000=nghìn \
        1000000=triệ
        """,
        "zh": """
        1=一,初一,壹 2=两,二,兩,初二,双,貳,贰,雙 3=三,初三,叁,參 4=初四,四,肆 5=五,伍,初五 6=六,初六,陆,陸 7=七,初七,柒 8=八,初八,捌 9=九,初九,玖 10=初十,十,拾 11=十一,拾壹 12=十二,拾貳,拾贰 13=十三,拾叁,拾參 14=十四,拾肆 15=十五,拾伍 16=十六,拾陆,拾陸 17=十七,拾柒 18=十八,拾捌 19=十九,拾玖 \
        20=二十,貳拾,贰拾 30=三十,叁拾,參拾 40=四十,肆拾 50=五十,伍拾 60=六十,陆拾,陸拾 70=七十,柒拾 80=八十,捌拾 90=九十,玖拾 100=一百,壹佰 200=两百,二百,兩百,貳佰,贰佰 300=三百,叁佰,參佰 400=四百,肆佰 500=五百,伍佰 600=六百,陆佰,陸佰 700=七百,柒佰 800=八百,捌佰 900=九百,玖佰 1000=一千,壹仟 \
        1000000=一百万,一百萬,壹佰万,壹佰萬 m1=一月 m2=二月 m3=三月 m4=四月 m5=五月 m6=六月 m7=七月 m8=八月 m9=九月 m10=十月 m11=十一月 m12=十二月
        """,
    ]
}
