/// What the pages of the archive say, in the order of `Vocabulary.Word` from `history` on.
enum ArchiveWords {
    static func list(for language: String) -> String {
        switch language {
        case "de":
            """
            Versionsverlauf|Was sich geändert hat|Aktuell|Künftig|Ersetzt|Redaktionelle Änderung|\
            Aktuelle Fassung lesen|Neue Fassung lesen|Am {date} tritt eine neue Fassung in Kraft.|\
            Diese Fassung gilt noch nicht. Sie tritt am {date} in Kraft.|\
            Diese Fassung gilt nicht mehr. Sie galt ab dem {date} und wurde am {end} ersetzt.|\
            Dieser Text wurde zurückgezogen. Dies war seine letzte Fassung, gültig ab dem {date}.|\
            Dieser Entwurf ist nicht freigegeben.|Hinzugefügt|Entfernt|Verschoben|Neu nummeriert|Link geändert|\
            Formatierung geändert|\
            Veröffentlicht|Das Datum {date} wurde am {end} geändert.|Dieser Text wird am {end} zurückgezogen.|\
            Zurückgezogen am {end}.|Diese Fassung ist nie in Kraft getreten.|Seite nicht gefunden|\
            Änderungen abonnieren (Atom)
            """
        case "fr":
            """
            Historique des versions|Ce qui a changé|En vigueur|À venir|Remplacée|Modification rédactionnelle|\
            Lire la version en vigueur|Lire la nouvelle version|Une nouvelle version entre en vigueur le {date}.|\
            Cette version n’est pas encore en vigueur. Elle prend effet le {date}.|\
            Cette version n’est plus en vigueur. Applicable à compter du {date}, elle a été remplacée le {end}.|\
            Ce texte a été retiré. Voici sa dernière version, applicable à compter du {date}.|\
            Ce brouillon n’a pas été publié.|Ajouté|Supprimé|Déplacé|Renuméroté|Lien modifié|Mise en forme modifiée|\
            Publication|La date du {date} a été modifiée le {end}.|Ce texte sera retiré le {end}.|\
            Retrait le {end}.|Cette version n’est jamais entrée en vigueur.|Page introuvable|\
            Suivre les modifications (Atom)
            """
        case "es":
            """
            Historial de versiones|Qué ha cambiado|Vigente|Próxima|Sustituida|Cambio de redacción|\
            Leer la versión vigente|Leer la nueva versión|Una nueva versión entra en vigor el {date}.|\
            Esta versión aún no está vigente. Entra en vigor el {date}.|\
            Esta versión ya no está vigente. Se aplicaba desde el {date} y fue sustituida el {end}.|\
            Este aviso se ha retirado. Esta fue su última versión, aplicable desde el {date}.|\
            Este borrador no se ha publicado.|Añadido|Eliminado|Movido|Renumerado|Enlace modificado|\
            Formato modificado|\
            Publicación|La fecha del {date} se cambió el {end}.|Este aviso se retirará el {end}.|\
            Fecha de retirada: {end}.|Esta versión nunca entró en vigor.|Página no encontrada|\
            Seguir los cambios (Atom)
            """
        case "it":
            """
            Cronologia delle versioni|Che cosa è cambiato|In vigore|In arrivo|Sostituita|Modifica redazionale|\
            Leggi la versione in vigore|Leggi la nuova versione|Una nuova versione entra in vigore in data {date}.|\
            Questa versione non è ancora in vigore. Entra in vigore in data {date}.|\
            Questa versione non è più in vigore. Entrata in vigore in data {date}, è stata sostituita in data {end}.|\
            Questo testo è stato ritirato. Questa è la sua ultima versione, entrata in vigore in data {date}.|\
            Questa bozza non è stata pubblicata.|Aggiunto|Rimosso|Spostato|Rinumerato|Link modificato|\
            Formattazione modificata|\
            Pubblicazione|La data {date} è stata modificata in data {end}.|Questo testo sarà ritirato in data {end}.|\
            Data del ritiro: {end}.|Questa versione non è mai entrata in vigore.|Pagina non trovata|\
            Segui le modifiche (Atom)
            """
        case "pt":
            """
            Histórico de versões|O que mudou|Em vigor|Futura|Substituída|Alteração de redação|Ler a versão em vigor|\
            Ler a nova versão|Uma nova versão entra em vigor em {date}.|\
            Esta versão ainda não está em vigor. Entra em vigor em {date}.|\
            Esta versão já não está em vigor. Aplicava-se desde {date} e foi substituída em {end}.|\
            Este aviso foi retirado. Esta foi a sua última versão, aplicável desde {date}.|\
            Este rascunho não foi publicado.|Adicionado|Removido|Movido|Renumerado|Link alterado|Formatação alterada|\
            Publicação|A data de {date} foi alterada em {end}.|Este aviso será retirado em {end}.|\
            Data de retirada: {end}.|Esta versão nunca entrou em vigor.|Página não encontrada|\
            Seguir as alterações (Atom)
            """
        case "nl":
            """
            Versiegeschiedenis|Wat is er gewijzigd|Huidig|Toekomstig|Vervangen|Redactionele wijziging|\
            Lees de huidige versie|Lees de nieuwe versie|Op {date} gaat een nieuwe versie in.|\
            Deze versie geldt nog niet. Ze gaat in op {date}.|\
            Deze versie geldt niet meer. Ze gold vanaf {date} en is op {end} vervangen.|\
            Deze tekst is ingetrokken. Dit was de laatste versie, geldig vanaf {date}.|\
            Dit concept is niet vrijgegeven.|Toegevoegd|Verwijderd|Verplaatst|Hernummerd|Link gewijzigd|\
            Opmaak gewijzigd|\
            Gepubliceerd|De datum {date} is op {end} gewijzigd.|Deze tekst wordt op {end} ingetrokken.|\
            Ingetrokken op {end}.|Deze versie is nooit ingegaan.|Pagina niet gevonden|\
            Wijzigingen volgen (Atom)
            """
        case "pl":
            """
            Historia wersji|Co się zmieniło|Obowiązująca|Przyszła|Zastąpiona|Zmiana redakcyjna|\
            Przeczytaj obowiązującą wersję|Przeczytaj nową wersję|Nowa wersja wchodzi w życie {date}.|\
            Ta wersja jeszcze nie obowiązuje. Wchodzi w życie {date}.|\
            Ta wersja już nie obowiązuje. Obowiązywała od {date} i została zastąpiona {end}.|\
            Ten dokument został wycofany. To jego ostatnia wersja, obowiązująca od {date}.|\
            Ta wersja robocza nie została opublikowana.|Dodano|Usunięto|Przeniesiono|Zmieniono numerację|\
            Zmieniono link|Zmieniono formatowanie|\
            Opublikowano|Datę {date} zmieniono {end}.|Ten dokument zostanie wycofany {end}.|\
            Wycofano {end}.|Ta wersja nigdy nie weszła w życie.|Nie znaleziono strony|\
            Śledź zmiany (Atom)
            """
        case "ru":
            """
            История версий|Что изменилось|Действующая|Будущая|Заменена|Редакционная правка|\
            Читать действующую версию|Читать новую версию|Новая версия вступает в силу {date}.|\
            Эта версия ещё не действует. Она вступает в силу {date}.|\
            Эта версия больше не действует. Она действовала с {date} и была заменена {end}.|\
            Этот документ отозван. Это его последняя версия, действовавшая с {date}.|Этот черновик не опубликован.|\
            Добавлено|Удалено|Перемещено|Изменена нумерация|Изменена ссылка|Изменено оформление|\
            Опубликовано|Дата {date} была изменена {end}.|Этот документ будет отозван {end}.|\
            Дата отзыва: {end}.|Эта версия не вступала в силу.|Страница не найдена|\
            Следить за изменениями (Atom)
            """
        case "ja":
            """
            改定履歴|変更点|現行|施行予定|旧版|表記上の修正|現行版を読む|新しい版を読む|{date}に新しい版が発効します。|この版はまだ発効していません。{date}に発効します。|\
            この版は現在適用されていません。発効日は{date}で、{end}に改定されました。|この文書は廃止されました。これは{date}発効の最終版です。|この下書きは公開されていません。|追加|削除|移動|\
            番号の変更|リンクの変更|書式の変更|\
            公開日|発効日（{date}）は{end}に変更されました。|この文書は{end}に廃止されます。|\
            {end}に取り下げられました。|この版は発効しませんでした。|ページが見つかりません|\
            変更を購読 (Atom)
            """
        case "zh":
            """
            版本历史|变更内容|现行|即将生效|已被取代|文字性修改|阅读现行版本|阅读新版本|新版本将于{date}生效。|此版本尚未生效，将于{date}生效。|\
            此版本已失效。其生效日期为{date}，并于{end}被取代。|此文件已撤回。这是其最后一个版本，生效日期为{date}。|此草稿尚未发布。|新增|删除|移动|重新编号|链接已更改|格式已更改|\
            发布日期|原定生效日期{date}已于{end}更改。|此文件将于{end}撤回。|\
            已于{end}撤回。|此版本从未生效。|找不到页面|\
            订阅变更 (Atom)
            """
        case "zh-Hant":
            """
            版本紀錄|變更內容|現行|即將生效|已被取代|文字性修改|閱讀現行版本|閱讀新版本|新版本將於{date}生效。|此版本尚未生效，將於{date}生效。|\
            此版本已失效。其生效日期為{date}，並於{end}被取代。|此文件已撤回。這是其最後一個版本，生效日期為{date}。|此草稿尚未發布。|新增|刪除|移動|重新編號|連結已變更|格式已變更|\
            發布日期|原定生效日期{date}已於{end}變更。|此文件將於{end}撤回。|\
            已於{end}撤回。|此版本從未生效。|找不到頁面|\
            訂閱變更 (Atom)
            """
        case "ko":
            """
            버전 기록|변경 사항|현행|시행 예정|이전 버전|단순 문구 수정|현행 버전 보기|새 버전 보기|새 버전이 {date}에 시행됩니다.|\
            이 버전은 아직 시행되지 않았습니다. {date}에 시행됩니다.|이 버전은 더 이상 적용되지 않습니다. 시행일은 {date}이며 {end}에 대체되었습니다.|\
            이 문서는 폐지되었습니다. {date}에 시행된 마지막 버전입니다.|이 초안은 게시되지 않았습니다.|추가됨|삭제됨|이동됨|번호 변경|링크 변경|서식 변경|\
            게시일|당초 시행일({date})은 {end}에 변경되었습니다.|이 문서는 {end}에 폐지됩니다.|\
            {end}에 철회되었습니다.|이 버전은 시행된 적이 없습니다.|페이지를 찾을 수 없습니다|\
            변경 사항 구독 (Atom)
            """
        case "ar":
            """
            سجل الإصدارات|ما الذي تغيّر|الحالي|قادم|سابق|تعديل تحريري|اقرأ الإصدار الحالي|اقرأ الإصدار الجديد|\
            يسري إصدار جديد اعتبارًا من {date}.|هذا الإصدار غير سارٍ بعد. يبدأ سريانه في {date}.|\
            لم يعد هذا الإصدار ساريًا. كان تاريخ سريانه {date}، واستُبدل في {end}.|\
            سُحب هذا الإشعار. هذا آخر إصدار منه، وتاريخ سريانه {date}.|لم تُنشر هذه المسودة بعد.|أُضيف|حُذف|نُقل|\
            أُعيد الترقيم|تغيّر الرابط|تغيّر التنسيق|\
            تاريخ النشر|عُدّل التاريخ {date} في {end}.|سيُسحب هذا الإشعار في {end}.|\
            سُحب في {end}.|لم يدخل هذا الإصدار حيز التنفيذ قط.|الصفحة غير موجودة|\
            متابعة التغييرات (Atom)
            """
        case "he":
            """
            היסטוריית גרסאות|מה השתנה|נוכחית|עתידית|הוחלפה|תיקון עריכה|לקריאת הגרסה הנוכחית|לקריאת הגרסה החדשה|\
            גרסה חדשה תיכנס לתוקף ב־{date}.|גרסה זו עדיין אינה בתוקף. היא תיכנס לתוקף ב־{date}.|\
            גרסה זו אינה בתוקף עוד. תחילתה ב־{date}, והיא הוחלפה ב־{end}.|\
            מסמך זה בוטל. זו גרסתו האחרונה, שתחילתה ב־{date}.|טיוטה זו לא פורסמה.|נוסף|הוסר|הועבר|מוספר מחדש|\
            הקישור השתנה|העיצוב השתנה|\
            תאריך פרסום|התאריך {date} שונה ב־{end}.|מסמך זה יבוטל ב־{end}.|\
            תאריך הביטול: {end}.|גרסה זו מעולם לא נכנסה לתוקף.|הדף לא נמצא|\
            מעקב אחר שינויים (Atom)
            """
        default:
            """
            Version history|What changed|Current|Upcoming|Superseded|Editorial change|Read the current version|\
            Read the new version|A new version takes effect on {date}.|\
            This version is not yet in force. It takes effect on {date}.|\
            This version is no longer in force. Its effective date was {date}, and it was superseded on {end}.|\
            This notice has been withdrawn. This was its last version, effective {date}.|\
            This draft has not been released.|Added|Removed|Moved|Renumbered|Link changed|Formatting changed|\
            Released|Its date was moved from {date} on {end}.|This notice will be withdrawn on {end}.|\
            Withdrawn on {end}.|This version never took effect.|Page not found|\
            Follow changes (Atom)
            """
        }
    }
}
