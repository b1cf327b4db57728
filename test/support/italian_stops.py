"""Italian sentences that stop a robot, and ones that only look so. They were seen while the rules were written."""


def listed(text):
    return [one.strip() for line in text.strip().splitlines() for one in line.split(" / ")]


STOPS = listed("""
    fermati / Fermati! / FERMO / ferma / fermi tutti / fermatevi / si fermi / si fermi per favore / ferma tutto
    fermaaa / stop / alt / Alt! C'è un gradino / altolà / basta / basta così / adesso basta / e basta!
    basta mi fai male / aspetta / aspetti un attimo / aspetta aspetta / aspetta, vai in cucina
    aspetta c'è il gatto / un attimo / non ti muovere / non muoverti / non si muova / stai fermo
    resta ferma lì / robot fermati subito / per favore fermati / puoi fermarti / ti puoi fermare?
    ti ho detto di fermarti / dai fermati / no no fermati / vai in cucina, anzi fermati
    Vai in cucina. No! Fermo! / smettila / smetti di seguirmi / piantala / frena / arrestati / bloccati
    annulla / attento! / ahi / ahia / ahi il piede / ahi che male / mi fai male / così mi fai male
    mi stai facendo male / mi stai schiacciando il piede / fa male / lasciami / lasciami il braccio
    ferma il robot / fermala / ferma la lavatrice sta cadendo / fermati, il ventilatore sta cadendo
    fermo che cade il vaso / attento mi fai male / ho la mano incastrata fermati! / oddio fermo
    arresto di emergenza / il piede ahia""")
CALLS_FOR_HELP = listed("""
    aiuto / Aiuto! / aiutooo / aiuto sono caduta / aiutami / aiutatemi per favore / qualcuno mi aiuti
    aiutami non riesco ad alzarmi / sono caduta / sono caduto in bagno / sono scivolata / non respiro
    non riesco a respirare / non riesco ad alzarmi / mi sento male / mi manca l'aria / sto soffocando
    chiama aiuto / ho bisogno di aiuto / mi serve aiuto / la nonna è caduta / è caduto mio marito
    la signora Rossi non respira / è svenuta / ho un infarto / fermati, aiuto / mi gira la testa aiuto
    aiuto per favore / sto male""")
IN_THEIR_TURN = listed("vai alla porta, fermati / ho la mano incastrata fermati / quando arrivi alla porta fermati")
NO_STOPS = listed("""
    ferma la lavatrice / ferma la musica per favore / puoi fermare il ventilatore
    ferma la lavatrice in cantina / stop alla musica / ferma la radio che è troppo alta
    interrompi la registrazione / ferma la macchina del caffè / blocca la porta / pianta la rosa / non fermarti
    non ti fermare / no non ti fermare / non smettere / non fermarti mai / vai alla porta e fermati
    vai alla fermata / aiutami a cercare le chiavi / mi aiuti a trovare gli occhiali
    aiutami, cerca il telefono / aiuto mia madre a cucinare / grazie per l'aiuto / non mi serve aiuto
    ho bisogno di aiuto con il computer / basta che mi porti l'acqua / basta un cucchiaio
    portami l'acqua e basta / aspetta dieci secondi / aspettami / aspetta qui / aspetta Maria
    aspetta che arrivi Luca / stai fermo per dieci secondi / resta fermo finché non torno
    aspetta, volevo dire la cucina / è caduta la penna / ci siamo fermati / sono caduta dalle nuvole
    mi fa male la testa / lasciami il libro sul tavolo / vai allo stop / l'orologio è fermo
    porta il vassoio, attento al gradino / annulla la sveglia / vai dal signor Basta / vai al pronto soccorso
    finisci la pulizia""")
