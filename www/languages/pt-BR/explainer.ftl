explainer-first-token = Uma ficha de { $size }
explainer-later-token = uma de { $size }
explainer-tokens-unpaired =
    { $count ->
        [1]
            { $who ->
                [computer] { $tokens } está sem dupla, então o computador pode ganhar. Deixe todas em duplas.
                [alice] { $tokens } está sem dupla, então Alice pode ganhar. Deixe todas em duplas.
                [bob] { $tokens } está sem dupla, então Bob pode ganhar. Deixe todas em duplas.
               *[you] { $tokens } está sem dupla, então você pode ganhar. Deixe todas em duplas.
            }
       *[other]
            { $who ->
                [computer] { $tokens } estão sem dupla, então o computador pode ganhar. Deixe todas em duplas.
                [alice] { $tokens } estão sem dupla, então Alice pode ganhar. Deixe todas em duplas.
                [bob] { $tokens } estão sem dupla, então Bob pode ganhar. Deixe todas em duplas.
               *[you] { $tokens } estão sem dupla, então você pode ganhar. Deixe todas em duplas.
            }
    }
explainer-tokens-all-paired =
    { $who ->
        [computer] Não há ficha sem dupla: o computador não pode garantir a vitória.
        [alice] Não há ficha sem dupla: Alice não pode garantir a vitória.
        [bob] Não há ficha sem dupla: Bob não pode garantir a vitória.
       *[you] Não há ficha sem dupla: você não pode garantir a vitória.
    }
explainer-worth-nothing = vale 0
explainer-spoken-worth =
    { $worth ->
        [0] Vale 0: nenhuma ficha
       *[other] Vale { $worth }: { $tokens }
    }
explainer-spoken-token =
    { $isPaired ->
        [yes] uma ficha de { $size } em dupla
       *[no] uma ficha de { $size } sem dupla
    }

explainer-what-losing-means = Dizemos que um número perde se quem tem de jogar a partir dele não consegue ganhar de um adversário atento.
explainer-rule-parity = Os números ímpares perdem e os pares ganham. Se deixar um número ímpar, você recebe um par de volta.
explainer-rule-odd-or-power = Os ímpares perdem. Também perdem { $first }, { $second }, { $third }, { $fourth } e assim por diante (vá multiplicando por { $factor }). Todos os outros ganham.
explainer-rule-misere = Com uma só pilha, { $winners } ganham e { $loser } perde. Do { $parityFrom } em diante, os ímpares perdem e os pares ganham.
explainer-rule-twice-a-prime = Até { $largest }, o dobro de um primo perde, exceto { $winners }. Um número ímpar perde, a não ser que seja 1, um primo ou o triplo de um primo. Os números { $losers } também perdem. Todos os outros ganham.

explainer-worth-halving = O valor de uma pilha é quantas vezes dá para dividi-la ao meio, sem sobra. Por exemplo, 12 vira 6 e depois 3, então 12 vale 2. Isso só funciona quando é permitido tirar 1.
explainer-worth-list-opening = Ninguém pode tirar 1, então dividir ao meio não dá o valor da pilha. Aqui estão os valores até { $largest }. As pilhas ímpares valem 0, assim como { $piles }.
explainer-worth-of-piles = Uma pilha de { $piles } vale { $worth }.
explainer-worth-definition = Ninguém pode tirar 1, então dividir ao meio não dá o valor da pilha. Uma pilha sem jogada vale 0. Para qualquer outra, faça uma lista dos valores das pilhas que ela pode deixar. O valor dela é o primeiro número da sequência 0, 1, 2… que não está na sua lista.
explainer-rule-equal-worth = Se deixar duas pilhas de mesmo valor, você pode ganhar.
explainer-rule-paired-tokens = Separe o valor de cada pilha em fichas de 1, 2, 4, 8 e assim por diante, usando cada tamanho no máximo uma vez. Por exemplo, uma pilha que vale 3 tem uma ficha de 2 e uma de 1. Duas fichas do mesmo tamanho formam uma dupla. Se deixar todas as fichas em duplas, você pode ganhar.
explainer-grundy = Na matemática, o valor de uma pilha se chama valor de Grundy, e formar duplas com as fichas se chama soma nim. A tabela da tela “Jogar” pode mostrar de onde vem o valor de cada pilha.

explainer-no-tokens-in-misere = Valores e fichas só funcionam se quem fica sem jogada perde, então não use isso aqui. As regras para uma só pilha também não funcionam.
explainer-no-rule =
    { $misere ->
        [yes] Não conhecemos uma regra simples para este jogo, então comece pelo fim: quem fica sem jogada ganha.
       *[no] Não conhecemos uma regra simples para este jogo, então comece pelo fim: quem fica sem jogada perde.
    }
explainer-work-upwards = Depois, vá subindo para números maiores. Você tem uma jogada que faz o outro jogador perder? Então você ganha. Se você tem jogadas, mas nenhuma assim, você perde.
