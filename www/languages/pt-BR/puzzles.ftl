puzzles-ladder-name = Desafio { $number }
puzzles-daily-name = Desafio de { $date }
puzzles-place = Desafio { $number } · { $chapter }
puzzles-goal-fast =
    { $moves ->
        [1] Ganhe em { $moves } jogada
       *[other] Ganhe em { $moves } jogadas
    }
puzzles-goal-only = A única jogada
puzzles-goal-side = Começar ou não?
puzzles-todays-puzzle = Desafio de hoje

puzzles-go-first = Você
puzzles-go-second = O computador
puzzles-take-it-back = Desfazer
puzzles-next = Próximo desafio

puzzles-restart = Reiniciar
puzzles-hint = Dica
puzzles-skip = Pular
puzzles-idea = A ideia
puzzles-idea-spoken = { puzzles-idea } por trás deste desafio
puzzles-copy-result = Copiar resultado
puzzles-share-result = Enviar resultado
puzzles-hint-costs-star = Uma dica custa a estrela deste desafio.
puzzles-why-no-star = Só ganha a estrela quem acerta de primeira, sem dica nem erro.
puzzles-shared-result =
    { $star ->
        [yes] { $game }, { $puzzle } ({ $goal }): resolvido sem dica nem erro ★ { $link }
       *[no] { $game }, { $puzzle } ({ $goal }): resolvido. { $link }
    }

puzzles-who-starts = Quem deve começar?
puzzles-right-choice = Escolha certa.
puzzles-right-to-start = Certo. Sua vez.
puzzles-choice-loses = Essa escolha perde.
puzzles-your-turn = Sua vez.
puzzles-moves-left =
    { $moves ->
        [1] Sua vez: resta { $moves } jogada.
       *[other] Sua vez: restam { $moves } jogadas.
    }
puzzles-good-move = Boa jogada.
puzzles-move-loses = Essa jogada perde.
puzzles-too-slow = Assim demora demais.
puzzles-solved =
    { $star ->
        [yes] Resolvido, com estrela!
       *[no] Resolvido!
    }

puzzles-task =
    { $task ->
        [fast] Só contam as suas jogadas, não as do computador.
        [only] Só uma jogada inicial ganha. Ache-a e vença.
       *[side] Escolha quem começa e vença a partida.
    }
puzzles-method-fails =
    { $method ->
        [halving] Ninguém pode tirar 1, então dividir ao meio não dá o valor da pilha. Veja “{ puzzles-idea }”.
       *[worths] Valores e fichas não funcionam quando quem fica sem jogada ganha.
    }

puzzles-hint-find-unpaired-token = As fichas mostram quanto vale cada pilha. Há ficha sem dupla? Então comece. Se não, jogue em segundo.
puzzles-hint-find-reachable-target =
    { $piles ->
        [1] Dá para deixar { $targets } numa jogada? Então comece. Se não, jogue em segundo.
       *[other] Dá para deixar as pilhas em { $targets } numa jogada? Então comece. Se não, jogue em segundo.
    }
puzzles-two-piles = ({ $first },{ "\u00A0" }{ $second })
puzzles-three-piles = ({ $first },{ "\u00A0" }{ $second },{ "\u00A0" }{ $third })
puzzles-hint-go-first = Comece: existe uma jogada que ganha.
puzzles-hint-go-second = Deixe o computador começar. Aperte “{ puzzles-idea }” para ver como responder a cada jogada.

puzzles-hint-pair-tokens = As fichas mostram quanto vale cada pilha. Deixe todas as fichas em duplas, ou não deixe ficha nenhuma.
puzzles-hint-leave-any =
    { $piles ->
        [1] Tente deixar { $targets }. Quem joga a partir daí perde.
       *[other] Tente deixar as pilhas em { $targets }. Quem joga a partir daí perde.
    }
