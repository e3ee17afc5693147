play-title = Jogar
play-coach = Tutor
play-link-limit = Um link guarda só as primeiras { $max } jogadas. Recarregar esta página mantém todas.

play-starting-number = Número inicial
play-new-game = Novo jogo
play-options = Adversário e regras
play-random = Sortear
play-present-opponent =
    { $opponent ->
        [easy] computador fácil
        [medium] computador médio
        [friend] um amigo, aqui
        [message] um amigo, por mensagem
       *[perfect] computador perfeito
    }
play-too-many-piles = Um jogo tem no máximo { $max } pilhas.
play-how-to-list-piles = Para várias pilhas, escreva 12, 18, 7.
play-no-random-start = “{ play-random }” não achou um início em que você possa ganhar com estas regras. Digite um.

play-opponent = Adversário
play-opponent-easy = Fácil
play-opponent-medium = Médio
play-opponent-perfect = Perfeito
play-opponent-friend = Um amigo, aqui
play-opponent-by-message = Um amigo, por mensagem
play-starter = Quem começa
play-starter-you = Você
play-starter-computer = O computador
play-variants = Variantes para experimentar
play-three-piles = Três pilhas
play-pile-count = Pilhas
play-pile = Pilha { $pile }
play-only-pile = Número
play-options-start = Começar

play-again = Jogar de novo
play-another = Jogar outra
play-retry = Corrigir o erro
play-let-computer-start = Jogar em segundo
play-go-first = Começar desta vez
play-win-faster = Ganhar mais rápido
play-easier-opponent = Tentar um nível mais fácil
play-try-first-puzzle = Tentar o primeiro desafio
play-try-daily-puzzle = Tentar o desafio de hoje
play-challenge = Desafiar um amigo
play-challenge-text =
    { $opponent ->
        [easy]
            { $moves ->
                [0] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível fácil sem precisar jogar. Você consegue?
                [1] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível fácil em { $moves } jogada. Você consegue?
               *[other] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível fácil em { $moves } jogadas. Você consegue?
            }
        [medium]
            { $moves ->
                [0] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível médio sem precisar jogar. Você consegue?
                [1] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível médio em { $moves } jogada. Você consegue?
               *[other] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível médio em { $moves } jogadas. Você consegue?
            }
       *[perfect]
            { $moves ->
                [0] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível perfeito sem precisar jogar. Você consegue?
                [1] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível perfeito em { $moves } jogada. Você consegue?
               *[other] Jogo dos Divisores: começando em { $piles }, ganhei do computador no nível perfeito em { $moves } jogadas. Você consegue?
            }
    }

play-won =
    { $who ->
        [alice]
            { $moves ->
                [0] Alice ganhou sem precisar jogar.
                [1] Alice ganhou em { $moves } jogada.
               *[other] Alice ganhou em { $moves } jogadas.
            }
        [bob]
            { $moves ->
                [0] Bob ganhou sem precisar jogar.
                [1] Bob ganhou em { $moves } jogada.
               *[other] Bob ganhou em { $moves } jogadas.
            }
       *[you]
            { $moves ->
                [0] Você ganhou sem precisar jogar.
                [1] Você ganhou em { $moves } jogada.
               *[other] Você ganhou em { $moves } jogadas.
            }
    }
play-won-fast =
    { $who ->
        [alice]
            { $moves ->
                [1] Alice ganhou em { $moves } jogada, como faria um jogador perfeito.
               *[other] Alice ganhou em { $moves } jogadas, como faria um jogador perfeito.
            }
        [bob]
            { $moves ->
                [1] Bob ganhou em { $moves } jogada, como faria um jogador perfeito.
               *[other] Bob ganhou em { $moves } jogadas, como faria um jogador perfeito.
            }
       *[you]
            { $moves ->
                [1] Você ganhou em { $moves } jogada, como faria um jogador perfeito.
               *[other] Você ganhou em { $moves } jogadas, como faria um jogador perfeito.
            }
    }
play-fewest-moves = Sempre dá para ganhar em { $moves }.
play-no-mistake =
    { $youStarted ->
        [yes] Você não errou: aqui, quem começa perde para um adversário perfeito.
       *[no] Você não errou: aqui, quem joga em segundo perde para um adversário perfeito.
    }
play-slip =
    { $who ->
        [computer]
            { $hasPiles ->
                [yes] Em { $position }, o computador tirou { $subtract } da pilha { $pile } e deixou a vitória escapar.
               *[no] No { $position }, o computador tirou { $subtract } e deixou a vitória escapar.
            }
        [alice]
            { $hasPiles ->
                [yes] Em { $position }, Alice tirou { $subtract } da pilha { $pile } e deixou a vitória escapar.
               *[no] No { $position }, Alice tirou { $subtract } e deixou a vitória escapar.
            }
        [bob]
            { $hasPiles ->
                [yes] Em { $position }, Bob tirou { $subtract } da pilha { $pile } e deixou a vitória escapar.
               *[no] No { $position }, Bob tirou { $subtract } e deixou a vitória escapar.
            }
       *[you]
            { $hasPiles ->
                [yes] Em { $position }, você tirou { $subtract } da pilha { $pile } e deixou a vitória escapar.
               *[no] No { $position }, você tirou { $subtract } e deixou a vitória escapar.
            }
    }

