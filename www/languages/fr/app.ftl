app-name = Jeu des diviseurs
app-title = { $screen } · { app-name }

app-screens = Écrans
app-play = Jouer
app-puzzles = Défis
app-worksheet = Fiche
app-lesson = Leçon

app-qr-code = QR code de cette page
app-for-teachers = Pour les enseignants
app-embed = Intégrer
app-licences = Licences
app-language = Langue de la page
app-language-not-loaded = Impossible de charger la langue « { $language } ». Il faut vérifier la connexion, puis recharger la page.
app-on-this-device = Tout se passe sur cet appareil.
app-who-translated = Cette traduction a été faite par un modèle d’IA, et aucune personne de langue maternelle française ne l’a relue.

app-dismiss = Fermer
app-answers-damaged = Dans le lien, « answers » vaut « { $text } » et non « hidden ». Par prudence, les réponses sont masquées.
app-not-saved =
    { $trouble ->
        [full] Impossible d’enregistrer les dernières modifications : le stockage de ce navigateur est plein.
       *[refused] Impossible d’enregistrer les dernières modifications : ce navigateur ne le permet pas.
    } On peut continuer, mais ce travail sera perdu si la page est fermée ou rechargée.
app-browser-too-old = Le jeu ne peut pas fonctionner, car ce navigateur est trop ancien.
app-no-webassembly = Le jeu ne peut pas fonctionner, car WebAssembly n’a pas pu démarrer. Il est peut-être désactivé dans ce navigateur, ou bloqué par la politique de sécurité du site ({ $error }).
app-start-failed = Le jeu n’a pas réussi à démarrer ({ $error }).
app-needs = Le jeu a besoin de JavaScript et de WebAssembly, dans Chrome 115, Edge 115, Firefox 115, Safari 16.4 ou une version plus récente.