puzzles-hint-targets-lose =
    { $piles ->
        [1] Quem joga a partir de { $targets } perde.
       *[other] Quem joga a partir das pilhas { $targets } perde.
    }
puzzles-hint-reachable-targets =
    { $reachable ->
        [1] Só uma dessas posições está a uma jogada. Qual?
       *[other] Só { $reachable } dessas posições estão a uma jogada. Ache uma.
    }
puzzles-hint-some-are-slow = Mas há vitórias lentas demais.

puzzles-hint-make-worth = Faça a pilha { $pile } valer { $worth }. Aperte “{ puzzles-idea }” para ver quanto vale cada número.
puzzles-hint-two-moves =
    { $piles ->
        [1] Subtraia { $first } ou { $second }.
       *[other] Subtraia { $first } ou { $second } da pilha { $secondPile }.
    }
puzzles-hint-moves-in-two-piles = Subtraia { $first } da pilha { $firstPile } ou { $second } da pilha { $secondPile }.
puzzles-hint-trap = Uma das jogadas é armadilha: o computador pode deixar { $reply }, e você perde.
puzzles-hint-trap-no-move = Uma das jogadas é armadilha: o computador fica sem jogada e, por isso, ganha.
puzzles-hint-too-slow =
    { $total ->
        [1] Uma opção é lenta: o computador pode deixar { $reply }, e você leva { $total } jogada ao todo, não { $goal }.
       *[other] Uma opção é lenta: o computador pode deixar { $reply }, e você leva { $total } jogadas ao todo, não { $goal }.
    }

puzzles-hint-answer =
    { $piles ->
        [1] Subtraia { $subtract }, deixando { $loser }.
       *[other] Subtraia { $subtract } da pilha { $pile }, deixando { $loser }.
    }
puzzles-hint-see-answers = Aperte “{ puzzles-idea }” para ver o que fazer após cada resposta.

puzzles-wrong-side =
    { $wentSecond ->
        [yes] O computador começaria com uma jogada que ganha.
       *[no] Para qualquer jogada inicial sua, o computador tem uma resposta que ganha.
    }
puzzles-losing-move = O computador deixaria { $reply } para você e acabaria ganhando.
puzzles-losing-last-move = O computador está sem jogada. Com estas regras, isso quer dizer que ele ganha.
puzzles-slow-move =
    { $total ->
        [1] Você ainda pode ganhar, mas em { $total } jogada, e não em { $goal }.
       *[other] Você ainda pode ganhar, mas em { $total } jogadas, e não em { $goal }.
    }

puzzles-left-no-move = Sua primeira jogada deixou o computador com { $loser }, sem ter como jogar.
puzzles-left-losing-number =
    { $wentSecond ->
        [yes]
            { $trait ->
                [odd] Você deixou o computador começar com { $loser }, que é ímpar.
                [twicePrime] Você deixou o computador começar com { $loser }, que é o dobro de um primo.
                [wildOdd] Você deixou o computador começar com { $loser }, que é ímpar e não é primo nem o triplo de um primo.
               *[other] Você deixou o computador começar com { $loser }, um número que perde.
            }
       *[no]
            { $trait ->
                [odd] Sua primeira jogada deixou o computador com { $loser }, que é ímpar.
                [twicePrime] Sua primeira jogada deixou o computador com { $loser }, que é o dobro de um primo.
                [wildOdd] Sua primeira jogada deixou o computador com { $loser }, que é ímpar e não é primo nem o triplo de um primo.
               *[other] Sua primeira jogada deixou o computador com { $loser }, um número que perde.
            }
    }
puzzles-left-losing-piles =
    { $wentSecond ->
        [yes] Você deixou o computador começar com { $loser }, uma posição que perde.
       *[no] Sua primeira jogada deixou o computador com { $loser }, uma posição que perde.
    }
puzzles-left-equal-worths =
    { $wentSecond ->
        [yes] Você deixou o computador começar com { $loser }, que valem { $worth } cada.
       *[no] Sua primeira jogada deixou o computador com { $loser }, que valem { $worth } cada.
    }