play-review = Análise
play-better-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [1] Era melhor tirar { $subtract } da pilha { $pile }, para ganhar em { $moves } jogada.
               *[other] Era melhor tirar { $subtract } da pilha { $pile }, para ganhar em { $moves } jogadas.
            }
       *[no]
            { $moves ->
                [1] Era melhor tirar { $subtract }, para ganhar em { $moves } jogada.
               *[other] Era melhor tirar { $subtract }, para ganhar em { $moves } jogadas.
            }
    }
play-winning-move =
    { $hasPiles ->
        [yes] Era melhor tirar { $subtract } da pilha { $pile }, para garantir a vitória.
       *[no] Era melhor tirar { $subtract }, para garantir a vitória.
    }
play-no-slip =
    { $who ->
        [computer] Ninguém deixou a vitória escapar: o computador podia garanti-la desde o início.
        [alice] Ninguém deixou a vitória escapar: Alice podia garanti-la desde o início.
        [bob] Ninguém deixou a vitória escapar: Bob podia garanti-la desde o início.
       *[you] Ninguém deixou a vitória escapar: você podia garanti-la desde o início.
    }
play-perfect-play =
    { $who ->
        [computer] Com jogo perfeito dos dois lados, o computador ganha em { $moves }.
        [alice] Com jogo perfeito dos dois lados, Alice ganha em { $moves }.
        [bob] Com jogo perfeito dos dois lados, Bob ganha em { $moves }.
       *[you] Com jogo perfeito dos dois lados, você ganha em { $moves }.
    }
play-perfect-play-unknown = Esta partida é grande demais para calcular quantas jogadas dura o jogo perfeito.
play-slow-move =
    { $who ->
        [alice]
            { $hasPiles ->
                [yes] Em { $position }, Alice tirou { $subtract } da pilha { $pile }.
               *[no] No { $position }, Alice tirou { $subtract }.
            }
        [bob]
            { $hasPiles ->
                [yes] Em { $position }, Bob tirou { $subtract } da pilha { $pile }.
               *[no] No { $position }, Bob tirou { $subtract }.
            }
       *[you]
            { $hasPiles ->
                [yes] Em { $position }, você tirou { $subtract } da pilha { $pile }.
               *[no] No { $position }, você tirou { $subtract }.
            }
    }
play-faster-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [1] Era mais rápido tirar { $subtract } da pilha { $pile } e ganhar em { $moves } jogada.
               *[other] Era mais rápido tirar { $subtract } da pilha { $pile } e ganhar em { $moves } jogadas.
            }
       *[no]
            { $moves ->
                [1] Era mais rápido tirar { $subtract } e ganhar em { $moves } jogada.
               *[other] Era mais rápido tirar { $subtract } e ganhar em { $moves } jogadas.
            }
    }
play-how-to-win = Como ganhar
play-every-move = Todas as jogadas
play-slip-label = Deixou a vitória escapar.

play-now-send =
    { $friend ->
        [alice] Agora envie para Alice.
       *[bob] Agora envie para Bob.
    }
play-send = Enviar a jogada
play-send-again = Enviar de novo
play-sent = Enviada.
play-waiting =
    { $friend ->
        [alice] Esperando Alice.
       *[bob] Esperando Bob.
    }
play-paste-link =
    { $friend ->
        [alice] Cole o link em uma mensagem para Alice.
       *[bob] Cole o link em uma mensagem para Bob.
    }
play-open-reply =
    { $friend ->
        [alice] Abra o link que Alice enviar para você.
       *[bob] Abra o link que Bob enviar para você.
    }
play-friend-starts = A outra pessoa começa e vai enviar um link. Se for uma revanche, peça que ela também aperte “{ play-rematch }”.
play-friend-sees-result =
    { $friend ->
        [alice] Alice vê quem ganhou ao abrir o seu link.
       *[bob] Bob vê quem ganhou ao abrir o seu link.
    }
play-rematch = Revanche
play-rematch-order =
    { $youStart ->
        [yes] Na revanche, vocês trocam de nome, e você começa.
       *[no] Na revanche, vocês trocam de nome, e a outra pessoa começa.
    }
play-link-bad-id = O campo “{ $key }” do link precisa ter seis letras ou algarismos, por isso “{ $text }” foi ignorado.

play-hide-wins = Ocultar quem ganha
play-show-wins = Mostrar quem ganha
play-wins-hidden = A tabela e os botões “{ $hint }”, “{ play-coach }” e “{ play-review }” estão ocultos. Jogue a partir de alguns números diferentes. Você consegue prever em quais deles quem começa ganha?
play-table-view = Ver
play-table-tools = Números perdedores, intervalo, CSV e impressão
play-table-range = A tabela vai de 1 a { $last }.
play-printed-range = Só os números de 1 a { $last } serão impressos.
play-range = Intervalo e colunas
play-download = Baixar CSV
play-print = Imprimir
play-print-title = Tabela ganha/perde: { $rules }

play-losers = Listar números perdedores
play-losers-title = Números perdedores: { $rules }
play-losers-even-only = Deixar os ímpares de fora
play-losers-copy = Copiar a lista
play-losers-count =
    { $evenOnly ->
        [yes]
            { $count ->
                [1] { $count } número perdedor par de 1 a { $last }.
               *[other] { $count } números perdedores pares de 1 a { $last }.
            }
       *[no]
            { $count ->
                [1] { $count } número perdedor de 1 a { $last }.
               *[other] { $count } números perdedores de 1 a { $last }.
            }
    }
play-losers-prime = primo
