### French. An AI model made this translation, and no native speaker has checked it.
### It says "tu" to the child and "vous" to the teacher, and uses impersonal forms where either may be reading.
### A no-break space (U+00A0) goes before : ; ? ! and inside « ». Never put "de" before a name, which may need elision. 0 is singular.
###
### Divisor Game = Jeu des diviseurs; W, L = G, P
### 6 wins, 6 loses = 6 est gagnant, 6 est perdant (always for the player who must move from 6); losers = nombres perdants
### subtract, take = retirer; leave = laisser; move = coup; reply = réponse; a game = une partie; go first, second = jouer en premier, en second
### pile = tas; counter = jeton; row = rangée; token = pièce; worth = valeur, valoir; with no partner = seul, seule
### board = plateau; table = tableau; grid = grille; cell = case; range = taille (étendue is a term of statistics at school); remoteness = distance
### misère = qui perd gagne; no ones = sans le 1; the wild one = version folle
### puzzle = défi; ladder = parcours; progress = progression; hint = indice; slip, mistake = erreur; review = bilan
### worksheet = fiche; sheet = feuille; to mark = marquer; a mark = une lettre; key = corrigé; hand in = rendre; first try = premier essai
### memo = mémo; call = appel; a try (in the chart) = un test; proof = preuve; press = appuyer sur

game-win-letter = G
game-lose-letter = P

game-rules-classic = Classique
game-rules-misere = Qui perd gagne
game-rules-no-ones = Sans le 1
game-rules-wild = Version folle
game-rules-from =
    { $misere ->
        [yes] Qui perd gagne, retirer au moins { $min }
       *[no] Retirer au moins { $min }
    }

game-how-to-move = À tour de rôle, on retire un diviseur du nombre qui reste, sans jamais tout prendre.
game-subtract-at-least = Il faut retirer au moins { $min }.
game-ending =
    { $misere ->
        [yes] Qui ne peut plus jouer a gagné.
       *[no] Qui ne peut plus jouer a perdu.
    }
game-changed-smallest-divisor = Retire au moins { $min }
game-changed-ending = Qui ne peut plus jouer gagne !

game-not-a-divisor = { $subtract } n’est pas un diviseur de { $n }.
game-whole-pile = Retirer { $n }, ce serait tout prendre.
game-below-smallest-divisor = { $subtract } est inférieur au plus petit diviseur permis par ces règles.
game-unsolved = Avec ces règles, les nombres sont trop grands pour savoir qui gagne. Choisis un seul nombre jusqu’à { $max }, ou des tas dont le produit ne dépasse pas cette limite.
game-no-first-move =
    { $count ->
        [1] Aucun coup n’est possible à partir de { $piles } : ce nombre n’a aucun diviseur qu’on puisse retirer.
       *[other] Aucun coup n’est possible à partir de { $piles } : aucun tas n’a de diviseur qu’on puisse retirer.
    }

game-typed-field =
    { $field ->
        [pile] Tas { $pile }
        [divisor] Diviseur
        [min] Plus petit diviseur
        [position] Position
        [cell] Position dans ce tableau
        [last] Dernière position
        [columns] Nombre de colonnes
       *[start] Nombre de départ
    }
game-number-too-long = { game-typed-field } : c’est trop long, le maximum est { $max }.
game-number-empty = { game-typed-field } : le champ est vide, il faut un nombre entier.
game-number-not-a-number = { game-typed-field } : il faut un nombre, et « { $typed } » n’en est pas un.
game-number-not-whole = { game-typed-field } : il faut un nombre entier, et « { $typed } » n’en est pas un.
game-number-unclear = { game-typed-field } : « { $typed } » n’est pas clair. Il faut écrire les chiffres à la suite, ou tous les grouper par trois.
game-number-too-small = { game-typed-field } : il faut au moins 1, et non « { $typed } ».
game-number-too-large = { game-typed-field } : le maximum est { $max }, et « { $typed } » le dépasse.

game-field-empty =
    { $source ->
        [element] Dans l’élément, « { $key } » est vide ou coupé, et a donc été ignoré.
       *[link] Dans le lien, « { $key } » est vide ou coupé, et a donc été ignoré.
    }
game-field-not-a-number =
    { $source ->
        [element] Dans l’élément, « { $key } » doit être un nombre entier de 1 à { $max } : « { $text } » a donc été ignoré.
       *[link] Dans le lien, « { $key } » doit être un nombre entier de 1 à { $max } : « { $text } » a donc été ignoré.
    }
game-field-not-a-choice =
    { $source ->
        [element] Dans l’élément, « { $key } » doit être { $choices } : « { $text } » a donc été ignoré.
       *[link] Dans le lien, « { $key } » doit être { $choices } : « { $text } » a donc été ignoré.
    }
game-field-not-piles =
    { $source ->
        [element] Dans l’élément, « { $key } » doit contenir au plus { $piles } tas, chacun étant un nombre entier de 1 à { $max } : « { $text } » a donc été ignoré.
       *[link] Dans le lien, « { $key } » doit contenir au plus { $piles } tas, chacun étant un nombre entier de 1 à { $max } : « { $text } » a donc été ignoré.
    }
game-cannot-start =
    { $source ->
        [element] La partie de cet élément ne peut pas commencer.
       *[link] La partie de ce lien ne peut pas commencer.
    }
game-other-start = À la place, voici une partie qui commence à { $piles }.
game-other-start-and-rules = À la place, voici une partie classique qui commence à { $piles }.
game-too-many-moves =
    { $source ->
        [element] L’élément peut contenir au plus { $max } coups.
       *[link] Le lien peut contenir au plus { $max } coups.
    }
game-move-unreadable =
    { $piles ->
        [1]
            { $source ->
                [element] Le coup { $move } de l’élément doit être un diviseur, et non « { $text } ».
               *[link] Le coup { $move } du lien doit être un diviseur, et non « { $text } ».
            }
       *[other]
            { $source ->
                [element] Le coup { $move } de l’élément doit indiquer un tas de 1 à { $piles } et un diviseur, comme dans 2:5, et non « { $text } ».
               *[link] Le coup { $move } du lien doit indiquer un tas de 1 à { $piles } et un diviseur, comme dans 2:5, et non « { $text } ».
            }
    }
game-move-illegal =
    { $source ->
        [element] Le coup { $move } de l’élément est interdit :
       *[link] Le coup { $move } du lien est interdit :
    }
game-shown-after =
    { $count ->
        [one] Le plateau montre la partie après { $count } coup.
       *[other] Le plateau montre la partie après { $count } coups.
    }