puzzles-left-worths =
    { $wentSecond ->
        [yes] Você deixou o computador começar com { $loser }, que valem { $worths }.
       *[no] Sua primeira jogada deixou o computador com { $loser }, que valem { $worths }.
    }
puzzles-pair-tokens-again = Todas as fichas estão em duplas. Qualquer resposta deixa uma sem dupla, e você sempre pode formar duplas de novo.
puzzles-make-worthless-again = Qualquer resposta aumenta o valor de uma pilha, e você sempre pode fazê-lo voltar a 0.
puzzles-answer = Se o computador deixar { $reply }, você deixa { $answer }.
puzzles-answer-no-move = Se o computador deixar { $reply }, você fica sem jogada e ganha.
puzzles-see-all-answers =
    { $count ->
        [1] Aperte “{ puzzles-idea }” para ver { $count } resposta.
       *[other] Aperte “{ puzzles-idea }” para ver as { $count } respostas.
    }

puzzles-you-took =
    { $count ->
        [1] No { $piles }, você tirou { $subtract }.
       *[other] Em { $piles }, você tirou { $subtract } da pilha { $pile }.
    }
puzzles-best-reply =
    { $movesNeeded ->
        [1] A melhor resposta deixa { $reply }, e você precisa de mais { $movesNeeded } jogada.
       *[other] A melhor resposta deixa { $reply }, e você precisa de mais { $movesNeeded } jogadas.
    }
puzzles-that-ends-the-game = Isso encerra a partida.
puzzles-slower-move =
    { $count ->
        [1]
            { $movesNeeded ->
                [1] Mas, se você tirar { $subtract }, o computador pode deixar { $reply }, e você precisa de mais { $movesNeeded } jogada.
               *[other] Mas, se você tirar { $subtract }, o computador pode deixar { $reply }, e você precisa de mais { $movesNeeded } jogadas.
            }
       *[other]
            { $movesNeeded ->
                [1] Mas, se você tirar { $subtract } da pilha { $pile }, o computador pode deixar { $reply }, e você precisa de mais { $movesNeeded } jogada.
               *[other] Mas, se você tirar { $subtract } da pilha { $pile }, o computador pode deixar { $reply }, e você precisa de mais { $movesNeeded } jogadas.
            }
    }

puzzles-race-advice = Não conhecemos uma regra simples para ganhar o mais rápido possível. Primeiro ache as jogadas que ganham. Depois, para cada uma, veja o que o computador pode fazer em seguida.
puzzles-why-leaving-wins = Por que quem deixa { $loser } ganha
puzzles-learn-it = Aprenda em “{ $chapter }”

puzzles-chapter-divisors = Divisores
puzzles-chapter-divisors-opening = Divida as peças em fileiras iguais e tire uma fileira. Quem deixa só 1 peça ganha.
puzzles-chapter-divisors-discovery = Um número primo, como 3, 5 ou 7, só se divide em fileiras de 1. Então, de um primo, você só pode tirar 1.
puzzles-chapter-who-wins = Quem ganha?
puzzles-chapter-who-wins-opening = Em alguns números, quem começa perde para um adversário atento. Será que este é um deles?
puzzles-chapter-fast = Ganhar rápido
puzzles-chapter-fast-opening = A partir de um número par, dá para ganhar tirando sempre 1. Mas isso pode demorar. Ache um jeito mais rápido.
puzzles-chapter-fast-discovery = A maior jogada que ganha nem sempre é a mais rápida. Veja também o que o computador pode fazer em seguida.
puzzles-chapter-no-ones = { game-rules-no-ones }
puzzles-chapter-no-ones-opening = Regra nova: ninguém pode tirar 1. Quais números ficam sem jogada agora?
puzzles-chapter-misere = { game-rules-misere }
puzzles-chapter-misere-opening = Você pode tirar 1 de novo. Mas agora quem fica sem jogada ganha. Essa regra se chama misère.
puzzles-chapter-piles = Várias pilhas
puzzles-chapter-piles-opening = Tire de qualquer pilha. Quando se pode tirar 1, o valor da pilha é quantas vezes ela se divide ao meio. Estas valem o mesmo?
puzzles-chapter-piles-discovery = O valor de uma pilha é quantas vezes ela se divide ao meio, mas só quando se pode tirar 1.
puzzles-chapter-wild = { game-rules-wild }
puzzles-chapter-wild-opening = Ninguém pode tirar 1, e quem fica sem jogada ganha. Com uma só pilha, nunca deixe um primo: ele não tem jogada.
puzzles-chapter-summit = O topo
puzzles-chapter-summit-opening = Três pilhas! Separe o valor de cada uma em fichas: o valor 3 dá uma ficha de 2 e uma de 1. Todas estão em duplas?
puzzles-chapter-summit-discovery = Uma ideia ajuda em todos os desafios: procure uma jogada que leve o outro jogador a perder, faça ele o que fizer.

puzzles-one-a-day = Um por dia
puzzles-last-week = Últimos 7 dias
puzzles-today = Hoje
puzzles-days-in-a-row =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
puzzles-new-every-day = Todo dia há um desafio novo.
puzzles-ladder = A escada
puzzles-ladder-tally = { $solved } de { $total } resolvidos
puzzles-solved-tile =
    { $star ->
        [yes] { $puzzle }, resolvido sem dica nem erro
       *[no] { $puzzle }, resolvido
    }
puzzles-legend = ✓ quer dizer resolvido. ★ quer dizer resolvido sem dica nem erro.
puzzles-star-kept = Você continua com a estrela de antes.

puzzles-your-progress = Seu progresso
puzzles-how-to-move-progress = Seu progresso fica salvo neste navegador. Para levá-lo a outro aparelho, aperte “{ puzzles-copy-progress }” e envie o link para você mesmo. No outro aparelho, abra o link ou cole-o nesta caixa.
puzzles-copy-progress = Copiar meu progresso
puzzles-paste-link = Cole um link de progresso
puzzles-add-question = Adicionar este progresso?
puzzles-add-yes = Adicionar
puzzles-nothing-to-add = Nada para adicionar
puzzles-item-puzzles =
    { $puzzles ->
        [1] { $puzzles } desafio resolvido da escada
       *[other] { $puzzles } desafios resolvidos da escada
    }
puzzles-item-days =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
puzzles-item-stars =
    { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
puzzles-link-holds = Este link tem { $items }.
puzzles-link-holds-nothing = Este link não tem nenhum desafio resolvido.
puzzles-link-adds = Ele adiciona { $items }, e não apaga nada.
puzzles-link-adds-nothing = Você já tem tudo isso aqui.
puzzles-added = Você adicionou { $items }.
puzzles-link-problem =
    { $problem ->
        [notALink] Isso não é um link de progresso. Aperte “{ puzzles-copy-progress }” no outro aparelho e cole o link aqui.
        [tooLong] Este link de progresso é longo demais, por isso não adiciona nada. Um link pode ter até { $max } caracteres.
       *[damaged] Um link de progresso foi cortado ou alterado no caminho, por isso não adiciona nada. Copie o link inteiro de novo.
    }

puzzles-clear = Limpar progresso
puzzles-clear-question = Limpar seu progresso?
puzzles-clear-consequence = Isso apaga seus desafios resolvidos, suas estrelas, seus dias seguidos e qualquer desafio que você tenha começado. Não é possível desfazer.
puzzles-clear-yes = Apagar progresso

puzzles-link-not-a-puzzle = O campo “{ $key }” do link precisa ser um número inteiro de 1 a { $max } ou uma data como 2026-12-25, por isso “{ $text }” foi ignorado.
